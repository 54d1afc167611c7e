import fc from 'fast-check';
import { seedDice } from 'tilemarch';
import { setObject } from 'tilemarch/conditions';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { everyObject } from '../../../src/object/objects';
import { scenarioOf, troop } from '../../map/sketch';
import { giving, heroOf, HOME, rules } from './play';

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
      player: () => ({ components: { offers: { heroes: [] } } }),
      prison: () => ({ props: { hero: { ...props.hero, identity: 'xeron' } } }),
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
    checkRuleset(rules, { scenario: fc.constant(scenario), disguise, games: 1, actions: 20 }),
  ).not.toThrow();
}, 60_000);
