import { type BattlePack, composeBattle, type ComposedBattle } from '../../battle';
import { classicBattle, type ClassicBattleRules } from '../../classic';
import type { PackWith } from '../../map';
import { combatRules } from './combat/pack';
import { type AbilityRules, abilityRules } from './creatures/pack';
import { type MagicRules, magicRules } from './magic/pack';
import { type SiegeRules, siegeRules } from './siege/pack';
import { type SurrenderRules, surrenderRules } from './surrender';
import { type TacticsRules, tacticsRules } from './tactics';

/**
 * The type of {@link heroes3BattlePacks}.
 *
 * @category Battle
 */
export type Heroes3BattlePacks = readonly [
  PackWith<{ battle: BattlePack }>,
  PackWith<{ battle: MagicRules }>,
  PackWith<{ battle: SiegeRules }>,
  PackWith<{ battle: AbilityRules }>,
  PackWith<{ battle: TacticsRules }>,
  PackWith<{ battle: SurrenderRules }>,
];

const packs = (): Heroes3BattlePacks => [
  { name: 'heroes3-combat', version: 1, battle: combatRules() },
  { name: 'heroes3-magic', version: 1, requires: ['heroes3-combat'], battle: magicRules() },
  { name: 'heroes3-sieges', version: 1, requires: ['heroes3-magic'], battle: siegeRules() },
  {
    name: 'heroes3-abilities',
    version: 1,
    requires: ['heroes3-sieges'],
    replaces: ['ability:undead', 'ability:non-living'],
    battle: abilityRules(),
  },
  { name: 'heroes3-tactics', version: 1, battle: tacticsRules() },
  { name: 'heroes3-surrender', version: 1, battle: surrenderRules() },
];

/**
 * The packs of the original's battle, which need no map. Compose them with your own over `classicBattle()`.
 *
 * @category Battle
 */
export const heroes3BattlePacks: Heroes3BattlePacks = packs();

/**
 * The rules of the original's battle, for `battleRuleset` or `battleBoard`. {@link arrangeHeroes3} makes their scenario.
 *
 * @category Battle
 */
export const heroes3Battle: ComposedBattle<ClassicBattleRules, Heroes3BattlePacks> = composeBattle(
  classicBattle(),
  heroes3BattlePacks,
);
