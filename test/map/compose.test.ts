import { codec, createEngine, isLeft, orThrow, showProblem } from 'tilemarch';
import { classic, classicPack, mine } from 'tilemarch/classic';
import {
  compose,
  defineComponent,
  defineGameComponent,
  defineKind,
  definePack,
  defineSettings,
  defineTable,
} from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { like, scenarioOf, sketch } from './sketch';

const pack = (name, parts = {}) => definePack({ name, version: 1, ...parts });
const composed = (...packs) => compose({ name: 'mine', packs: [classicPack, ...packs] });
const problems = (result) => (isLeft(result) ? result.left.map(showProblem) : []);
const well = defineKind({ name: 'well', props: {} });

describe('packs that do not fit', () => {
  test.each([
    [
      'two kinds of one name',
      [pack('a', { kinds: [well] }), pack('b', { kinds: [well] })],
      'The packs "a" and "b" both define the kind "well".',
    ],
    [
      'two entries of one name',
      [pack('a', { content: { roads: { gravel: { cost: 1 } } } })],
      'The packs "classic" and "a" both define the roads "gravel".',
    ],
    [
      'two prices of moving',
      [pack('a', { travel: classicPack.travel })],
      'The packs "classic" and "a" both define the rules "travel".',
    ],
    [
      'two descriptions of a stat',
      [pack('a', { stats: { attack: { base: () => 1 } } })],
      'The packs "classic" and "a" both define the stat "attack".',
    ],
    ['one kind twice', [pack('a', { kinds: [well, well] })], 'The pack "a" defines the kind "well" twice.'],
    [
      'two replacements',
      ['a', 'b'].map((name) => pack(name, { kinds: [mine], replaces: ['kind:mine'] })),
      'The packs "a" and "b" both replace the kind "mine".',
    ],
    [
      'a misspelt replacement',
      [pack('a', { replaces: ['kind:mien'] })],
      'replaces the kind "mien", which no earlier pack defines. Did you mean "mine"?',
    ],
    [
      'a missing dependency',
      [pack('a', { requires: ['b'] })],
      'The pack "a" requires the pack "b", which is not among the packs.',
    ],
    [
      'a late dependency',
      [pack('a', { requires: ['b'] }), pack('b')],
      'The pack "a" requires the pack "b", which must come before it.',
    ],
    ['one pack twice', [pack('a'), pack('a')], 'Two packs are named "a".'],
    [
      'entries for no table',
      [pack('a', { content: { creature: {} } })],
      'The pack "a" adds to the table "creature", which no pack defines. Did you mean "creatures"?',
    ],
    [
      'a component of no kind',
      [pack('a', { components: [defineComponent({ name: 'x', on: 'heor', props: {} })] })],
      'The pack "a" adds to the kind "heor"',
    ],
    [
      'a misspelt stat',
      [pack('a', { statuses: { glad: { modifiers: [{ stat: 'moral', add: 1 }] } } })],
      'The pack "a": statuses.glad[0].stat: unknown stat "moral". Did you mean "morale"?',
    ],
  ])('%s is an error that names both sides', (_, packs, message) => {
    expect(() => composed(...packs)).toThrow(message);
  });

  test('a replacement may build on another that it requires, and any pack may list a stat', () => {
    const replacing = { kinds: [mine], replaces: ['kind:mine'], stats: { attack: {}, cunning: {} } };
    expect(composed(pack('a', replacing), pack('b', { ...replacing, requires: ['a'] })).version).toBe(3);
  });

  test('some pack must give the prices of moving', () => {
    expect(() => compose({ name: 'x', packs: [pack('a')] })).toThrow('as `classicPack` does');
  });
});

test('the classic pack alone plays as classic does, battle included', () => {
  const hashes = (rules) => {
    const game = sketch('R . m $', { rules, cast: { R: like('R', { artifacts: ['iron-blade'] }) } });
    game.move('R', 1, 0);
    const inBattle = game.engine.hash(game.table);
    return [inBattle, game.fight(), game.until(9), game.engine.hash(game.table)];
  };
  expect(hashes(composed())).toEqual(hashes(classic));
});

describe('a stored table', () => {
  const saved = () => {
    const game = sketch('R', { rules: composed(pack('a', { version: 2 }), pack('b')) });
    return game.engine.save(game.table);
  };
  const loadedBy = (...packs) => problems(createEngine(composed(...packs)).load(saved()));

  test('opens with the same packs, or newer ones that have gained a table', () => {
    const tables = [defineSettings({ name: 'odds', fields: { luck: codec.withDefault(codec.amount, 1) } })];
    expect([
      loadedBy(pack('a', { version: 2 }), pack('b')),
      loadedBy(pack('a', { version: 3, tables }), pack('b')),
    ]).toEqual([[], []]);
  });

  test('is refused by another set of packs, or by an older one', () => {
    expect([
      loadedBy(pack('a', { version: 2 }), pack('c')),
      loadedBy(pack('a'), pack('b', { version: 2 })),
    ]).toEqual([
      ['config.packs: made with the packs "classic", "a", "b". These rules have "classic", "a", "c".'],
      ['config.packs[1].version: made with version 2 of the pack "a". This is 1.'],
    ]);
  });
});

