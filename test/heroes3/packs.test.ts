import fc from 'fast-check';
import { createEngine, orThrow, playBots, randomBot } from 'tilemarch';
import { heroes3, heroes3Packs } from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';

const byName = new Map(heroes3Packs.map((pack) => [pack.name, pack]));
const needs = (pack) => [pack, ...(pack.requires ?? []).flatMap((name) => needs(byName.get(name)))];

test.each(heroes3Packs.slice(1))(
  'the pack $name plays into a second week with only what it requires',
  (pack) => {
    const rules = compose({
      name: 'some',
      packs: heroes3Packs.filter((other) => other === heroes3Packs[0] || needs(pack).includes(other)),
    });
    const engine = createEngine(rules);
    const home = (owner, x) => ['town', 'hero'].map((kind) => ({ kind, owner, at: { x, y: 0 } }));
    let table = orThrow(
      engine.start({
        legend: { '.': { terrain: 'grass' }, '#': { terrain: 'rock' } },
        levels: [['..#..', '..#..']],
        players: [{ name: 'red' }, { name: 'blue' }],
        objects: [...home('red', 0), ...home('blue', 4)],
      }),
    );
    const steps = playBots(engine, table, { red: randomBot(rules.board) });
    for (let left = 5, step = steps.next().value; step && left > 0; left--, step = steps.next().value)
      table = step.table;
    while (table.state.day < 8) {
      const [seat] = engine.toAct(table);
      table = orThrow(
        engine.act(
          table,
          seat,
          engine.view(table, seat).board.choice ? { type: 'choose', option: 0 } : { type: 'end-turn' },
        ),
      ).table;
    }
    expect(engine.hash(orThrow(engine.load(engine.save(table))))).toBe(engine.hash(table));
  },
);

const KINDS = [...new Set([...heroes3.rules.kinds, ...heroes3.rules.presets].map(({ name }) => name))];
const field = { legend: { '.': { terrain: 'grass' } }, levels: [['.']] };
const KEYS = {
  'spell-scroll': { spell: 'haste' },
  'seers-hut': { quest: { level: 1, resources: { wood: 1 }, reminder: 'Wood' } },
  'pandoras-box': { guards: [{ creature: 'imp', count: 3 }], gives: [{ type: 'experience', amount: 3000 }] },
};
const OBJECTS = KINDS.map((kind) => ({ kind, at: { x: 0, y: 0 }, ...KEYS[kind] }));

/** Two rich towns and two heroes who know every spell, with any objects between them. */
const scenario = () => {
  const problems = heroes3.check({ ...field, objects: OBJECTS }).left;
  const plain = OBJECTS.filter((_, at) => !problems.some(({ path }) => path.startsWith(`objects[${at}]`)));
  const { spells, buildings } = heroes3.rules.content;
  const home = (owner, x, more) => [
    {
      kind: 'town',
      owner,
      at: { x, y: 0 },
      buildings: Object.keys(buildings).filter((name) => !/grail|capitol/.test(name)),
    },
    {
      kind: 'hero',
      owner,
      at: { x, y: 0 },
      artifacts: ['spell-book', 'centaurs-axe'],
      spells: Object.keys(spells),
      mana: 200,
      experience: 900,
      backpack: ['wizards-well'],
      ...more,
    },
  ];
  return fc.array(fc.constantFrom(...plain), { minLength: 8, maxLength: 8 }).map((drawn) => ({
    legend: { '.': { terrain: 'grass' }, '~': { terrain: 'water' } },
    levels: [['....', '....', '....', '~~~~']],
    players: [{ name: 'red', human: true, bonus: 'random' }, { name: 'blue' }],
    content: { setup: { difficulty: 'hard' }, settings: { daysPerWeek: 2 } },
    objects: [
      ...home('red', 0),
      ...home('blue', 3, { patrol: { radius: 4 } }),
      ...drawn.map((object, at) => ({ ...object, at: { x: at % 4, y: 1 + (at >> 2) } })),
      ...['prison', 'obelisk'].map((kind, at) => ({ kind, at: { x: 1 + at, y: 0 } })),
      ...[0, 3].map((x) => ({ kind: 'whirlpool', at: { x, y: 3 } })),
    ],
  }));
};

// A longer run, at about half a minute a game: GAMES=20 npx vitest run test/heroes3/packs.test.ts --testTimeout=0
test('heroes3 keeps every law of a ruleset, secrecy among them', () => {
  const games = Number(process.env.GAMES ?? 1);
  expect(() =>
    checkRuleset(heroes3, { scenario: scenario(), games, actions: games > 1 ? 30 : 6 }),
  ).not.toThrow();
});

// The laws take whatever a `show` gives out to be public, so this pins what that is.
test("a spectator sees a hero's identity, a site's row, the week and a blank puzzle, and no other component", () => {
  const engine = createEngine(heroes3);
  const [written] = fc.sample(scenario(), 1);
  const objects = written.objects.filter(({ at }) => at.y === 0);
  const { board } = engine.view(orThrow(engine.start({ ...written, objects }, { fog: false })), null);
  const shown = board.objects.flatMap(({ components = {} }) =>
    Object.entries(components).map(([name, props]) => `${name}: ${Object.keys(props)}`),
  );
  expect(shown).toEqual(['career: identity', 'career: identity', 'listing: row']);
  expect(board.objects.find(({ kind }) => kind === 'prison').props).toEqual({});
  expect(Object.keys(board.components)).toEqual(['week', 'grail']);
  expect(board.components.grail).toEqual({ visited: 0, obelisks: 1, pieces: 0, land: [] });
});
