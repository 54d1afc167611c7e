import type { ByName, Modifier } from '../..';
import type { Ability } from '../../battle';
import type { BattleSettings } from './settings';

const adding = (stat: string, add: number): Ability => ({ modifiers: [{ stat, add }] });
const without = (stat: string): ReadonlyArray<Modifier> => [{ stat, percent: -100 }];

/** The abilities that the classic rules come with. */
export const classicAbilities = (settings: BattleSettings): ByName<Ability> => ({
  flying: { flies: true },
  'two-hex': { wide: true },
  shooter: { shoots: true },
  'no-retaliation': { unanswered: true },
  'double-attack': adding('strikes', 1),
  'double-shot': adding('volleys', 1),
  'two-retaliations': adding('retaliations', 1),
  'unlimited-retaliations': adding('retaliations', 1_000_000),
  'no-melee-penalty': { modifiers: without('melee-penalty') },
  'no-range-penalty': { modifiers: without('range-penalty') },
  'non-living': { modifiers: without('morale') },
  undead: { modifiers: without('morale'), armyModifiers: [{ stat: 'morale', add: settings.undeadMorale }] },
});
