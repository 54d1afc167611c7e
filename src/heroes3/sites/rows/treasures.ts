import { SKILLS } from '../../../classic';
import { experience, gold, GOODS, morale, primary, resources } from './effects';
import { type Reward, rows, type SiteOutcome } from './row';

const goldOrExperience = (amount: number): Reward => ({
  choose: [
    { label: `${amount} gold`, gives: [gold(amount)] },
    { label: `${amount - 500} experience`, gives: [experience(amount - 500)] },
  ],
});

const byClass = (...chances: number[]): ReadonlyArray<SiteOutcome> =>
  ['treasure', 'minor', 'major', 'relic'].map((rank, at) => ({ chance: chances[at], artifacts: [[rank]] }));

const lessons = SKILLS.map((skill) => ({ gives: [primary(skill)] }));
const unrest = morale(-3, 'warriors-tomb');

/** Sites that serve the first comer, for good or each week. */
// prettier-ignore
export const TREASURES = rows({
  'pandoras-box': { name: "Pandora's Box", h3m: [6], serves: 'pickup', shown: 'never', asks: true },
  'event': { name: 'Event', h3m: [26], serves: 'always', hidden: true },
  'ocean-bottle': { name: 'Ocean Bottle', h3m: [59], serves: 'pickup', water: 'open' },
  'spell-scroll': { name: 'Spell Scroll', h3m: [93], serves: 'pickup', needs: { room: true } },
  'seers-hut': { name: "Seer's Hut", h3m: [83], serves: 'once', quest: true, asks: true },
  'quest-guard': { name: 'Quest Guard', h3m: [215], serves: 'pickup', quest: true, asks: true },
  'campfire': {
    name: 'Campfire', h3m: [12], serves: 'pickup', shown: 'never', generator: [2000, 500],
    goods: { of: GOODS, min: 4, max: 6, goldEach: 100 },
  },
  'treasure-chest': {
    name: 'Treasure Chest', h3m: [101], serves: 'pickup', shown: 'never', generator: [1500, 1000],
    outcomes: [
      { chance: 32, ...goldOrExperience(1000) },
      { chance: 32, ...goldOrExperience(1500) },
      { chance: 31, ...goldOrExperience(2000) },
      { chance: 5, artifacts: [['treasure']], instead: [goldOrExperience(1000)] },
    ],
  },
  'scholar': {
    name: 'Scholar', h3m: [81], serves: 'pickup', shown: 'never', generator: [1500, 100],
    outcomes: [
      { chance: 4, spellLevels: [1, 2, 3, 4, 5], instead: lessons },
      { chance: 4, secondary: {}, instead: lessons },
      ...lessons,
    ],
  },
  'flotsam': {
    name: 'Flotsam', h3m: [29], serves: 'pickup', shown: 'never', water: 'open', generator: [2000, 100],
    outcomes: [
      {},
      { gives: [resources({ wood: 5 })] },
      { gives: [resources({ wood: 5, gold: 200 })] },
      { gives: [resources({ wood: 10, gold: 500 })] },
    ],
  },
  'sea-chest': {
    name: 'Sea Chest', h3m: [82], serves: 'pickup', shown: 'never', water: 'open', generator: [1500, 500],
    outcomes: [
      { chance: 20 },
      { chance: 70, gives: [gold(1500)] },
      { chance: 10, gives: [gold(1000)], artifacts: [['treasure']], instead: [{ gives: [gold(1500)] }] },
    ],
  },
  'shipwreck-survivor': {
    name: 'Shipwreck Survivor', h3m: [86], serves: 'pickup', shown: 'never', water: 'open', generator: [1500, 50],
    outcomes: byClass(55, 20, 20, 5), instead: [{}],
  },
  'corpse': {
    name: 'Corpse', h3m: [22], serves: 'once', entry: 'beside', shown: 'never', generator: [500, 100],
    outcomes: [
      { chance: 20, artifacts: [['treasure', 'minor']], instead: [{ gives: [gold(1000)] }] },
      { chance: 80 },
    ],
  },
  'lean-to': {
    name: 'Lean-to', h3m: [39], serves: 'once', shown: 'never', generator: [500, 100],
    goods: { of: GOODS, min: 1, max: 5 },
  },
  'wagon': {
    name: 'Wagon', h3m: [105], serves: 'once', shown: 'never', generator: [500, 50],
    outcomes: [
      { chance: 50, goods: { of: GOODS, min: 2, max: 5 } },
      { chance: 40, artifacts: [['treasure', 'minor']], instead: [{}] },
      { chance: 10 },
    ],
  },
  'warriors-tomb': {
    name: "Warrior's Tomb", h3m: [108], serves: 'once', shown: 'never', asks: true, generator: [6000, 20],
    gives: [unrest], outcomes: byClass(30, 50, 15, 5), instead: [{ gives: [unrest] }], otherwise: [unrest],
  },
  'mystical-garden': {
    name: 'Mystical Garden', h3m: [55], serves: 'weekly', redraw: 'week', shown: 'never', generator: [500, 50],
    outcomes: [{ gives: [gold(500)] }, { gives: [resources({ gems: 5 })] }],
  },
  'water-wheel': {
    name: 'Water Wheel', h3m: [109], serves: 'weekly', redraw: 'week', generator: [750, 50],
    outcomes: [{ weeks: { to: 1 }, gives: [gold(500)] }, { weeks: { from: 2 }, gives: [gold(1000)] }],
  },
  'windmill': {
    name: 'Windmill', h3m: [112], serves: 'weekly', redraw: 'week', shown: 'never', generator: [1500, 80],
    goods: { of: GOODS.filter((name) => name !== 'wood'), min: 3, max: 6 },
  },
});
