/**
 * The engine: tables, boards, bots, saves and the store, for any ruleset.
 *
 * @module tilemarch
 */
export { type Dice, type Roller, rolling, type Seed, seedDice } from './base/dice';
export { type ByName, type Json, named } from './base/json';
export { capped, LIMITS } from './base/limits';
export { memo } from './base/memo';
export {
  type Checked,
  isLeft,
  orThrow,
  type Problem,
  type Refusal,
  refuse,
  type Result,
} from './base/problem';
export * as codec from './codec';
export type { Codec } from './codec/codec';
export { modified, type Modifier, modifierCodec } from './object/modifier';
export type { Board, Game, Outcome, Seat, Sight, Transition, Viewer } from './table/board';
export type { Bot, Memory, Preparation, Ruleset } from './table/ruleset';
