import type { ByName } from '../..';
import type { Ability, BattleRules } from '../../battle';
import { classicAbilities } from './abilities';
import { damageRange, rollDamage } from './damage';
import { instinct } from './instinct';
import { type BattleSettings, SETTINGS } from './settings';

/**
 * What to change in the classic battle.
 *
 * @category Battle
 */
export interface BattleOptions {
  /** Numbers to use in place of the usual ones. */
  readonly settings?: Partial<BattleSettings>;
  /** More abilities. One with the name of a built-in ability replaces it. */
  readonly abilities?: ByName<Ability>;
}

/**
 * Battle rules that also say how a field is laid out.
 *
 * @category Battle
 */
export interface ClassicBattleRules extends BattleRules {
  /** The numbers that the rules were made with. */
  readonly settings: BattleSettings;
}

/**
 * The rules of the classic battle.
 *
 * @example
 * ```ts
 * const rules = classicBattle({ settings: { fullRange: 7 }, abilities: { swift: { modifiers: [{ stat: 'speed', add: 2 }] } } });
 * ```
 * @category Battle
 */
export const classicBattle = (options: BattleOptions = {}): ClassicBattleRules => {
  const settings = { ...SETTINGS, ...options.settings };
  const { luckCap, luckOdds, moraleCap, goodMoraleOdds, badMoraleOdds } = settings;
  return {
    name: 'classic-battle',
    version: 1,
    settings,
    abilities: { ...classicAbilities(settings), ...options.abilities },
    damage: (attack) => damageRange(settings, attack),
    rollDamage: (range, { count }, roll) => rollDamage(settings, range, count, roll),
    rollLuck: (luck, roll) => roll.chance(Math.min(luck, luckCap), luckOdds),
    rollMorale: (morale, roll) =>
      roll.chance(Math.min(Math.abs(morale), moraleCap), morale > 0 ? goodMoraleOdds : badMoraleOdds),
    defending: (defence) =>
      defence + Math.max(settings.leastDefendBonus, Math.floor((defence * settings.defendPercent) / 100)),
    stalemateRounds: settings.stalemateRounds,
    instinct,
  };
};
