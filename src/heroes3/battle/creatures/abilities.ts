import { type ByName, type Filter, type Modifier, named } from '../../..';
import { type Ability, commanderOf, onBattle, opponent } from '../../../battle';
import { changeMana } from '../magic/hero';
import { SCHOOLS } from '../spells/spell';
import {
  acid,
  binding,
  deathStare,
  inflicting,
  lifeDrain,
  rebirth,
  returning,
  stripping,
  thunder,
} from './blows';
import { casting, enchanting } from './casting';

const numeric = (term: string): number => {
  if (!/^-?\d{1,6}$/.test(term)) throw new Error(`In an ability, ${JSON.stringify(term)} is no number.`);
  return Number(term);
};

const having = (...modifiers: Modifier[]): Ability => ({ modifiers });

/** An ability that adds its number to a stat. Auras have a group, so that equal ones count once. */
const adding =
  (stat: string, terms: Partial<Modifier> = {}, sign = 1) =>
  (amount: string): Ability =>
    having({ stat, add: sign * numeric(amount), ...terms });

/** An ability that other rules look for by its name. */
const mark = (): Ability => ({});

const checked = (ability: Ability, ...numbers: string[]): Ability => {
  numbers.forEach(numeric);
  return ability;
};

const NO_MORALE: Modifier = { stat: 'morale', atLeast: 0, atMost: 0 };
const FEARLESS: Filter = { ability: ['undead', 'non-living', 'machine', 'fear:10'] };
/** Towers shoot before the catapult, and both before any creature. */
const FIRST: Modifier = { stat: 'initiative', add: 1000 };

const spellsNamed = (list: string): Filter => {
  if (SCHOOLS.some((school) => school === list)) return { school: list };
  return list === 'mind' ? { 'spell-trait': list } : { spell: list.split('|') };
};

/** What each ability does, given the terms that follow its name. */
export const abilityMakers = (): ByName<(...terms: string[]) => Ability> => ({
  undead: () => having(NO_MORALE, { stat: 'morale', add: -1, scope: 'army', group: 'undead' }),
  'non-living': () => having(NO_MORALE),
  machine: () => ({
    auxiliary: true,
    modifiers: [
      NO_MORALE,
      { stat: 'speed', atMost: 0 },
      { stat: 'retaliations', atMost: 0 },
      { stat: 'shot-cost', atMost: 0 },
      { stat: 'shoot-when-blocked', add: 1 },
    ],
  }),
  tower: () => having(FIRST, FIRST, { stat: 'plain-damage', add: 1 }, { stat: 'luck', atMost: 0 }),
  'wall-shot': (row) => (row === 'ballistics' ? having(FIRST, { stat: 'keeps-tie', add: 1 }) : {}),
  'endless-shots': () => ({ passive: true, modifiers: [{ stat: 'shot-cost', atMost: 0, scope: 'army' }] }),
  heals: mark,
  bloodless: mark,
  dragon: mark,
  king: mark,
  'charge-immune': mark,
  breath: mark,
  'three-heads': mark,
  'all-around': mark,
  splash: mark,
  'sand-walker': mark,
  spy: mark,
  'weekly-crystal': mark,

  charge: adding('charge-percent', { when: { not: { 'foe-ability': 'charge-immune' } } }),
  hate: (list, percent) => adding('damage-percent', { when: { foe: list.split('|') } })(percent),
  'death-blow': adding('double-damage-percent'),
  'half-damage-to': (list) =>
    having({
      stat: 'halved',
      add: 1,
      when: list === 'mind-immune' ? { 'foe-ability': 'immune:mind' } : { foe: list.split('|') },
    }),
  'ignore-defence': adding('ignore-defence-percent'),
  'no-wall-penalty': () => having({ stat: 'wall-penalty', percent: -100 }),
  regenerate: (health) => having({ stat: 'regenerate', atLeast: numeric(health) }),
  'strike-and-return': returning,
  'on-hit': (spell, percent) => inflicting(spell, numeric(percent)),
  weaken: () => inflicting('weakness', 100, 2),
  bind: binding,
  'strip-helpful': stripping,
  thunder: (percent, each) => thunder(numeric(percent), numeric(each)),
  acid: (defence, percent) => acid(numeric(defence), numeric(percent)),
  'death-stare': (percent) => deathStare(numeric(percent)),
  'life-drain': lifeDrain,
  rebirth: (percent) => rebirth(numeric(percent)),

  fear: adding('fear', { scope: 'enemies', group: 'fear', when: { not: FEARLESS } }),
  'army-morale': adding('morale', { scope: 'army', group: 'army-morale' }),
  'enemy-morale': adding('morale', { scope: 'enemies', group: 'enemy-morale' }),
  'enemy-luck': adding('luck', { scope: 'enemies', group: 'enemy-luck' }),
  'least-morale': (least) => having({ stat: 'morale', atLeast: numeric(least) }),
  'least-luck': (least) => having({ stat: 'luck', atLeast: numeric(least) }),

  'mana-discount': adding('spell-cost', { scope: 'army', group: 'mana-discount' }, -1),
  'enemy-mana-surcharge': adding('spell-cost', { scope: 'enemies', group: 'mana-surcharge' }),
  'mana-channel': adding('mana-channel', { scope: 'army', group: 'mana-channel' }),
  'mana-drain': (mana) => ({
    triggers: [
      onBattle('turn-ready', (_moment, { battle, holder }) =>
        holder ? changeMana(battle, opponent(commanderOf(holder)), -numeric(mana), 'mana-drain') : [],
      ),
    ],
  }),
  resist: adding('resist'),
  'resist-aura': adding('resist-aura'),
  mirror: adding('mirror', { group: 'mirror' }),
  'fire-shield': adding('fire-shield', { group: 'fire-shield' }),
  immune: (list) => having({ stat: 'immune', add: 1, when: spellsNamed(list) }),
  'immune-up-to-level': (level) =>
    having({
      stat: 'immune',
      add: 1,
      when: { 'spell-level': ['1', '2', '3', '4', '5'].slice(0, numeric(level)) },
    }),
  'spell-damage-taken': (percent) => having({ stat: 'spell-damage-taken', add: numeric(percent) - 100 }),
  'double-damage-from': (list) =>
    having({ stat: 'spell-damage-taken', percent: 100, when: spellsNamed(list) }),
  // The action `use-power` reads these three by name, so their terms are only checked here.
  raise: (health) => checked({}, health),
  'raise-demons': (health) => checked({}, health),
  casts: (times, list, _mastery, power) => checked(casting(list), times, power.replace(/-each$/, '')),
  enchant: enchanting,
});

/**
 * The abilities that some names in the original's notation stand for, for the `abilities` of a battle pack. It throws on
 * a name that it cannot read. docs/heroes3-battle.md lists them.
 *
 * @example
 * ```ts
 * const abilities = abilitiesFor(['charge:10', 'on-hit:slow:50', 'casts:2:fireball:expert:3-each']);
 * ```
 * @category Battle
 */
export const abilitiesFor = (names: ReadonlyArray<string>): ByName<Ability> => {
  const known = abilityMakers();
  return Object.fromEntries(
    names.map((name) => {
      const [sort = '', ...terms] = name.split(':');
      const make = named(known, sort);
      if (!make)
        throw new Error(
          `There is no ability ${JSON.stringify(sort)}. Expected one of: ${Object.keys(known).join(', ')}.`,
        );
      if (terms.length < make.length)
        throw new Error(`The ability ${JSON.stringify(name)} needs ${make.length} terms after its name.`);
      return [name, make(...terms)];
    }),
  );
};
