import fc from 'fast-check';
import { createEngine, isLeft, LIMITS, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { arbitraryScenario } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { deepFreeze } from '../freeze';
import { damaged } from './damage';
import { at, scenarioOf } from './sketch';

const engine = createEngine(classic);
const base = scenarioOf('R . H');
const problems = (scenario) =>
  engine.start(scenario).left?.map(({ path, message }) => `${path}: ${message}`) ?? [];
const adding = (...objects) => ({ ...base, objects: [...base.objects, ...objects] });

test('every problem is reported at once, each with its path and a suggestion', () => {
  expect(
    problems({
      ...adding(
        { kind: 'mien', at: at(1, 0) },
        { kind: 'monster', at: at(7, 0), creature: 'wolv', cuont: 3 },
        { kind: 'hero', id: 'R', at: at(0, 0), owner: 'rde' },
      ),
      levels: [['..?']],
      victory: [{ when: { type: 'sum', property: 'army.spearmen', of: { id: 'keep' } } }],
      content: { terrains: { ice: { cost: 0 } } },
    }),
  ).toEqual([
    'objects[2].kind: unknown kind "mien". Did you mean "mine"?',
    'objects[3].creature: unknown creature "wolv". Did you mean "wolf"?',
    'objects[3].cuont: unknown key "cuont". Did you mean "count"?',
    'objects[4].owner: unknown player "rde". Did you mean "red"?',
    'victory[0].when.property: unknown name in army "spearmen". Did you mean "spearman"?',
    'victory[0].when.of.id: unknown object "keep". Expected "red", "R", "H".',
    'content.terrains.ice.cost: expected a whole number from 1 to 1000000, but found 0.',
    'levels[0][0]: "?" in column 2 is not in the legend.',
    'objects[4].id: objects[0].id has this name already.',
    'objects[3].at: the map has no cell at 7,0,0.',
    'objects[4].at: objects[0].at is the same cell, and two that move cannot share one.',
  ]);
});

test.each([
  [null, /expected an object/],
  [{ ...base, format: 2 }, /format 2 needs a newer tilemarch/],
  [{ ...base, legend: { ...base.legend, ab: { terrain: 'grass' } } }, /one character/],
  [adding({ kind: 'monster', at: at(1, 0), tier: 3 }), /nothing in the content fits/],
  [
    adding({ kind: 'site', at: at(1, 0), gives: [{ type: 'gold' }] }),
    /objects\[2\].gives\[0\].type: unknown type "gold"/,
  ],
  [{ ...base, players: Array.from({ length: 17 }, (_, n) => ({ name: `p${n}` })) }, /the limit is 16/],
  [{ ...base, levels: [['.'.repeat(2049), ...Array(2048).fill('')]] }, /past the limit of 4194304 cells/],
  [{ ...base, objects: Array(LIMITS.objects + 1).fill(null) }, /the limit is 500000/],
])('bad input %# is a problem', (scenario, message) => {
  const pools = { content: { pools: { creatures: ['wolf'] } } };
  expect(problems(scenario && { ...scenario, ...pools }).join('\n')).toMatch(message);
});

test('a map with no player or no cell can be checked, but not played', () => {
  for (const scenario of [
    { ...base, players: [], objects: [] },
    { ...base, levels: [['  ']], objects: [] },
  ]) {
    expect(isLeft(classic.check(scenario))).toBe(false);
    expect(problems(scenario)).toEqual([expect.stringMatching(/a game needs at least one/)]);
  }
});

test('`__proto__` and `constructor` are ordinary names', () => {
  const wolf = JSON.stringify(orThrow(classic.check(base)).content.creatures.wolf);
  const scenario = JSON.parse(`{
    "legend": { "😀": { "terrain": "__proto__" } }, "levels": [["😀😀"]],
    "players": [{ "name": "__proto__", "team": "constructor" }],
    "objects": [{ "kind": "hero", "id": "constructor", "owner": "__proto__", "at": { "x": 0, "y": 0 },
      "army": [{ "creature": "__proto__", "count": 1 }] }],
    "content": { "terrains": { "__proto__": { "cost": 100 } }, "creatures": { "__proto__": ${wolf} } }
  }`);
  const { table } = orThrow(
    engine.act(orThrow(engine.start(scenario)), '__proto__', {
      type: 'move',
      hero: 'constructor',
      to: at(1, 0),
    }),
  );
  expect(orThrow(engine.load(engine.save(table)))).toStrictEqual(table);
});

test('what is random is drawn once, from the seed, and a dwelling may follow a town that is written after it', () => {
  const options = ['wood', 'ore'].map((resource) => ({ kind: 'mine', resource }));
  const scenario = adding(
    { kind: 'dwelling', id: 'D', at: at(1, 0), like: 'N', maxTier: 1 },
    { kind: 'town', id: 'N', at: at(1, 0) },
    { kind: 'one-of', id: 'X', at: at(1, 0), options },
  );
  const drawn = (seed) => {
    const { object } = classic.chart(engine.view(orThrow(engine.start(scenario, { seed })), 'red').board);
    return [object('N').props.faction, object('D').props.creatures[0], object('X').props.resource].join();
  };
  expect(drawn(3)).toBe(drawn(3));
  expect(new Set(Array.from({ length: 30 }, (_, seed) => drawn(seed)))).toEqual(
    new Set(['vale,spearman,wood', 'vale,spearman,ore', 'barrow,bone-walker,wood', 'barrow,bone-walker,ore']),
  );
});

test('a damaged scenario is a problem or a game, and is never changed', () => {
  fc.assert(
    fc.property(arbitraryScenario({ side: 5 }).chain(damaged), (scenario) => {
      const started = engine.start(deepFreeze(scenario));
      if (isLeft(started)) expect(started.left.length).toBeGreaterThan(0);
      else expect(orThrow(engine.load(engine.save(started.right)))).toEqual(started.right);
    }),
    { numRuns: 150 },
  );
});

test('a long chain of objects that are like each other is a problem that names the limit', () => {
  const scenario = scenarioOf('R');
  for (let link = 0; link < 100; link++)
    scenario.objects.push({ kind: 'dwelling', id: `d${link}`, like: `d${(link + 1) % 100}`, at: at(0, 0) });
  expect(classic.check(scenario).left).toEqual([
    { path: 'objects[66]', message: expect.stringContaining(`limit of ${LIMITS.nesting}`) },
  ]);
});

test('a hero may start at any level', () => {
  const levels = Array.from({ length: 20_000 }, (_, below) => below + 1);
  const cast = { R: { kind: 'hero', owner: 'red', experience: 20_000 } };
  const [{ skills }] = orThrow(
    classic.check(scenarioOf('R', { cast, content: { settings: { levels } } })),
  ).objects;
  expect(skills.attack + skills.defence + skills.power + skills.knowledge).toBe(20_004);
});
