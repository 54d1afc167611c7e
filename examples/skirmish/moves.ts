import { either as E } from 'fp-ts';
import { isLeft, refuse, type Result } from 'tilemarch';
import * as G from 'tilemarch/grid';
import type { Side } from './config';
import { freeHomeCells, isFree, type SeenField, unitIn, unitsOn } from './field';
import type { Action } from './game';
import { type Kind, PROFILES } from './units';

/** What a step comes to. It is worked out from what the mover sees, so a refusal cannot give a secret away. */
export interface Plan {
  /** Where the unit walks or slides to. Its own cell, if it attacks a neighbour. */
  readonly to: G.Position;
  /** Where the block that stood at `to` goes. */
  readonly block?: G.Position;
  /** The enemy that it then attacks. */
  readonly target?: G.Position;
}

export const planStep = (
  field: SeenField,
  side: Side,
  from: G.Position,
  direction: G.Direction,
): Result<Plan> => {
  const unit = unitIn(G.get(field, from));
  if (unit?.owner !== side || unit.kind === null) return refuse('not-your-unit', 'You have no unit there.');

  const { gift } = PROFILES[unit.kind];
  if (gift === 'explodes') return refuse('immobile', `A ${unit.kind} cannot move.`);

  const { directions, step } = G.topology(G.shape(field).topology);
  if (!directions.includes(direction)) return refuse('no-such-direction', `No step leads ${direction} here.`);

  const next = step(from, direction);
  const cell = G.get(field, next);
  if (cell === undefined) return refuse('edge', 'That is off the board.');
  if (cell.water) return refuse('water', 'Nobody can swim.');
  if (cell.piece === 'block') {
    const block = step(next, direction);
    return isFree(G.get(field, block))
      ? E.right({ to: next, block })
      : refuse('stuck', 'The block will not move.');
  }
  if (cell.piece?.owner === side) return refuse('friend', 'One of your own is there.');
  if (cell.piece !== null) return E.right({ to: from, target: next });
  if (gift !== 'slides') return E.right({ to: next });

  let to = next;
  while (isFree(G.get(field, step(to, direction)))) to = step(to, direction);
  const target = step(to, direction);
  const met = unitIn(G.get(field, target));
  return E.right(met === null || met.owner === side ? { to } : { to, target });
};

/** Every step and drop that a side could make. */
export const movesOf = (
  field: SeenField,
  side: Side,
  reserves: ReadonlyArray<Kind>,
): ReadonlyArray<Action> => {
  const { directions } = G.topology(G.shape(field).topology);
  const steps = unitsOn(field).flatMap(({ at: from }) =>
    directions
      .filter((direction) => !isLeft(planStep(field, side, from, direction)))
      .map((direction): Action => ({ type: 'step', from, direction })),
  );
  const drops = freeHomeCells(field, side).flatMap((at) =>
    reserves.map((unit): Action => ({ type: 'drop', unit, at })),
  );
  return [...steps, ...drops];
};
