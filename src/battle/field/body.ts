import * as G from '../../grid';
import type { Footprint, Stage } from '../../tile';
import type { BattleRules } from '../rules';
import { type Battle, stackOf } from '../state/battle';
import { type Draft, edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { lastingStats } from '../state/stats';
import { type BattleTile, layoutOf } from './field';

/** What to add to the column of a stack's head to find its tail: 0 if it has none. It never turns round. */
export const tailOf = (rules: BattleRules, { config }: Battle, stack: Stack): number => {
  if (!lastingStats(rules, config, stack).wide) return 0;
  return stack.side === 'attacker' ? -1 : 1;
};

/** The cells of a body with this head. */
const bodyAt = (head: G.Position, tail: number): G.Position[] =>
  tail === 0 ? [head] : [head, { x: head.x + tail, y: head.y, z: head.z }];

/**
 * The cells that a stack takes up, its head first. A dead one has none.
 *
 * @category Queries
 */
export const cellsOf = (rules: BattleRules, battle: Battle, stack: Stack): ReadonlyArray<G.Position> =>
  stack.at === null ? [] : bodyAt(stack.at, tailOf(rules, battle, stack));

/**
 * The cells that touch a stack, whatever is on them: on hexes, up to six, or eight if it is wide.
 *
 * @category Queries
 */
export const cellsAround = (rules: BattleRules, battle: Battle, stack: Stack): ReadonlyArray<G.Position> => {
  const body = cellsOf(rules, battle, stack);
  const cells = [...body];
  for (const cell of body.flatMap((part) => G.neighbours(battle.tiles, part)))
    if (!cells.some((known) => G.samePosition(known, cell))) cells.push(cell);
  return cells.slice(body.length);
};

/**
 * The steps from a cell to the nearest of some others.
 *
 * @category Queries
 */
export const stepsBetween = (battle: Battle, from: G.Position, cells: ReadonlyArray<G.Position>): number => {
  const { distance } = layoutOf(battle.config.field).topology;
  return cells.reduce((least, cell) => Math.min(least, distance(from, cell)), Infinity);
};

/**
 * Whether two stacks are side by side.
 *
 * @category Queries
 */
export const touches = (rules: BattleRules, battle: Battle, stack: Stack, other: Stack): boolean => {
  if (stack.at === null || other.at === null || Math.abs(stack.at.y - other.at.y) > 1) return false;

  const body = cellsOf(rules, battle, other);
  return cellsOf(rules, battle, stack).some((cell) => stepsBetween(battle, cell, body) === 1);
};

/**
 * Tells whether a stack would fit with its head on a cell. Its own body is not in its way.
 *
 * @category Queries
 */
export const fitting = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
): ((head: G.Position) => boolean) => {
  const tail = tailOf(rules, battle, stack);
  const ownTail = cellsOf(rules, battle, stack)[1];
  const isFree = (at: G.Position): boolean => {
    const tile = G.get(battle.tiles, at);
    if (tile === undefined || tile.obstacle) return false;
    if (tile.covered > 0) return ownTail !== undefined && G.samePosition(at, ownTail);
    return tile.occupants.length === 0 || tile.occupants[0] === stack.id;
  };
  return tail === 0 ? isFree : (head) => isFree(head) && isFree({ x: head.x + tail, y: head.y, z: head.z });
};

/** A battle as the tile reducers see it. A dead stack is erased, and a tail is a footprint. */
export const stageOf = (rules: BattleRules): Stage<Draft, BattleTile['properties']> => ({
  tiles: (battle) => battle.tiles,
  piece: (battle, id) => {
    const stack = stackOf(battle, id);
    if (stack === undefined) return undefined;

    const tail = tailOf(rules, battle, stack);
    const footprint: Footprint = tail === 0 ? [] : [[tail, 0]];
    return { at: stack.at, mobile: true, active: true, erased: stack.count === 0, footprint };
  },
  moved: (battle, id, at, tiles) => {
    const stack = stackOf(battle, id);
    if (stack) edit(battle, stack).at = at;
    battle.tiles = tiles;
    return battle;
  },
});
