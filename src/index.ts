/**
 * The engine: tables, boards, bots, saves and the store, for any ruleset.
 *
 * @module tilemarch
 */
export { type Dice, type Roller, rolling, type Seed, seedDice } from './base/dice';
export { type ByName, type Json, named } from './base/json';
export { capped, LIMITS } from './base/limits';
export { memo } from './base/memo';
export { type Message, message } from './base/message';
export {
  type Checked,
  isLeft,
  orThrow,
  type Problem,
  type Refusal,
  refusal,
  refuse,
  reject,
  type Result,
  showProblem,
} from './base/problem';
export * as codec from './codec';
export type { Codec } from './codec/codec';
export { type Contribution, explain, type Explanation, showExplanation } from './rules/explanation';
export { type Facets, type Filter, filterCodec, matches } from './rules/filter';
export { defineHook, type Handler, type Hook, type Timing } from './rules/hook';
export type { PackHeader } from './rules/merge';
export { grantedBy, modified, type Modifier, modifierCodec, type Scope } from './rules/modifier';
export type { Expiry, Status, StatusRule } from './rules/status';
export type { Step } from './table/act';
// eslint-disable-next-line @typescript-eslint/no-deprecated -- A released name stays.
export type { Sight } from './table/board';
export type { Board, EventVisibility, Game, Outcome, Seat, Transition, Viewer } from './table/board';
export { type Bots, type BotStep, playBots, randomBot } from './table/bots';
export type { Camp, Places } from './table/phases/camp';
export { chain, type Opening } from './table/phases/chain';
export type { Chain, ChainState } from './table/phases/chain-state';
export type { Choosing, Readiness } from './table/phases/choosing';
export { createStore } from './table/client/create-store';
export { type Draft, draft, type DraftTerms, type DraftView } from './table/phases/draft';
export { createEngine, type Engine, type Untrusted } from './table/engine';
export { followTable, type RemoteSnapshot, type RemoteTable, type RoomLink } from './table/client/follow';
export { type Placement, placement, type PlacementTerms, type PlacementView } from './table/phases/placement';
export type { Command, Replay } from './table/save/record';
export type { Bot, Memory, Preparation, Ruleset } from './table/ruleset';
export { searchBot, type SearchOptions } from './table/search/search-bot';
export type { Snapshot, Store, StoreOptions } from './table/client/store';
export type { Chair, Phase, Table, TableOptions } from './table/table';
export type { TableAction, TableEvent } from './table/table-event';
export type { Notice, TableView } from './table/view';
