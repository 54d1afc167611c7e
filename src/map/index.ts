/**
 * The adventure map, and all that a ruleset for it is made of: kinds, presets, effects, orders and the functions
 * with which they change the world. `tilemarch/classic` is written with nothing else.
 *
 * @module tilemarch/map
 */
export type { Behaviour } from '../object/behaviour';
export { type Effect, effectCodec, type EffectRule, type Target } from '../object/effect';
export type { MapAction, MoveAction } from './action';
export { type Adventure, adventure } from './adventure';
export { armyCodec } from './army';
export type { Chart, QuestLog } from './chart';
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
} from './edit';
export { defineEffect, give } from './effects';
export type { AdventureEvent } from './event';
export { factsOf, objectsIn } from './facts';
export { reveal } from './fog';
export type { AdventureConfig, AdventureGame } from './game';
export { type Ground, type MapContent, type Medium, mediumOf, weekOf } from './ground';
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
} from './kind';
export { ask, fight, goOn, repel, sendTo } from './meeting';
export { type ActionOf, defineOrder, type Order } from './order';
export { definePreset, type Drawing, type Preset } from './preset';
export type { Route, RouteStep } from './route';
export type { AdventureRules, Atom, Travel, War } from './rules';
export type { Placed, Scenario } from './scenario';
export type { Onlooker, Seen, SeenArmy } from './seen';
export { site, siteOf } from './site';
export { isSpent, type SeenSite, type Site } from './site-terms';
export { groundAt, objectsAt } from './stage';
export { isRefusal, type Stride } from './stride';
export type { Surroundings } from './surroundings';
export type { AdventureView, Fallen } from './view';
export { type AdventureState, draw, objectIn, type TimedEvent, type World } from './world';
export type { WrittenEvent, WrittenObject, WrittenPlayer, WrittenScenario } from './written';
