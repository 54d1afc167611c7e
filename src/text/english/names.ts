import type { ByName } from '../../base/json';
import type { Phrase } from '../language';

const counted = (one: string, other: string): Phrase => ({ by: 'count', one, other });

/**
 * Every sort that an argument may be called after, with the names that differ from their ids and that no row gives.
 */
export const names: ByName<ByName<Phrase>> = {
  ability: {
    'king:1': 'kin of dragons and behemoths',
    'king:2': 'kin of angels and devils',
    'king:3': 'kin of titans',
  },
  alignment: {},
  artifact: {},
  attack: { melee: 'in melee', shot: 'by shots', strike: 'by strikes', retaliation: 'in retaliation' },
  building: {},
  colour: {},
  creature: {},
  effect: {},
  faction: {},
  field: {
    level: counted('level', 'levels'),
    maxDamage: 'most damage',
    minDamage: 'least damage',
    parts: 'assembled from',
    troops: counted('creature', 'creatures'),
  },
  hero: {},
  kind: { hero: counted('hero', 'heroes') },
  object: {},
  part: {},
  player: {},
  property: {},
  rank: { none: 'no' },
  resource: {},
  school: {},
  side: {},
  site: {},
  skill: {},
  slot: { misc: 'miscellaneous' },
  spell: {},
  stack: {},
  stat: {
    'base-health-percent': 'health',
    'catapult-row': 'catapult skill',
    'damage-cut-percent': 'protection from blows',
    'double-damage-percent': 'chance of double damage',
    'eagle-eye-percent': 'chance to learn a spell by watching',
    'extra-daily-mana': 'mana a day',
    'growth-percent': 'creature growth',
    income: 'daily income',
    'necromancy-percent': 'of the fallen raised',
    'school-damage-percent': 'spell damage',
    'shot-damage-percent': 'ranged damage',
    'spell-rounds': 'rounds for spells',
    'spell-taken-percent': 'spell damage taken',
    'town-growth': 'creature growth',
    volleys: 'shots a turn',
    'waking-percent': 'damage of the blow with which it wakes',
  },
  team: {},
  text: {},
};
