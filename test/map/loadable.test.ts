import { codec, createEngine, isLeft, LIMITS, orThrow } from 'tilemarch';
import { classic, createClassic, earn, hero } from 'tilemarch/classic';
import { count, not } from 'tilemarch/conditions';
import { adventure, defineOrder } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { like, scenarioOf, sketch } from './sketch';

const reloaded = (engine, table) => engine.hash(orThrow(engine.load(engine.save(table))));

const buy = (check) =>
  defineOrder({
    type: 'buy',
    fields: { what: codec.reference('resource'), from: codec.optional(codec.reference('player')) },
    candidates: () => [],
    check,
    apply: (world, { what }, seat) => earn(world, seat, { [what]: 1 }),
  });

test('an order with a misspelt reference is refused, with a suggestion', () => {
  const rules = createClassic({ orders: [buy(() => null)] });
  const game = sketch('R', { rules });
  const refusal = game.engine.act(game.table, 'red', { type: 'buy', what: 'wod' }).left;
  expect(refusal).toMatchObject({
    code: 'malformed-action',
    message: 'what: unknown resource "wod". Did you mean "wood"?',
  });
  expect(rules.refusal(game.view(), { type: 'buy', what: 'wod' })).toEqual(refusal);
  expect([
    game.refusal({ type: 'buy', what: 'wood', from: 'rde' }),
    game.refusal({ type: 'buy', what: 'wood', from: 'red' }),
  ]).toEqual(['malformed-action', null]);
});

test("an order's own refusal of an unknown name comes first, unless its check trips over the name", () => {
  const codeWith = (check) =>
    sketch('R', { rules: createClassic({ orders: [buy(check)] }) }).refusal({ type: 'buy', what: 'wod' });
  expect(codeWith(() => ({ code: 'not-sold', message: 'No.' }))).toBe('not-sold');
  expect(codeWith((chart, { what }) => chart.content.resources[what].mine && null)).toBe('malformed-action');
});

test('a save that is longer than any other input may be still loads', () => {
  const engine = createEngine(classic);
  const table = orThrow(engine.start(scenarioOf('R', { description: 'x'.repeat(LIMITS.bytes) })));
  expect(reloaded(engine, table)).toBe(engine.hash(table));
});

test('the deepest condition that starts also loads', () => {
  const engine = createEngine(classic);
  let [requires, deepest] = [count({ kind: 'hero' }), null];
  for (; ; requires = not(requires)) {
    const started = engine.start(scenarioOf('R S', { cast: { S: { kind: 'site', requires } } }));
    if (isLeft(started)) break;
    deepest = started.right;
  }
  expect(reloaded(engine, deepest)).toBe(engine.hash(deepest));
});

test('a hired hero has the default of a prop that was added to its kind', () => {
  const famous = { ...hero, props: { ...hero.props, fame: codec.withDefault(codec.amount, 3) } };
  const game = sketch('H', { rules: createClassic({ kinds: [famous] }) });
  game.act({ type: 'hire', town: 'H' });
  expect(reloaded(game.engine, game.table)).toBe(game.engine.hash(game.table));
});

test("an ability added to the battle's rules can be named by content, and saved in battle", () => {
  const { war } = classic.rules;
  const battle = {
    ...war.battle,
    abilities: { ...war.battle.abilities, swift: { modifiers: [{ stat: 'speed', add: 2 }] } },
  };
  const { creatures } = classic.rules.content;
  const game = sketch('R m', {
    rules: adventure({ ...classic.rules, war: { ...war, battle } }),
    cast: { m: like('m', { count: 200 }) },
    content: { creatures: { wolf: { ...creatures.wolf, abilities: ['swift'] } } },
  });
  game.move('R', 1, 0);
  expect(game.view().battle).not.toBeNull();
  expect(reloaded(game.engine, game.table)).toBe(game.engine.hash(game.table));
});
