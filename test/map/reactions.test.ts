import { codec, grantedBy, message, orThrow, refusal, showExplanation } from 'tilemarch';
import { addResources, classicPack, dailyIncome, earn, incomeHook, victory } from 'tilemarch/classic';
import { count } from 'tilemarch/conditions';
import {
  addStatus,
  give,
  announce,
  compose,
  conceal,
  defineEvent,
  definePack,
  definePrompt,
  enqueue,
  explainStat,
  objectIn,
  on,
  revealCells,
  statOf,
  statusesOf,
  stepHook,
} from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { at, like, sketch, troop } from './sketch';

const withPacks = (...packs) =>
  compose({
    name: 'mine',
    packs: [
      classicPack,
      ...packs.map((parts, at) => definePack({ name: `pack ${at}`, version: 1, ...parts })),
    ],
  });
const say = (word) => (world) => announce(world, 'everyone', word, null);
const said = (game) => game.step.events.flatMap(({ type, name }) => (type === 'announced' ? [name] : []));

/** Plays on from a save after every action, which must change nothing. */
const reloading = (drawing, options) => {
  const game = sketch(drawing, {
    ...options,
    between: (table) => orThrow(game.engine.load(game.engine.save(table))),
  });
  return game;
};

describe('triggers', () => {
  test('answer events oldest first, by priority and then by pack, and then what they caused', () => {
    const rules = withPacks(
      {
        triggers: [
          on('erased', say('first pack')),
          on('announced', (world, { name }) => (name === 'visit' ? say('echo')(world) : world)),
        ],
      },
      {
        triggers: [
          on('erased', say('second pack')),
          on('erased', say('urgent'), { priority: -1 }),
          on('visited', say('visit')),
        ],
      },
    );
    const game = sketch('R $', { rules });
    game.move('R', 1, 0);
    expect(said(game)).toEqual(['visit', 'urgent', 'first pack', 'second pack', 'echo']);
  });

  test('of a day run before its income or after, and before its goals are judged', () => {
    const gold = (world) =>
      announce(world, 'everyone', String(objectIn(world, 'red').props.resources.gold), null);
    const bounty = (world, { day }) => earn(world, 'red', { gems: day === 2 ? 90 : 0 });
    const rules = withPacks({
      triggers: [
        on('day-started', gold),
        on('day-started', gold, { priority: -1 }),
        on('day-started', bounty),
      ],
    });
    const game = sketch('H', { rules, victory: [victory.accumulateResource('gems', 100)] });
    game.endTurn();
    expect([said(game), game.outcome().winners]).toEqual([['20000', '20500'], ['red']]);
  });

  test('that never stop are a fault of the rules', () => {
    const game = sketch('R $', {
      rules: withPacks({ triggers: [on('erased', say('again')), on('announced', say('again'))] }),
    });
    expect(() => game.move('R', 1, 0)).toThrow('Triggers keep answering "announced" events');
  });

  test("answer another pack's own event, of which only its audience is told", () => {
    const rang = defineEvent({ type: 'rang', fields: { by: codec.text }, visibleTo: ({ by }) => [by] });
    const rules = withPacks(
      { events: [rang], triggers: [on('erased', (world, { by }) => rang.emit(world, { by }))] },
      { triggers: [rang.on((world, { by }) => earn(world, by, { wood: 1 }))] },
    );
    const game = sketch('R $ B', { rules });
    expect(game.move('R', 1, 0)).toContain('red resources.wood +1');
    expect(['red', 'blue'].map((seat) => game.engine.eventsFor(game.step, seat).filter(rang.is))).toEqual([
      [{ type: 'rang', by: 'red' }],
      [],
    ]);
  });
});

