/**
 * The adventure map, and all that a ruleset for it is made of: packs, their parts, and the functions with which
 * those change the world. `tilemarch/classic` and `tilemarch/heroes3` are written with nothing else.
 *
 * @module tilemarch/map
 */
export type { Behaviour } from '../object/behaviour';
export { type Change, type Effect, effectCodec, type EffectRule, type Target } from '../object/effect';
export { type Adventure, adventure } from './adventure';
export type { Advice, OrderAdvice, VisitAdvice } from './define/advice';
export { armyCodec } from './define/army';
export { type Component, type ComponentRules, defineComponent } from './define/component';
export { changesOf, defineEffect, type EffectType, give } from './define/effect';
export { defineEvent, type EventType, on } from './define/event';
export { defineGameComponent, type GameComponent, type GameComponentRules } from './define/game-component';
export {
  arrangeBattleHook,
  type FinishedBattle,
  isHandled,
  runHook,
  settleBattleHook,
  stepHook,
} from './define/hooks';
export {
  type Answer,
  type Blueprint,
  defineKind,
  type Kind,
  type KindRules,
  type Request,
  type SeenOf,
  type VisitResult,
} from './define/kind';
export { captureEffect, spawnEffect } from './define/object-effects';
export { type ActionOf, defineOrder, type Order } from './define/order';
export type { Placeable, PlaceableRow, Unplaced } from './define/placeable';
export { definePreset, type Preset, type PresetType, type SetupContext } from './define/preset';
export { definePrompt, enqueue, type Prompt, type PromptRules } from './define/prompt';
export { site, siteOf } from './define/site';
export { isSpent, type SeenSite, type Site, siteTermsHook } from './define/site-terms';
export type { Source, Stat } from './define/source';
export { addStatus, removeStatuses, statusesOf } from './define/statuses';
export { type ContentTable, defineSettings, defineTable } from './define/table';
export { ask, fight, goOn, repel, sendTo } from './define/visit-result';
// eslint-disable-next-line @typescript-eslint/no-deprecated -- Released names stay.
export type { Chart, Drawing, Meeting, War } from './deprecated';
export type { AdventureConfig, AdventureGame } from './game';
export { type Flight, flightHandler } from './movement/flight';
export { enter, type Jump, reachWith } from './movement/jumps';
export type { Passage, Route, RouteStep, Stride } from './movement/path';
export { isRefusal } from './movement/step';
export { zonesOfControl } from './movement/zones';
export { compose } from './packs/compose';
export { contentFrom } from './packs/content';
export {
  type ActionIn,
  type ComponentsIn,
  type ContentIn,
  definePack,
  type EffectIn,
  type EventIn,
  type Pack,
  type PackWith,
  type PartsIn,
  type SeenIn,
} from './packs/pack';
export { packsOf } from './rulebook';
export type { AdventureRules, Atom, BattleBridge, Extensions, Travel } from './rules';
export type { Placed, Scenario } from './scenario/scenario';
export type { WrittenEvent, WrittenObject, WrittenPlayer, WrittenScenario } from './scenario/written';
export type {
  GameOf,
  OneOf,
  ScenarioOf,
  StrictChart,
  StrictEngine,
  Written,
  WrittenComponentsIn,
  WrittenEffectIn,
  WrittenKindIn,
  WrittenObjectIn,
} from './strict';
export type { MapAction, MoveAction } from './turn/action';
export { type Judging, judgingHook } from './turn/referee';
export { whyNot } from './turn/why-not';
export { reveal, revealCells } from './view/fog';
export { surroundingsIn } from './view/nearby';
export type { Onlooker, Seen, SeenArmy } from './view/object';
export type { MapQuery, QuestLog } from './view/query';
export { blockedSight, returningFog } from './view/sight-packs';
export { explainStat, modifiersIn, modifiersOf, ownerView, statIn, statOf } from './view/stats';
export type { Surroundings } from './view/surroundings';
export type { AdventureView, Fallen, Question } from './view/view';
export {
  announce,
  armyOf,
  capture,
  erase,
  place,
  report,
  setArmy,
  setMovement,
  tell,
  update,
} from './world/edit';
export type { AdventureEvent } from './world/event';
export { cellsIn, factsOf, objectsIn, shapeOf } from './world/facts';
export { type Ground, type MapContent, type Medium, mediumOf, weekOf } from './world/ground';
export { creating, spawn, spawnObject } from './world/spawn';
export { conceal, groundAt, objectsAt, sightHook } from './world/stage';
export { type AdventureState, draw, objectIn, type TimedEvent, type World } from './world/world';
