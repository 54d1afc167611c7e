/**
 * The adventure map, and all that a ruleset for it is made of: kinds, presets, effects, orders and the functions
 * with which they change the world. `tilemarch/classic` is written with nothing else.
 *
 * @module tilemarch/map
 */
export type { Behaviour } from '../object/behaviour';
export { type Effect, effectCodec, type EffectRule, type Target } from '../object/effect';
export type { MapAction, MoveAction } from './turn/action';
export { type Adventure, adventure } from './adventure';
export { armyCodec } from './define/army';
export type { Chart, QuestLog } from './view/query';
export {
  announce,
  armyOf,
  capture,
  erase,
  place,
  report,
  setArmy,
  setMovement,
  spawn,
  tell,
  update,
} from './world/edit';
export { defineEffect, give } from './define/effect';
export type { AdventureEvent } from './world/event';
export { factsOf, objectsIn } from './world/facts';
export { reveal } from './view/fog';
export type { AdventureConfig, AdventureGame } from './game';
export { type Ground, type MapContent, type Medium, mediumOf, weekOf } from './world/ground';
export {
  type Answer,
  type Blueprint,
  defineKind,
  type Kind,
  type KindRules,
  type Meeting,
  type Passage,
  type Request,
  type SeenOf,
} from './define/kind';
export { ask, fight, goOn, repel, sendTo } from './define/visit-result';
export { type ActionOf, defineOrder, type Order } from './define/order';
export type { Placeable, PlaceableRow, Unplaced } from './define/placeable';
export { definePreset, type Drawing, type Preset } from './define/preset';
export type { Route, RouteStep } from './movement/route';
export type { AdventureRules, Atom, Travel, War } from './rules';
export type { Placed, Scenario } from './scenario/scenario';
export type { Onlooker, Seen, SeenArmy } from './view/object';
export { site, siteOf } from './define/site';
export { isSpent, type SeenSite, type Site } from './define/site-terms';
export { groundAt, objectsAt } from './world/stage';
export { isRefusal, type Stride } from './movement/step';
export type { Surroundings } from './view/surroundings';
export type { AdventureView, Fallen } from './view/view';
export { type AdventureState, draw, objectIn, type TimedEvent, type World } from './world/world';
export type { WrittenEvent, WrittenObject, WrittenPlayer, WrittenScenario } from './scenario/written';