test('a scenario that names its rules is refused by others, with that one problem', () => {
  const scenario = { ...scenarioOf('R'), rules: 'wells', nonsense: true };
  expect(problems(classic.check(scenario))).toEqual([
    'rules: this scenario is for the rules "wells", and cannot be played with "classic".',
  ]);
  expect(problems(composed(pack('wells')).check({ ...scenarioOf('R'), rules: 'wells' }))).toEqual([]);
});

describe('a table of a pack', () => {
  const talents = defineTable({
    name: 'talents',
    sort: 'talent',
    fields: { rank: codec.withDefault(codec.amount, 1) },
    entries: { riding: {} },
  });
  const gifted = defineComponent({
    name: 'gifted',
    on: 'hero',
    optional: true,
    props: { talent: codec.reference('talent') },
  });
  const rules = composed(
    pack('a', { tables: [talents], components: [gifted] }),
    pack('b', { content: { talents: { rowing: { rank: 2 } } } }),
  );

  test('is extended by other packs and tuned by a scenario', () => {
    const game = sketch('R', { rules, content: { talents: { riding: { rank: 5 } } } });
    expect(talents.of(game.view())).toEqual({ riding: { rank: 5 }, rowing: { rank: 2 } });
  });

  test('checks the names that refer to it', () => {
    expect(
      problems(rules.check(scenarioOf('R', { cast: { R: like('R', { gifted: { talent: 'ridin' } }) } }))),
    ).toEqual(['objects[0].gifted.talent: unknown talent "ridin". Did you mean "riding"?']);
  });
});

test('composed rules report a misspelt stat in a scenario, and classic goes on accepting it', () => {
  const scenario = scenarioOf('R', {
    content: { artifacts: { axe: { modifiers: [{ stat: 'atack', add: 1 }] } } },
  });
  expect([problems(composed().check(scenario)), problems(classic.check(scenario))]).toEqual([
    ['content.artifacts.axe.modifiers[0].stat: unknown stat "atack". Did you mean "attack"?'],
    [],
  ]);
});

describe('components', () => {
  const renown = defineComponent({
    name: 'renown',
    on: 'hero',
    props: { fame: codec.withDefault(codec.amount, 0) },
    show: (props, { owns }) => (owns ? props : null),
  });
  const fate = defineComponent({
    name: 'fate',
    on: ['hero', 'player'],
    props: { doom: codec.amount },
    initial: (object, { roll }) => ({ doom: 100 * (renown.get(object)?.fame ?? 0) + roll.between(1, 9) }),
  });
  const weather = defineGameComponent({
    name: 'weather',
    props: { rain: codec.withDefault(codec.flag, false), omen: codec.amount },
    initial: () => ({ omen: 7 }),
    show: ({ rain }) => ({ rain }),
  });
  const rules = composed(
    pack('fame', { components: [renown] }),
    pack('fate', { components: [fate, weather] }),
  );
  const start = (options) =>
    sketch('R H B', { rules, cast: { R: like('R', { renown: { fame: 3 } }) }, ...options });
  const savedObjects = (game) => JSON.parse(game.engine.save(game.table)).state.objects;

  test('of two packs stand side by side on one kind, and are secret unless they show themselves', () => {
    const game = start();
    expect([
      game.object('R').components,
      game.object('R', 'blue').components,
      game.object('H').components,
    ]).toEqual([{ renown: { fame: 3 } }, undefined, undefined]);
    expect(Math.floor(savedObjects(game).find(({ id }) => id === 'R').components.fate.doom / 100)).toBe(3);
  });

  test('are given to a hired hero, and outlive a save', () => {
    const game = start();
    game.act({ type: 'hire', town: 'H' });
    expect(game.chart().objectsAt({ x: 1, y: 0, z: 0 }).at(-1).components).toEqual({ renown: { fame: 0 } });
    expect(orThrow(game.engine.load(game.engine.save(game.table)))).toEqual(game.table);
  });

  test('can be asked about by a goal', () => {
    const when = { type: 'sum', property: 'renown.fame', of: { kind: 'hero', owner: 'self' } };
    expect(start({ victory: [{ when: { ...when, atLeast: 3 } }] }).outcome().winners).toEqual(['red']);
    expect(
      start({ victory: [{ when: { ...when, atLeast: 4 } }] })
        .chart()
        .questLog()
        .victory.at(-1).value,
    ).toBe(3);
  });

  test('of the whole game are written at the top of a scenario', () => {
    const game = start({ weather: { rain: true } });
    expect([weather.seen(game.view()), weather.get(game.table.state)]).toEqual([
      { rain: true },
      { rain: true, omen: 7 },
    ]);
  });

  test('that a save lacks are reported', () => {
    const game = start();
    const saved = JSON.parse(game.engine.save(game.table));
    delete saved.state.objects.find(({ id }) => id === 'R').components.fate;
    expect(problems(game.engine.load(JSON.stringify(saved)))).toEqual([
      expect.stringMatching(/components\.fate: missing/),
    ]);
  });
});
