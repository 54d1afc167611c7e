import { SKILLS, type Skills } from '../../../classic';
import { experience, primary } from './effects';
import { type Reward, rows, type SiteRow } from './row';

const either = (amount: number, ...skills: Array<keyof Skills>): Reward => ({
  choose: skills.map((skill) => ({ label: `+${amount} ${skill}`, gives: [primary(skill, amount)] })),
});

const trainer = (name: string, h3m: number, skill: keyof Skills): SiteRow => ({
  name,
  h3m: [h3m],
  serves: 'hero',
  gives: [primary(skill)],
  generator: [1500, 100],
});

const shrine = (name: string, level: number, value: number): SiteRow => ({
  name: `Shrine of Magic ${name}`,
  h3m: [87 + level],
  serves: 'always',
  shown: 'visited',
  spellLevels: [level],
  generator: [value, 100],
});

/** Sites that teach a hero something for good. */
// prettier-ignore
export const TEACHERS = rows({
  'mercenary-camp': trainer('Mercenary Camp', 51, 'attack'),
  'marletto-tower': trainer('Marletto Tower', 23, 'defence'),
  'star-axis': trainer('Star Axis', 61, 'power'),
  'garden-of-revelation': trainer('Garden of Revelation', 32, 'knowledge'),
  'arena': { name: 'Arena', h3m: [4], serves: 'hero', ...either(2, 'attack', 'defence'), generator: [3000, 50] },
  'school-of-war': {
    name: 'School of War', h3m: [107], serves: 'hero', generator: [1000, 50],
    price: { gold: 1000 }, ...either(1, 'attack', 'defence'),
  },
  'school-of-magic': {
    name: 'School of Magic', h3m: [47], serves: 'hero', generator: [1000, 50],
    price: { gold: 1000 }, ...either(1, 'power', 'knowledge'),
  },
  'library-of-enlightenment': {
    name: 'Library of Enlightenment', h3m: [41], serves: 'hero', generator: [12000, 20],
    needs: { level: 10, perDiplomacy: 2 }, gives: SKILLS.map((skill) => primary(skill, 2)),
  },
  'learning-stone': {
    name: 'Learning Stone', h3m: [100], serves: 'hero', gives: [experience(1000)], generator: [1500, 200],
  },
  'tree-of-knowledge': {
    name: 'Tree of Knowledge', h3m: [102], serves: 'hero', generator: [2500, 50],
    gives: [{ type: 'level' }], outcomes: [{}, { price: { gold: 2000 } }, { price: { gems: 10 } }],
  },
  'sirens': {
    name: 'Sirens', h3m: [92], serves: 'battle', entry: 'beside', water: 'open', generator: [100, 20, 1],
    gives: [{ type: 'sacrifice', percent: 30 }],
  },
  'witch-hut': {
    name: 'Witch Hut', h3m: [113], serves: 'always', shown: 'visited', generator: [1500, 80, 3],
    secondary: { rank: 'basic', except: ['leadership', 'necromancy'] },
  },
  'shrine-of-magic-incantation': shrine('Incantation', 1, 500),
  'shrine-of-magic-gesture': shrine('Gesture', 2, 2000),
  'shrine-of-magic-thought': shrine('Thought', 3, 3000),
});
