import { type ByName, codec as c, type Modifier, modifierCodec } from '../..';
import { type ContentTable, defineTable } from '../../map';
import { add, atLeast } from './modifiers';
import type { Rank } from './ranks';

/**
 * A secondary skill, with all that it gives at each rank.
 *
 * @category Content
 */
export interface SecondarySkill extends Readonly<Record<Rank, ReadonlyArray<Modifier>>> {
  /** For players. */
  readonly name?: string;
  /** The stat that grows with the level of a specialist in this skill. */
  readonly scales?: string;
  /** The group that a class's `gaps` promise to offer every few levels. */
  readonly guarantee?: string;
}

/**
 * The 28 secondary skills, in the order of their numbers in a map file.
 *
 * @category Content
 */
// prettier-ignore
export const SECONDARY_SKILLS: ByName<SecondarySkill> = {
  pathfinding: { name: 'Pathfinding', basic: [add('terrain-discount', 25)], advanced: [add('terrain-discount', 50)], expert: [add('terrain-discount', 75)] },
  archery: { name: 'Archery', scales: 'shot-damage-percent', basic: [add('shot-damage-percent', 10)], advanced: [add('shot-damage-percent', 25)], expert: [add('shot-damage-percent', 50)] },
  logistics: { name: 'Logistics', scales: 'land-movement-percent', basic: [add('land-movement-percent', 10)], advanced: [add('land-movement-percent', 20)], expert: [add('land-movement-percent', 30)] },
  scouting: { name: 'Scouting', basic: [add('sight')], advanced: [add('sight', 2)], expert: [add('sight', 3)] },
  diplomacy: { name: 'Diplomacy', basic: [add('surrender-discount-percent', 20), add('diplomacy')], advanced: [add('surrender-discount-percent', 40), add('diplomacy', 2)], expert: [add('surrender-discount-percent', 60), add('diplomacy', 3)] },
  navigation: { name: 'Navigation', basic: [add('sea-movement-percent', 50)], advanced: [add('sea-movement-percent', 100)], expert: [add('sea-movement-percent', 150)] },
  leadership: { name: 'Leadership', basic: [add('morale')], advanced: [add('morale', 2)], expert: [add('morale', 3)] },
  wisdom: { name: 'Wisdom', guarantee: 'wisdom', basic: [atLeast('learn-up-to-level', 3)], advanced: [atLeast('learn-up-to-level', 4)], expert: [atLeast('learn-up-to-level', 5)] },
  mysticism: { name: 'Mysticism', scales: 'daily-mana', basic: [atLeast('daily-mana', 2)], advanced: [atLeast('daily-mana', 3)], expert: [atLeast('daily-mana', 4)] },
  luck: { name: 'Luck', basic: [add('luck')], advanced: [add('luck', 2)], expert: [add('luck', 3)] },
  ballistics: { name: 'Ballistics', basic: [atLeast('catapult-row', 1), add('control', 1, { creature: 'catapult' })], advanced: [atLeast('catapult-row', 2), add('control', 1, { creature: 'catapult' })], expert: [atLeast('catapult-row', 3), add('control', 1, { creature: 'catapult' })] },
  'eagle-eye': { name: 'Eagle Eye', scales: 'eagle-eye-percent', basic: [add('eagle-eye-percent', 40), add('eagle-eye-level', 2)], advanced: [add('eagle-eye-percent', 50), add('eagle-eye-level', 3)], expert: [add('eagle-eye-percent', 60), add('eagle-eye-level', 4)] },
  necromancy: { name: 'Necromancy', scales: 'necromancy-percent', basic: [add('necromancy-percent', 10)], advanced: [add('necromancy-percent', 20)], expert: [add('necromancy-percent', 30)] },
  estates: { name: 'Estates', scales: 'income', basic: [add('income', 125, { resource: 'gold' })], advanced: [add('income', 250, { resource: 'gold' })], expert: [add('income', 500, { resource: 'gold' })] },
  'fire-magic': { name: 'Fire Magic', guarantee: 'school', basic: [atLeast('mastery', 1, { school: 'fire' })], advanced: [atLeast('mastery', 2, { school: 'fire' })], expert: [atLeast('mastery', 3, { school: 'fire' })] },
  'air-magic': { name: 'Air Magic', guarantee: 'school', basic: [atLeast('mastery', 1, { school: 'air' })], advanced: [atLeast('mastery', 2, { school: 'air' })], expert: [atLeast('mastery', 3, { school: 'air' })] },
  'water-magic': { name: 'Water Magic', guarantee: 'school', basic: [atLeast('mastery', 1, { school: 'water' })], advanced: [atLeast('mastery', 2, { school: 'water' })], expert: [atLeast('mastery', 3, { school: 'water' })] },
  'earth-magic': { name: 'Earth Magic', guarantee: 'school', basic: [atLeast('mastery', 1, { school: 'earth' })], advanced: [atLeast('mastery', 2, { school: 'earth' })], expert: [atLeast('mastery', 3, { school: 'earth' })] },
  scholar: { name: 'Scholar', basic: [add('teach-up-to-level', 2)], advanced: [add('teach-up-to-level', 3)], expert: [add('teach-up-to-level', 4)] },
  tactics: { name: 'Tactics', basic: [add('tactics')], advanced: [add('tactics', 2)], expert: [add('tactics', 3)] },
  artillery: { name: 'Artillery', basic: [add('double-damage-percent', 50, { creature: 'ballista' }), add('control', 1, { creature: ['ballista', 'arrow-tower'] })], advanced: [add('volleys', 1, { creature: 'ballista' }), add('double-damage-percent', 75, { creature: 'ballista' }), add('control', 1, { creature: ['ballista', 'arrow-tower'] })], expert: [add('volleys', 1, { creature: 'ballista' }), add('double-damage-percent', 100, { creature: 'ballista' }), add('control', 1, { creature: ['ballista', 'arrow-tower'] })] },
  learning: { name: 'Learning', basic: [add('experience-percent', 5)], advanced: [add('experience-percent', 10)], expert: [add('experience-percent', 15)] },
  offence: { name: 'Offence', scales: 'melee-damage-percent', basic: [add('melee-damage-percent', 10)], advanced: [add('melee-damage-percent', 20)], expert: [add('melee-damage-percent', 30)] },
  armorer: { name: 'Armorer', scales: 'damage-cut-percent', basic: [add('damage-cut-percent', 5)], advanced: [add('damage-cut-percent', 10)], expert: [add('damage-cut-percent', 15)] },
  intelligence: { name: 'Intelligence', scales: 'mana-limit-percent', basic: [add('mana-limit-percent', 25)], advanced: [add('mana-limit-percent', 50)], expert: [add('mana-limit-percent', 100)] },
  sorcery: { name: 'Sorcery', scales: 'spell-damage-percent', basic: [add('spell-damage-percent', 5)], advanced: [add('spell-damage-percent', 10)], expert: [add('spell-damage-percent', 15)] },
  resistance: { name: 'Resistance', scales: 'resist', basic: [add('resist', 5)], advanced: [add('resist', 10)], expert: [add('resist', 20)] },
  'first-aid': { name: 'First Aid', scales: 'tent-heals-up-to', basic: [atLeast('tent-heals-up-to', 50), add('control', 1, { creature: 'first-aid-tent' })], advanced: [atLeast('tent-heals-up-to', 75), add('control', 1, { creature: 'first-aid-tent' })], expert: [atLeast('tent-heals-up-to', 100), add('control', 1, { creature: 'first-aid-tent' })] },
};

const modifiers = c.withDefault(c.list(modifierCodec), []);

/**
 * The table `skills`, whose rows are named by the sort `skill`.
 *
 * @category Content
 */
export const skillTable: ContentTable<'skills', ByName<SecondarySkill>> = defineTable({
  name: 'skills',
  sort: 'skill',
  fields: {
    name: c.optional(c.text),
    scales: c.optional(c.reference('stat')),
    guarantee: c.optional(c.text),
    basic: modifiers,
    advanced: modifiers,
    expert: modifiers,
  },
  entries: SECONDARY_SKILLS,
});
