/**
 * A tactical battle between two armies of stacks. It holds the mechanisms; the numbers and formulas are a
 * {@link BattleRules} value, such as `classicBattle()` from `tilemarch/classic`, to which {@link composeBattle} adds packs.
 *
 * @module tilemarch/battle
 */
export { battleBoard, type BattleGame, type BattleGameOf } from './board';
export type { Ability, Attack, Reaction, Stats } from './combat/ability';
export { canAct, canShoot, canTarget, damageOf } from './combat/combat';
export {
  type AnyEvent,
  type AttackType,
  audienceOf,
  type BattleEvent,
  type Hit,
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released.
  type Manner,
  type PackEvent,
} from './combat/event';
export { type BattleConfig, battleConfigCodec, type Deployment, type Force } from './config';
export type { BattleEffect, PackEffect } from './effects/effect';
export type { Moment } from './effects/moment';
export type { TriggerContext } from './runtime/triggers';
export { cellsAround, cellsOf, fitting, stepsBetween, touches } from './field/body';
export type { BattleTile, Field, Ground } from './field/field';
export { approachOf, type Movement, movementOf, pathOf } from './field/movement';
export { type BattleComponent, type BattleComponentTerms, defineBattleComponent } from './packs/component';
export {
  type BattleActionIn,
  battleActionTypes,
  type BattleEventIn,
  type BattlePack,
  battleStats,
  composeBattle,
  type ComposedBattle,
  type PackWithBattle,
} from './packs/compose';
export {
  type ActionContext,
  type BattleActionTerms,
  type BattleEffectType,
  type BattleEventType,
  defineBattleAction,
  defineBattleEffect,
  defineBattleEvent,
  onBattle,
  type TriggerOptions,
} from './packs/define';
export {
  type AboutAttack,
  type AboutBlow,
  type AboutStack,
  attackHook,
  attackTargetsHook,
  aurasHook,
  type BattleHook,
  blowsHook,
  canActHook,
  canRetaliateHook,
  canTargetHook,
  damageHook,
  forcedActionHook,
  type Hindrances,
  hindrancesHook,
  openingHook,
  resultHook,
  trapsHook,
} from './packs/hooks';
export type {
  BattleActionType,
  BattleParts,
  BattleStatusRule,
  BattleTrigger,
  ComponentPart,
  EffectPart,
} from './packs/parts';
export type { BattleContext, BattleRules, RollingContext, Span } from './rules';
export { applyBattleEffects } from './runtime/act';
export { battleRuleset } from './ruleset';
export {
  type Army,
  type Creature,
  creatureCodec,
  opponent,
  type Side,
  SIDES,
  type Troop,
} from './state/army';
export {
  type Battle,
  battleOf,
  type BattleResult,
  type BattleState,
  type BattleView,
  configOf,
  diceOf,
  enemiesOf,
  type Holder,
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released.
  imagine,
  resultOf,
  stackOf,
  startingCount,
  stateFromView,
} from './state/battle';
export { explainStack } from './state/explain';
export { withModifiers } from './state/resolve';
export { statOf } from './state/stat';
export {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released.
  type Charm,
  commanderOf,
  type Stack,
  type StatusEffect,
  totalHealth,
} from './state/stack';
export { statsOf } from './state/stats';
export { type AnyAction, BATTLE_ACTIONS, type BattleAction } from './turn/action';
export { type Turn, turnOrder } from './turn/initiative';
export {
  battleAfter,
  type Exchange,
  type Forecast,
  type Preview,
  previewAction,
  previewAttack,
} from './turn/preview';
