import fc from 'fast-check';
import { createEngine, isLeft, orThrow, showExplanation } from 'tilemarch';
import { explainStack } from 'tilemarch/battle';
import { classicPack } from 'tilemarch/classic';
import { compose, definePack, definePrompt, enqueue, objectsIn, on } from 'tilemarch/map';
import { arbitraryScenario, checkRuleset } from 'tilemarch/testing';
import { describe, expect, test } from 'vitest';
import { guild } from './guild';
import { sorcery, spellbook } from './sorcery';

const rulesOf = (...packs) => compose({ name: 'addon', packs: [classicPack, ...packs] });

const hero = (id, owner, x, more) => ({
  kind: 'hero',
  id,
  owner,
  at: { x, y: 0 },
  faction: 'vale',
  army: [{ creature: 'spearman', count: 20 }],
  ...more,
});

/** A game that is saved and loaded after every action. Red has a teacher to its west and blue to its east. */
const play = (rules, red = {}) => {
  const engine = createEngine(rules);
  let table = orThrow(
    engine.start({
      legend: { '.': { terrain: 'sand' } },
      levels: [['...']],
      players: [{ name: 'red', human: true }, { name: 'blue' }],
      objects: [
        { kind: 'site', at: { x: 0, y: 0 }, entry: 'beside', gives: [{ type: 'experience', amount: 1000 }] },
        hero('R', 'red', 1, { skills: { attack: 2 }, ...red }),
        hero('B', 'blue', 2),
      ],
    }),
  );
  const act = (action) => {
    const step = engine.act(table, engine.toAct(table)[0], action);
    if (isLeft(step)) return step.left.code;

    table = orThrow(engine.load(engine.save(step.right.table)));
    expect(engine.hash(table)).toBe(engine.hash(step.right.table));
    return engine.eventsFor(step.right, 'red');
  };
  const view = (seat = 'red') => engine.view(table, seat).board;
  return {
    act,
    view,
    go: (x) => act({ type: 'move', hero: 'R', to: { x, y: 0 } }),
    own: () => rules.chart(view()).object('R').components,
  };
};

const cast = (spell) => ({ type: 'cast', spell, target: 'A0' });

describe.each([
  ['alone', [sorcery]],
  ['with the guild', [guild, sorcery]],
])('sorcery %s', (_, packs) => {
  const rules = rulesOf(...packs);

  test('bloodlust raises attack for two rounds, and is paid for in secret', () => {
    const { act, go, view, own } = play(rules, { artifacts: ['iron-blade'] });
    const attack = () =>
      showExplanation(explainStack(rules.rules.war.battle, view().battle, view().battle.stacks[0], 'attack'));
    go(2);
    act(cast('bloodlust'));
    expect(attack()).toBe('attack 13 = 4 + 2 (hero) + 2 (iron-blade) + 5 (bloodlust)');
    expect(act(cast('bloodlust'))).toBe('cast-already');
    expect(JSON.stringify(view('blue').battle).match(/"mana":\d+/g)).not.toContain('"mana":6');

    while (view().battle.round < 3) act({ type: 'defend' });
    expect(attack()).toBe('attack 8 = 4 + 2 (hero) + 2 (iron-blade)');
    while (view().battle) act({ type: view().acting ? 'defend' : 'retreat' });
    expect(own().spellbook.mana).toBe(6);
  });

  test('wolves come when they are called, and a cast that cannot be paid for is refused', () => {
    const { act, go, view } = play(rules, { spellbook: { mana: 7 } });
    go(2);
    act(cast('call-wolves'));
    expect(view().battle.stacks.filter(({ creature }) => creature === 'wolf')).toMatchObject([
      { side: 'attacker', count: 3 },
    ]);
    while (view().battle.round < 2 || !view().acting) act({ type: 'defend' });
    expect(act(cast('bloodlust'))).toBe('no-mana');
  });
});

test.each([
  ['alone', [guild]],
  ['with sorcery', [sorcery, guild]],
])('the guild %s lets a hero pick a talent, which improves its trade', (_, packs) => {
  const { act, go, view } = play(rulesOf(...packs));
  const sale = () => act({ type: 'sell', hero: 'R', resource: 'wood', count: 2 }).at(-1).gold;
  expect(sale()).toBe(200);
  go(0);
  expect(view().choice).toEqual(['Learn haggling', 'Learn lore', 'Learn marksman']);
  act({ type: 'choose', option: 0 });
  expect(sale()).toBe(300);
  expect(act({ type: 'sell', hero: 'B', resource: 'wood', count: 1 })).toBe('not-your-hero');
});

test('a talent strengthens a spell of the other pack, and the enemy does not see it', () => {
  const { act, go, view } = play(rulesOf(sorcery, guild), { training: { talents: ['lore'] } });
  go(2);
  expect(JSON.stringify(view('blue').battle)).not.toContain('lore');
  act(cast('call-wolves'));
  expect(view().battle.stacks.find(({ creature }) => creature === 'wolf').count).toBe(5);
});

const scenario = arbitraryScenario({
  side: 4,
  defaultIds: true,
  objects: fc.constant({ kind: 'site', gives: [{ type: 'experience', amount: 1000 }] }),
});

test.each([
  ['sorcery', [sorcery]],
  ['the guild', [guild]],
  ['both', [sorcery, guild]],
])('%s keeps every law of a ruleset', (_, packs) => {
  expect(() => checkRuleset(rulesOf(...packs), { scenario, games: 2, actions: 15 })).not.toThrow();
});

test("a prompt that tells of an enemy's mana breaks the law of secrecy", () => {
  const spy = definePrompt({
    name: 'spy',
    fields: {},
    options: (world, _, seat) =>
      objectsIn(world, { kind: 'hero', owner: 'enemy' }, seat).map((other) => ({
        key: 'spy',
        args: {},
        text: `${spellbook.get(other).mana} mana`,
      })),
    resolve: (world) => world,
  });
  const spying = definePack({
    name: 'spying',
    version: 1,
    prompts: [spy],
    triggers: [on('turn-started', (world, { player }) => enqueue(world, player, spy, {}))],
  });
  const duel = {
    legend: { '.': { terrain: 'sand' } },
    levels: [['..']],
    players: [{ name: 'red' }, { name: 'blue' }],
    objects: [hero('R', 'red', 0), hero('B', 'blue', 1)],
  };
  expect(() =>
    checkRuleset(rulesOf(sorcery, spying), { scenario: fc.constant(duel), games: 4, actions: 2 }),
  ).toThrow('break the law "secrecy"');
});
