import { either as E } from 'fp-ts';
import { type Checked, codec, isLeft, reject } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { SEATS } from './config';
import { judge } from './ending';
import { type Cell, emptyField, isFree, unitsOn, withPiece } from './field';
import type { Lineup, State } from './game';
import { kindCodec } from './units';

const side = codec.oneOf(...SEATS);
const unit = { owner: side, kind: kindCodec, revealed: codec.flag };

const savedCodec = codec.struct({
  blocks: codec.list(codec.position),
  units: codec.list(codec.struct({ ...unit, at: codec.position })),
  reserves: codec.struct({ south: codec.list(kindCodec), north: codec.list(kindCodec) }),
  fallen: codec.list(codec.struct(unit)),
  turn: side,
  outcome: codec.nullable(
    codec.struct({ winners: codec.list(side), losers: codec.list(side), reason: codec.text }),
  ),
});

/** The terrain is in the configuration, so only the pieces are kept of the field. */
export const save = ({ field, ...rest }: State): unknown => ({
  blocks: G.entries(field).flatMap(([at, { piece }]) => (piece === 'block' ? [at] : [])),
  units: unitsOn(field),
  ...rest,
});

export const load = (input: unknown, { config, armies }: Lineup): Checked<State> => {
  const saved = codec.decode(savedCodec, input);
  if (isLeft(saved)) return saved;

  const { blocks, units, ...rest } = saved.right;
  const pieces = [
    ...blocks.map((at, index) => ({ path: `blocks[${index}]`, at, piece: 'block' as const })),
    ...units.map(({ at, ...piece }, index) => ({ path: `units[${index}].at`, at, piece })),
  ];
  let field = G.map((cell: Cell): Cell => ({ ...cell, piece: null }))(emptyField(config));
  for (const { path, at, piece } of pieces) {
    if (!isFree(G.get(field, at))) return reject(path, 'there is no free land there.');
    field = withPiece(field, at, piece);
  }

  for (const seat of SEATS) {
    const owned = [...units, ...rest.fallen].filter(({ owner }) => owner === seat).map(({ kind }) => kind);
    if ([...owned, ...rest.reserves[seat]].sort().join() !== armies[seat].toSorted().join())
      return reject('units', `those of ${seat} are not the army that it drafted.`);
  }

  const state = { field, ...rest };
  return state.outcome === null && judge(state) !== null
    ? reject('outcome', 'the game is over.')
    : E.right(state);
};
