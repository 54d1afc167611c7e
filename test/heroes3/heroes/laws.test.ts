import fc from 'fast-check';
import { seedDice } from 'tilemarch';
import { setObject } from 'tilemarch/conditions';
import { ARTIFACTS, artifactTable, classTable, HERO_CLASSES, HEROES, heroTable } from 'tilemarch/heroes3';
import { compose, definePack } from 'tilemarch/map';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { everyObject } from '../../../src/object/objects';
import { scenarioOf, troop } from '../../map/sketch';
import { giving, heroOf, HOME, packs } from './play';

const only = (rows, names) => Object.fromEntries(names.map((name) => [name, rows[name]]));
const COMBINATIONS = ['wizards-well', 'admirals-hat'];

/** Every step saves and hashes all the content, so the longest tables are cut to what the scenario needs. */
const fewRows = definePack({
  name: 'few-rows',
  version: 1,
  requires: ['heroes3'],
  replaces: ['table:heroes', 'table:classes', 'table:artifacts'],
  tables: [
    {
      ...heroTable,
      entries: only(HEROES, 'orrin edric tyris gelu kyrre ivor solmyr halon cyra aine'.split(' ')),
    },
    { ...classTable, entries: only(HERO_CLASSES, ['knight', 'ranger', 'wizard']) },
    {
      ...artifactTable,
      entries: only(ARTIFACTS, [
        'grail',
        'spell-book',
        ...COMBINATIONS.flatMap((name) => [name, ...ARTIFACTS[name].parts]),
      ]),
    },
  ],
});
const rules = compose({ name: 'heroes', packs: [...packs, fewRows] });

const scenario = scenarioOf('H t p K\nR x . B\nP x . .', {
  cast: {
    H: HOME,
    K: { ...HOME, id: 'K', owner: 'blue' },
    t: { kind: 'tavern' },
    p: { kind: 'prison' },
    R: heroOf('R', 'red', {
      identity: 'gelu',
      army: [troop(3, 'archer')],
      artifacts: ['spell-book', 'wizards-well'],
    }),
    P: heroOf('P', 'red', { class: 'wizard', secondary: { scholar: 'expert' }, patrol: { radius: 2 } }),
    B: heroOf('B', 'blue', { backpack: ['admirals-hat'] }),
    x: giving(
      { type: 'experience', amount: 1500 },
      { type: 'spell', spell: 'haste' },
      { type: 'mana', amount: -5 },
    ),
  },
});

/** Changes the dice, the prisoners, the heroes who have left, and others' skills, spells, mana, patrols and offers. */
const disguise = (state, viewer, roll) => {
  let { objects } = state;
  for (const object of state.pending ? [] : everyObject(objects)) {
    const { kind, owner, props, components } = object;
    if (owner === viewer && viewer !== null) continue;

    const secrets = {
      hero: () => ({
        components: {
          career: { ...components.career, secondary: { scouting: 'expert' }, offered: { wisdom: 1 } },
          spellbook: { mana: roll.between(0, 99), spells: ['fly'] },
          patrol: { radius: 1 },
        },
      }),
      player: () => ({ components: { offers: { heroes: [], alliedTowns: [] } } }),
      prison: () => ({ props: { hero: { ...props.hero, identity: 'aine' } } }),
    };
    objects = setObject(objects, { ...object, ...secrets[kind]?.() });
  }
  return {
    ...state,
    objects,
    components: { veterans: { heroes: {} } },
    dice: seedDice(roll.between(0, 999), 'other'),
  };
};

test('the packs of heroes keep every law of a ruleset, secrecy and saving among them', () => {
  expect(() =>
    checkRuleset(rules, { scenario: fc.constant(scenario), disguise, games: 1, actions: 15 }),
  ).not.toThrow();
}, 60_000);
