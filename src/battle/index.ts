/**
 * A tactical battle between two armies of stacks. It holds the mechanisms; the numbers and formulas are a
 * {@link BattleRules} value, such as `classicBattle()` from `tilemarch/classic`.
 *
 * @module tilemarch/battle
 */
export type { Ability, BattleEffect, Reaction } from './ability';
export { BATTLE_ACTIONS, type BattleAction } from './action';
export { type Army, type Creature, creatureCodec, type Side, type Troop } from './army';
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
} from './battle';
export { battleBoard, type BattleGame } from './board';
export { cellsAround, cellsOf } from './body';
export { canShoot, damageOf } from './combat';
export { type BattleConfig, battleConfigCodec, type Deployment, type Force } from './config';
export type { BattleEvent, Hit } from './event';
export type { BattleTile, Field, Ground } from './field';
export { approachOf, type Movement, movementOf, pathOf } from './movement';
export { type Turn, turnOrder } from './order';
export { type Preview, previewAttack } from './preview';
export type { Attack, BattleRules, Manner, Span } from './rules';
export { battleRuleset } from './ruleset';
export { type Charm, type Stack, totalHealth } from './stack';
export { type Stats, statsOf } from './stats';
