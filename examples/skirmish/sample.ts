import { type Board, type Dice, memo, named, orThrow, type Roller, rolling } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { bySide, type Config, SEATS, shuffled, type Side, SPARE_CANDIDATES } from './config';
import { type Cell, freeHomeCells, type SeenField, type Unit, unitIn, unitsOn } from './field';
import type { Skirmish, State, View } from './game';
import { isKind, type Kind, LEADER, PROFILES, RECRUITS } from './units';

type Stage<Name> = Extract<Skirmish['view'], { readonly stage: Name }>;

/** The part of a configuration that can be read off the field. */
const groundOf = memo((field: SeenField): Pick<Config, 'topology' | 'rows' | 'homeRows'> => {
  const { topology, height } = G.shape(field);
  const markOf = (cell: Cell<unknown> | null): string =>
    cell === null ? ' ' : cell.water ? '~' : cell.piece === 'block' ? '#' : cell.bonus > 0 ? '^' : '.';
  const depths = G.entries(field).map(([{ y }, { home }]) =>
    home === 'north' ? y + 1 : home ? height - y : 0,
  );
  const rows = G.toLevels(field)
    .flat()
    .map((row) => row.map(markOf).join(''));
  return { topology, rows, homeRows: Math.max(...depths) };
});

/** A side's hidden units, drawn from the kinds that it has not shown: one for each on the field, fallen, or in reserve. */
const guessArmy = ({ field, fallen, reserves }: View, side: Side, size: number, roll: Roller) => {
  const standing = unitsOn(field).filter(({ owner }) => owner === side);
  const lost = fallen.filter(({ owner }) => owner === side);
  const kinds = [...standing, ...lost].map(({ kind }) => kind);
  const hiddenIn = (units: View['fallen']): number => units.filter(({ kind }) => kind === null).length;

  // A unit that fell unseen was attacking, so it could move.
  const unseen = shuffled(RECRUITS, roll).filter((kind) => !kinds.includes(kind));
  const dead = unseen.filter((kind) => PROFILES[kind].gift !== 'explodes').slice(0, hiddenIn(lost));
  // The game goes on, so the leader is on the field.
  const leader: Kind[] = kinds.includes(LEADER) ? [] : [LEADER];
  const rest = [...leader, ...unseen.filter((kind) => !dead.includes(kind))];
  const alive = [...shuffled(rest.splice(0, hiddenIn(standing)), roll)];
  return { alive, dead, reserves: reserves[side] ?? rest.slice(0, size - kinds.length) };
};

const samplePlay = (view: View, roll: Roller): State => {
  // Armies are of one size, so the viewer's own tells how many units the other has in reserve.
  const own = [...unitsOn(view.field), ...view.fallen].filter(({ owner }) => owner === view.seat);
  const size = own.length + ((view.seat && view.reserves[view.seat])?.length ?? 0);
  const armies = bySide((side) => guessArmy(view, side, size, roll));
  const guessed = (unit: Unit<Kind | null>, where: 'alive' | 'dead'): Unit => ({
    ...unit,
    kind: unit.kind ?? armies[unit.owner][where].pop() ?? LEADER,
  });
  return {
    field: G.map((cell: Cell<Kind | null>): Cell => {
      const unit = unitIn(cell);
      return { ...cell, piece: cell.piece === 'block' ? 'block' : unit && guessed(unit, 'alive') };
    })(view.field),
    reserves: bySide((side) => armies[side].reserves),
    fallen: view.fallen.map((unit) => guessed(unit, 'dead')),
    turn: view.turn ?? 'south',
    outcome: null,
  };
};

/** The board's `sample`. An opening is played again from the start, with the other side's choices drawn. */
export const sampleOf = (board: Board<Skirmish>): NonNullable<Board<Skirmish>['sample']> => {
  const play = (first: Skirmish['state'], actionsOf: (side: Side) => ReadonlyArray<Skirmish['action']>) =>
    SEATS.reduce(
      (state, side) =>
        actionsOf(side).reduce((now, action) => orThrow(board.act(now, side, action)).state, state),
      first,
    );

  const drafting = (view: Stage<'draft'>, dice: Dice, roll: Roller): Skirmish['state'] => {
    const { seat, size, readiness } = view;
    const candidates = bySide((side) =>
      side === seat
        ? view.candidates.filter(isKind)
        : shuffled(RECRUITS, roll).slice(0, size + SPARE_CANDIDATES),
    );
    const { state } = board.setup(
      { ...groundOf(view.setting), armySize: size, candidates, draft: true },
      dice,
    );
    return play(state, (side) =>
      readiness[side] === 'ready'
        ? [{ type: 'pick', picks: named(view.picks, side) ?? candidates[side].slice(0, size) }]
        : [],
    );
  };

  /** A game whose armies are settled, at the start of the placement. */
  const mustered = (field: SeenField, candidates: Config['candidates'], dice: Dice): Skirmish['state'] =>
    board.setup({ ...groundOf(field), armySize: candidates.south.length, candidates, draft: false }, dice)
      .state;

  const placing = (view: Stage<'placement'>, dice: Dice, roll: Roller): Skirmish['state'] => {
    const own = view.camp.units.filter(isKind).filter((kind) => kind !== LEADER);
    const armies = bySide((side) =>
      side === view.seat ? own : shuffled(RECRUITS, roll).slice(0, own.length),
    );
    return play(mustered(view.setting, armies, dice), (side) => {
      const cells = shuffled(freeHomeCells(view.setting, side), roll);
      const drawn = [LEADER, ...armies[side]].flatMap((unit, index) =>
        cells.slice(index, index + 1).map((at) => [unit, at] as const),
      );
      const known = named(view.places, side);
      const places = (known ? Object.entries(known) : drawn).map(
        ([unit, at]) => ({ type: 'place', unit, at }) as const,
      );
      return view.readiness[side] === 'ready' ? [...places, { type: 'ready' }] : places;
    });
  };

  // Play never looks back at the openings, so any will do.
  const playing = (view: View, dice: Dice, roll: Roller): Skirmish['state'] => {
    const state = mustered(view.field, { south: [], north: [] }, dice);
    return { ...state, next: state.next && { ...state.next, next: samplePlay(view, roll) } };
  };

  return (view, dice) =>
    rolling(dice, (roll) => {
      if (view.stage === 'draft') return drafting(view, dice, roll);
      return view.stage === 'placement' ? placing(view, dice, roll) : playing(view, dice, roll);
    })[0];
};
