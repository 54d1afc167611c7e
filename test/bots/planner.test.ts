import { codec, createEngine, orThrow, playBots, seedDice } from 'tilemarch';
import { classic, classicPack, earn, notYours } from 'tilemarch/classic';
import { heroes3, heroes3Bot, heroes3Packs, solve } from 'tilemarch/heroes3';
import { compose, defineComponent, defineOrder, definePack, objectIn } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { guild } from '../../examples/addon/guild';
import { planningFor } from '../../src/bots/heroes3/planning';
import { sampleState } from '../../src/bots/planner/sample';

const legend = {
  '.': { terrain: 'grass' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
};
const at = (x, y = 0) => ({ x, y });
const gems = (atLeast) => [
  { when: { type: 'sum', property: 'resources.gems', of: { kind: 'player', owner: 'self' }, atLeast } },
];
const pile = (x) => ({ kind: 'pile', at: at(x), resource: 'gems', amount: 10 });
const hero = (more = {}) => ({ kind: 'hero', id: 'R', owner: 'red', at: at(0), ...more });
const mage = (spells, more = {}) =>
  hero({ identity: 'adela', spells, mana: 50, secondary: { wisdom: 'expert' }, ...more });

const scenario = (row, objects, more = {}) => ({
  legend,
  levels: [[row]],
  players: [{ name: 'red', human: true, resources: { gold: 0 } }],
  objects,
  victory: gems(10),
  ...more,
});

const start = (rules, written) => orThrow(createEngine(rules).start(written, { fog: false, seed: 1 }));

/** The actions of a bot in every seat, and the table at the end of the game or of some days. */
const played = (rules, written, strength = 'hard', days = 7) => {
  const engine = createEngine(rules);
  let table = start(rules, written);
  const actions = [];
  const bot = heroes3Bot(strength, rules);
  for (const step of playBots(engine, table, { red: bot, blue: bot })) {
    if (step.table.state.day > days) break;
    actions.push(step.action);
    table = step.table;
    expect(JSON.parse(JSON.stringify(step.memories))).toEqual(step.memories);
  }
  return { types: actions.map(({ type }) => type), actions, table, winners: table.state.outcome?.winners };
};

const puzzles = {
  'a jump over a wall': ['cast', scenario('..##..', [mage(['dimension-door']), pile(5)])],
  'a flight over a wall': ['cast', scenario('..##..', [mage(['fly']), pile(5)])],
  'a trade': [
    'trade',
    scenario(
      '...',
      [{ kind: 'town', owner: 'red', at: at(1), faction: 'castle', buildings: ['marketplace'] }],
      {
        players: [{ name: 'red', human: true, resources: { gold: 5000 } }],
        victory: gems(1),
        loss: [{ when: { type: 'day', atLeast: 2 } }],
      },
    ),
  ],
  'a boat': [
    'build-boat',
    scenario('..~~..', [hero({ at: at(1) }), { kind: 'shipyard', at: at(0), owner: 'red' }, pile(5)], {
      levels: [['..~~..', '..~~..']],
      players: [{ name: 'red', human: true, resources: { gold: 1000, wood: 10 } }],
    }),
  ],
};

describe.each(Object.entries(puzzles))('%s', (_, [order, written]) => {
  test('is solved, in a record that replays to the win', () => {
    const engine = createEngine(heroes3);
    const first = start(heroes3, written);
    const { won, commands, table, days } = solve(heroes3, first);
    expect(won).toBe(true);
    expect(commands.map(({ action }) => action.type)).toContain(order);

    const replayed = orThrow(engine.replay(engine.record(first, commands, table)));
    expect(replayed.verified).toBe(true);
    expect(replayed.table.state).toMatchObject({ day: days, outcome: { winners: ['red'] } });
    expect(solve(heroes3, first).commands).toEqual(commands);
  });

  test('is won by the hard bot from its view', () => {
    expect(played(heroes3, written)).toMatchObject({
      winners: ['red'],
      types: expect.arrayContaining([order]),
    });
  });
});

describe('solve', () => {
  test('tells a map with nothing more to try from a budget that ran out', () => {
    const walled = start(heroes3, scenario('..#..', [hero({ identity: 'orrin' }), pile(4)]));
    expect(solve(heroes3, walled)).toMatchObject({ won: false, days: null, exhausted: false, commands: [] });
    expect(solve(heroes3, walled, { nodes: 3 })).toMatchObject({ won: false, exhausted: true });
  });

  test('never ends a patrol', () => {
    const table = start(
      heroes3,
      scenario('.....', [hero({ identity: 'orrin', patrol: { radius: 1 } }), pile(4)]),
    );
    expect(solve(heroes3, table).won).toBe(false);
  });

  test('finds a hidden event and fights for it, by the classic rules too', () => {
    const event = { kind: 'site', at: at(3), hidden: true, guards: [{ creature: 'wolf', count: 2 }] };
    const gives = [{ type: 'resources', amounts: { gems: 10 } }];
    const written = scenario('.....', [
      hero({ army: [{ creature: 'spearman', count: 50 }] }),
      { ...event, gives },
    ]);
    expect(solve(classic, start(classic, written))).toMatchObject({ won: true, days: 1 });
  });

  test('names a seat that is not there', () => {
    expect(() => solve(heroes3, start(heroes3, puzzles['a trade'][1]), { seat: 'rde' })).toThrow(
      'no player "rde"',
    );
  });
});

test('a sampled state shows the seat its own objects as they are, and hides what the view hides', () => {
  const written = scenario('.......', [
    mage(['haste'], { artifacts: ['spell-book', 'centaurs-axe'] }),
    { kind: 'town', owner: 'red', at: at(2), faction: 'tower' },
    { kind: 'monster', id: 'M', at: at(4), creature: 'imp', count: 23 },
    { kind: 'event', at: at(6), gives: [] },
  ]);
  const view = createEngine(heroes3).view(start(heroes3, written), 'red').board;
  const { adviser } = planningFor(heroes3);
  const state = sampleState(heroes3.chart(view), seedDice(1, 'test'), { advice: adviser.all });
  const own = ({ objects }) => objects.filter(({ owner }) => owner === 'red');
  expect(own(heroes3.board.view(state, 'red'))).toEqual(own(view));
  expect(heroes3.board.view(state, 'red').objects).toHaveLength(view.objects.length);
  expect(objectIn(state, 'M').props.count).not.toBe(23);
});

describe.each(['normal', 'hard'])("the %s bot and a user's pack", (strength) => {
  const renown = defineComponent({
    name: 'renown',
    on: 'hero',
    props: { fame: codec.withDefault(codec.amount, 0) },
    show: (props, { owns }) => (owns ? props : null),
  });
  const feast = defineOrder({
    type: 'feast',
    fields: { hero: codec.text },
    candidates: (chart) =>
      chart.select({ kind: 'hero', owner: 'self' }).map(({ id }) => ({ type: 'feast', hero: id })),
    check: (chart, { hero: id }) => (renown.seen(chart.object(id))?.fame === 0 ? null : notYours('hero')),
    apply: (world, { hero: id }, seat) =>
      renown.update(earn(world, seat, { gold: -100 }), { id }, { fame: 1 }),
  });
  const feasts = (advice, base = [classicPack]) => {
    const fame = definePack({ name: 'fame', version: 1, components: [renown], orders: [feast], advice });
    const written = scenario('..', [hero()], { players: [{ name: 'red', resources: { gold: 500 } }] });
    return played(compose({ name: 'famous', packs: [...base, fame] }), written, strength, 1).types.includes(
      'feast',
    );
  };

  test('gives an order when its worth beats its price, or when advice lists it', () => {
    expect(feasts([])).toBe(false);
    expect(feasts([{ worth: { 'renown.fame': 50 } }])).toBe(false);
    expect(feasts([{ worth: { 'renown.fame': 300 } }])).toBe(true);
    expect(feasts([{ worth: { 'renown.fame': 300 } }], heroes3Packs)).toBe(true);
    expect(feasts([{ worth: { 'renown.fame': 300 }, orders: { feast: 'never' } }])).toBe(false);
    expect(feasts([{ orders: { feast: { now: feast.candidates } } }])).toBe(true);
  });

  test("sells to the add-on's guild to reach a sum of gold", () => {
    const written = scenario('..', [hero()], {
      players: [{ name: 'red', resources: { gold: 0, wood: 5 } }],
      victory: [
        {
          when: {
            type: 'sum',
            property: 'resources.gold',
            of: { kind: 'player', owner: 'self' },
            atLeast: 400,
          },
        },
      ],
    });
    const rules = compose({ name: 'addon', packs: [classicPack, guild] });
    expect(played(rules, written, strength)).toMatchObject({
      winners: ['red'],
      types: Array(4).fill('sell'),
    });
  });
});