describe('prompts', () => {
  const gift = definePrompt({
    name: 'gift',
    fields: { goods: codec.list(codec.reference('resource')) },
    title: () => message('gift.title', 'Pick a gift.'),
    options: (_world, { goods }) =>
      goods.map((resource) => message('gift.option', `Take ${resource}`, { resource })),
    resolve: (world, { goods }, option, seat) => earn(world, seat, { [goods[option]]: 1 }),
  });
  const offering = (type, ...offers) =>
    withPacks({
      prompts: [gift],
      triggers: [
        on(type, (start) =>
          offers.reduce((world, [seat, ...goods]) => enqueue(world, seat, gift, { goods }), start),
        ),
      ],
    });

  test('are put to any seat in order, and one with no option is dropped', () => {
    const game = reloading('R $ B', {
      rules: offering('erased', ['blue', 'wood', 'ore'], ['blue'], ['red', 'gems']),
    });
    game.move('R', 1, 0);
    expect([game.seat(), game.view('red').choice, game.view('blue').choice]).toEqual([
      'blue',
      null,
      ['Take wood', 'Take ore'],
    ]);
    expect(game.view('blue').question).toMatchObject({
      name: 'gift',
      title: { key: 'gift.title' },
      options: [{ args: { resource: 'wood' } }, {}],
    });
    expect([game.refusal({ type: 'end-turn' }), game.refusal({ type: 'choose', option: 2 })]).toEqual([
      'must-choose',
      'no-choice',
    ]);

    expect(game.act({ type: 'choose', option: 1 })).toEqual(['blue resources.ore +1']);
    expect(game.act({ type: 'choose', option: 0 })).toEqual(['red resources.gems +1']);
    expect([game.seat(), game.view().question]).toEqual(['red', undefined]);
  });

  test('that follow a battle are answered before its visit goes on', () => {
    const game = reloading('R M', {
      rules: offering('battle-ended', ['red', 'ore']),
      cast: { M: like('M', { id: 'M', army: [troop(1)] }) },
    });
    game.move('R', 1, 0);
    expect(game.fight()).not.toContain('red owns M');
    expect(game.act({ type: 'choose', option: 0 })).toEqual(['red resources.ore +1', 'red owns M']);
  });

  test('of a seat that resigns are dropped, and play goes on', () => {
    const game = sketch('R $ B T', { rules: offering('visited', ['blue', 'ore']) });
    game.move('R', 1, 0);
    const { table } = orThrow(game.engine.tableAct(game.table, { type: 'concede', seat: 'blue' }));
    expect(game.engine.toAct(table)).toEqual(['red']);
  });
});

describe('modifiers on the map', () => {
  const banner = {
    on: ['town'],
    reachesPlayer: true,
    modifiers: () =>
      grantedBy('building:banner', [
        { stat: 'attack', add: 3, scope: 'player' },
        { stat: 'attack', add: 50 },
      ]),
  };
  const boots = {
    on: ['hero'],
    modifiers: () => grantedBy('skill:logistics', [{ stat: 'movement', percent: 100 }]),
  };

  test('reach a hero from its own sources and from its owner, and explain themselves', () => {
    const game = sketch('R H B', {
      rules: withPacks({ sources: [banner, boots] }),
      cast: { R: like('R', { artifacts: ['iron-blade'] }) },
    });
    expect(showExplanation(explainStat(game.chart(), game.object('R'), 'attack'))).toBe(
      'attack 6 = 1 + 2 (iron-blade) + 3 (banner)',
    );
    expect(statOf(game.chart('blue'), game.object('B', 'blue'), 'attack')).toBe(1);
    expect(game.object('R').movement).toBe(2 * sketch('R').object('R').movement);
  });

  test('of a misspelt stat are reported, and so is a question about one', () => {
    const game = sketch('R', { rules: withPacks() });
    expect(() => statOf(game.chart(), game.object('R'), 'atack')).toThrow(
      'No pack lists the stat "atack". Did you mean "attack"?',
    );
    expect(() =>
      sketch('R', { rules: withPacks({ sources: [{ on: ['hero'], modifiers: () => [{ stat: 'lick' }] }] }) }),
    ).toThrow('"lick". Did you mean "luck"?');
  });

  test('of a status last until its day or its battle, and it removes those that it cancels', () => {
    const statuses = {
      glad: { modifiers: [{ stat: 'morale', perLevel: 1 }], cancels: ['sad'] },
      sad: {},
      lucky: {},
    };
    const laid = [
      ['sad', 'never'],
      ['glad', { day: 3 }],
      ['lucky', 'battle-end'],
    ].map(([name, until]) => ({ name, source: '', level: 2, until }));
    const lay = (start, { day }) =>
      day === 1
        ? laid.reduce((world, status) => addStatus(world, objectIn(world, 'R'), status), start)
        : start;
    const game = reloading('H R . m', { rules: withPacks({ statuses, triggers: [on('day-started', lay)] }) });
    const now = () => [
      statusesOf(game.object('R')).map(({ name }) => name),
      statOf(game.chart(), game.object('R'), 'morale'),
    ];

    expect(now()).toEqual([['glad', 'lucky'], 2]);
    game.move('R', 2, 0);
    game.fight();
    game.until(2);
    expect(now()).toEqual([['glad'], 2]);
    game.until(3);
    expect([now(), game.object('R').components]).toEqual([[[], 0], undefined]);
  });
});

test("the income that is forecast is the income that is paid, with every pack's part", () => {
  const estates = incomeHook.handle((income, { holder }) =>
    holder.kind === 'hero' ? addResources(income, { gold: 250 }) : income,
  );
  const game = sketch('R H', { rules: withPacks({ hooks: [estates] }) });
  expect(dailyIncome(game.chart())).toEqual({ gold: 750 });
  game.endTurn();
  expect(game.object('red').props.resources.gold).toBe(20_750);
});

