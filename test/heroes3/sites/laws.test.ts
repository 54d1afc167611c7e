import fc from 'fast-check';
import { createEngine, orThrow } from 'tilemarch';
import { classicPack } from 'tilemarch/classic';
import { monstersPack, SITES, waterPack } from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../map/sketch';
import { hero, rules, troop } from './play';

const KEYS = {
  'spell-scroll': { spell: 'haste' },
  'seers-hut': { quest: { level: 1, resources: { wood: 1 }, reminder: 'Wood' } },
  'pandoras-box': { guards: [troop(3)], gives: [{ type: 'experience', amount: 3000 }] },
};
const OTHERS = [
  'monster',
  'pile',
  'artifact',
  'dwelling',
  'refugee-camp',
  'abandoned-mine',
  'golem-factory',
  'lighthouse',
  'shipyard',
];
const OBJECTS = [...Object.keys(SITES), ...OTHERS].map((kind) => ({ kind, ...KEYS[kind] }));

const MAP = 'a c d . ~\ne R f b w\ng h i . ~\nj B k . w';
const scenario = (objects) => {
  const cast = Object.fromEntries([...'acdefghijk'].map((sign, at) => [sign, objects[at] ?? []]));
  const heroes = { R: hero('R', 'red'), B: hero('B', 'blue', { army: [troop(20), troop(1, 'cavalier')] }) };
  return scenarioOf(MAP, { cast: { ...cast, ...heroes, w: { kind: 'whirlpool', on: '~' } } });
};

test('the packs of sites keep the laws', () => {
  const objects = fc.shuffledSubarray(OBJECTS, { minLength: 10, maxLength: 10 });
  checkRuleset(rules, {
    scenario: objects.map(scenario),
    games: 1,
    actions: 15,
  });
}, 60_000);

test('monsters and water work with the classic rules alone', () => {
  const engine = createEngine(compose({ name: 'small', packs: [classicPack, monstersPack, waterPack] }));
  const cast = {
    m: { kind: 'monster', creature: 'wolf', count: 2, mood: 'compliant' },
    S: { kind: 'shipyard' },
  };
  const table = orThrow(engine.start(scenarioOf('R . m S', { cast }), { seed: 1 }));
  const met = orThrow(engine.act(table, 'red', { type: 'move', hero: 'R', to: { x: 1, y: 0, z: 0 } })).table;
  expect(engine.view(met, 'red').board.choice[0]).toMatch(/^Take 2/);
});
