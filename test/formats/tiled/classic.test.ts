import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, isLeft, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { CLASSIC_VOCABULARY, readTiled } from 'tilemarch/tiled';
import { meadow, object, objects, properties, read } from './maps';

const file = (path: string) => readFileSync(new URL(`../../../scenarios/tiled/${path}`, import.meta.url));

test('the shipped map reads with no warning, and starts with red to act', () => {
  const { scenario, warnings } = orThrow(readTiled(file('crossing.tmx'), { file }));
  const engine = createEngine(classic);
  expect(warnings).toEqual([]);
  expect(engine.toAct(orThrow(engine.start(scenario, { seed: 1 })))).toEqual(['red']);
});

const field = { legend: { '.': { terrain: 'grass' } }, levels: [['.']] };

test("the default terrains and roads are the ruleset's", () => {
  const { terrains, roads } = orThrow(classic.check(field)).content;
  expect(CLASSIC_VOCABULARY.terrains.toSorted()).toEqual(Object.keys(terrains).sort());
  expect(CLASSIC_VOCABULARY.roads.toSorted()).toEqual(Object.keys(roads).sort());
});

test.each(Object.entries(CLASSIC_VOCABULARY.kinds))(
  'the ruleset knows the kind %s, and its keys',
  (kind, keys) => {
    const probe = {
      kind,
      at: { x: 0, y: 0 },
      ...Object.fromEntries([...keys, 'stray'].map((key) => [key, null])),
    };
    const result = classic.check({ ...field, objects: [probe] });
    const unknown = isLeft(result)
      ? result.left.filter(({ message }) => message.startsWith('unknown k'))
      : [];
    expect(unknown.map(({ path }) => path)).toEqual(['objects[0].stray']);
  },
);

test('every short form passes the ruleset', () => {
  const settings = properties({
    players: 'red, blue',
    'red.resources': '500 gold',
    'red.keys': 'green',
    victory: 'capture Keep for 3 days; defeat Ada; own 3 mine; own all town; gather 9 gold; find grail',
    loss: 'lose Keep; humans: day 28',
  });
  const gives = '5 gold, 9 experience, 9 movement, 1 power, 2 wolf, key red, artifact grail, building fort';
  const things = objects(
    object({ type: 'town', name: 'Keep', width: 96, height: 64 }, { owner: 'blue', buildings: 'fort' }),
    object({ type: 'hero', name: 'Ada', x: 200 }, { owner: 'red', army: '2 wolf', skills: '2 attack' }),
    object({ type: 'site', y: 200 }, { gives, takes: '1 wood', guards: '1 troll', closed: 'N, NE' }),
    object({ type: 'mine', x: 200, y: 200 }, { resource: 'ore' }),
  );
  expect(orThrow(classic.check(read(meadow({}, settings, things)).scenario)).objects).toHaveLength(4);
});

test('every key that a scenario may give a kind can be set in Tiled', () => {
  const path = new URL('../../../scenario.schema.json', import.meta.url);
  const written = new Map<string, string[]>();
  JSON.parse(readFileSync(path, 'utf8'), (_key, value) => {
    const kind = value?.if?.properties?.kind?.const;
    if (kind) written.set(kind, Object.keys(value.then.properties));
    return value;
  });

  const common = ['kind', 'at', 'id', 'owner', 'tags', 'footprint', 'closed', 'picture'];
  const keptInPlay = ['knownTo', 'served'];
  for (const [kind, keys] of Object.entries(CLASSIC_VOCABULARY.kinds))
    expect(written.get(kind)!.filter((key) => ![...common, ...keptInPlay, ...keys].includes(key))).toEqual(
      [],
    );
});
