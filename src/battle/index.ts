/**
 * A tactical battle between two armies of stacks. It holds the mechanisms; the numbers and formulas are a
 * {@link BattleRules} value, such as `classicBattle()` from `tilemarch/classic`.
 *
 * @module tilemarch/battle
 */
export type { Ability, BattleEffect, Reaction } from './combat/ability';
export { BATTLE_ACTIONS, type BattleAction } from './turn/action';
export { type Army, type Creature, creatureCodec, type Side, type Troop } from './state/army';
export {
  type Battle,
  type BattleResult,
  type BattleState,
  type BattleView,
  configOf,
  diceOf,
  enemiesOf,
  imagine,
  resultOf,
  stackOf,
} from './state/battle';
export { battleBoard, type BattleGame } from './board';
export { cellsAround, cellsOf } from './field/body';
export { canShoot, damageOf } from './combat/combat';
export { type BattleConfig, battleConfigCodec, type Deployment, type Force } from './config';
export type { BattleEvent, Hit } from './combat/event';
export type { BattleTile, Field, Ground } from './field/field';
export { approachOf, type Movement, movementOf, pathOf } from './field/movement';
export { type Turn, turnOrder } from './turn/initiative';
export { type Preview, previewAttack } from './combat/preview';
export type { Attack, BattleRules, Manner, Span } from './rules';
export { battleRuleset } from './ruleset';
export { type Charm, type Stack, totalHealth } from './state/stack';
export { type Stats, statsOf } from './state/stats';
