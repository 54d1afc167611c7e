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
  reject,
  type Result,
  showProblem,
} from './base/problem';
export * as codec from './codec';
export type { Codec } from './codec/codec';
export { modified, type Modifier, modifierCodec } from './object/modifier';
export type { Step } from './table/act';
export type { Board, Game, Outcome, Seat, Sight, Transition, Viewer } from './table/board';
export { type Bots, type BotStep, playBots, randomBot } from './table/bots';
export type { Camp, Places } from './table/camp';
export { type Chain, chain, type ChainState, type Opening } from './table/chain';
export type { Choosing, Readiness } from './table/choosing';
export { createStore } from './table/create-store';
export { type Draft, draft, type DraftTerms, type DraftView } from './table/draft';
export { createEngine, type Engine, type Untrusted } from './table/engine';
export { followTable, type RemoteSnapshot, type RemoteTable, type RoomLink } from './table/follow';
export { type Placement, placement, type PlacementTerms, type PlacementView } from './table/placement';
export type { Command, Replay } from './table/record';
export type { Bot, Memory, Preparation, Ruleset } from './table/ruleset';
export type { Snapshot, Store, StoreOptions } from './table/store';
export type { Chair, Phase, Table, TableOptions } from './table/table';
export type { TableAction, TableEvent } from './table/table-action';
export type { Notice, TableView } from './table/view';