test('steps, routes and legal actions obey the step hook', () => {
  const taboo = stepHook.handle((stride, { to }) =>
    to.x === 1 && to.y === 0 ? refusal('taboo', 'Not there.') : stride,
  );
  const game = sketch('R . .\n. . .', { rules: withPacks({ hooks: [taboo] }) });
  expect(game.refusal({ type: 'move', hero: 'R', to: at(1, 0) })).toBe('taboo');
  expect(orThrow(game.chart().route('R', at(2, 0))).steps.map((step) => step.at)).toEqual([
    at(1, 1),
    at(2, 0),
  ]);
  expect(game.engine.legal(game.table, 'red')).not.toContainEqual({ type: 'move', hero: 'R', to: at(1, 0) });
});

test('fog can be lifted from single cells, and brought back where nothing sees', () => {
  const fog = (world, { day }) =>
    day === 1 ? revealCells(world, 'red', [at(8, 0)]) : conceal(world, 'red', at(4, 0), 9);
  const game = sketch('H . . . . . . . $ .', {
    fog: true,
    rules: withPacks({ triggers: [on('day-started', fog)] }),
  });
  const seen = () => [
    game
      .view()
      .cells[0][0].map((cell) => (cell ? '.' : '?'))
      .join(''),
    game.chart().objectsAt(at(8, 0)).length,
  ];
  expect(seen()).toEqual(['......??.?', 1]);
  game.endTurn();
  expect(seen()).toEqual(['......????', 0]);
});

describe("a scenario's event", () => {
  const keepFalls = count({ id: 'K', owner: 'self' });
  const relief = { kind: 'hero', owner: 'blue', at: { x: 3, y: 0 }, tags: ['relief'] };
  const cast = { M: like('M', { id: 'M' }), $: like('$', { id: '$' }) };

  test('waits for its condition, then spawns, hands over and removes, once', () => {
    const gives = [
      { type: 'spawn', object: relief },
      { type: 'capture', object: 'M' },
      { type: 'remove', object: '$' },
    ];
    const game = reloading('R K . B . M $', {
      cast,
      events: [{ when: keepFalls, for: { players: ['red'] }, gives }],
    });
    const reliefs = () =>
      game
        .chart()
        .select({ tag: 'relief' })
        .map(({ owner, at }) => [owner, Math.abs(at.x - 3)]);
    expect(reliefs()).toEqual([]);
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'red owns K', 'red owns M', '$ is gone']);
    game.until(3);
    expect(reliefs()).toEqual([['blue', 1]]);
  });

  test('happens to the first who meets it, or to each, and not before its day', () => {
    const event = {
      day: 2,
      when: count({ kind: 'hero', owner: 'self' }),
      gives: [{ type: 'resources', amounts: { wood: 1 } }],
    };
    const lines = (more) => sketch('R B', { events: [{ ...event, ...more }] }).until(4);
    expect([lines({}), lines({ once: 'player' })]).toEqual([
      ['red resources.wood +1'],
      ['red resources.wood +1', 'blue resources.wood +1'],
    ]);
  });
});

test('goals, choices, eliminations and endings carry a key and arguments, also after a load', () => {
  const goal = victory.accumulateResource('gold', 20_001);
  const game = reloading('R C B T', { cast: { C: { kind: 'chest' } }, victory: [goal] });
  expect(game.chart().questLog().victory.at(-1)).toMatchObject({
    key: 'goal',
    args: { condition: goal.when },
  });

  const conceded = orThrow(game.engine.tableAct(game.table, { type: 'concede', seat: 'tan' }));
  expect(conceded.events).toContainEqual({
    type: 'eliminated',
    player: 'tan',
    reason: 'resigned',
    key: 'ending.resigned',
    args: {},
  });

  game.move('R', 1, 0);
  expect(game.view().question.options[0]).toMatchObject({
    key: 'site.option',
    args: { gives: [{ type: 'resources' }] },
  });
  game.act({ type: 'choose', option: 0 });
  expect(game.outcome()).toMatchObject({
    reason: 'you have 20001 gold',
    key: 'ending.victory',
    args: { condition: goal.when },
  });
});

test('an effect that is made by code has the defaults of one that is written', () => {
  const loot = on('erased', (world) =>
    give(world, [{ type: 'artifact', artifact: 'iron-blade' }], { player: 'red', object: 'R' }),
  );
  expect(sketch('R $', { rules: withPacks({ triggers: [loot] }) }).move('R', 1, 0)).toContain(
    'R artifacts.iron-blade +1',
  );
});
