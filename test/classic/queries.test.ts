import fc from 'fast-check';
import { createEngine, isLeft, orThrow } from 'tilemarch';
import {
  classic,
  type ClassicOrder,
  companionsOf,
  creatureOf,
  dailyIncome,
  promotionOf,
} from 'tilemarch/classic';
import { expect, test } from 'vitest';

const at = (x: number) => ({ x, y: 0 });
const buildings = ['village-hall', 'fort', 'silo', 'dwelling-1', 'upgrade-1'];
const army = [{ creature: 'spearman', count: 5 }];

const engine = createEngine(classic);
const table = orThrow(
  engine.start({
    legend: { '.': { terrain: 'grass' } },
    levels: [['........']],
    players: [{ name: 'red', faction: 'vale', resources: { gold: 1200, wood: 5 } }],
    content: { factions: { vale: { tiers: [['spearman', 'warden']], silo: { wood: 1, ore: 1 } } } },
    objects: [
      { kind: 'town', id: 'keep', at: at(0), owner: 'red', buildings },
      { kind: 'hero', id: 'home', at: at(0), owner: 'red', army },
      { kind: 'hero', id: 'away', at: at(7), owner: 'red', army },
      { kind: 'mine', at: at(2), owner: 'red', resource: 'wood' },
      { kind: 'mine', at: at(3), owner: 'red', resource: 'gold' },
      { kind: 'mine', at: at(4), resource: 'gems' },
    ],
  }),
);
const view = engine.view(table, 'red').board;
const chart = classic.chart(view);

test('the refusal of an order is the one that acting gives', () => {
  const id = fc.constantFrom('keep', 'home', 'away', 'nothing');
  const count = fc.integer({ min: -1, max: 25 });
  const building = fc.constantFrom('palace', ...Object.keys(view.content.buildings));
  const orders: fc.Arbitrary<ClassicOrder> = fc.oneof(
    fc.record({ type: fc.constant('build'), town: id, building }),
    fc.record({ type: fc.constant('hire'), town: id }),
    fc.record({ type: fc.constant('upgrade'), object: id, slot: count }),
    fc.record({ type: fc.constant('recruit'), from: id, to: id, creature: fc.constant('spearman'), count }),
  );
  fc.assert(
    fc.property(orders, (order) => {
      const step = engine.act(table, 'red', order);
      expect(classic.refusal(view, order)).toEqual(isLeft(step) ? step.left : null);
    }),
    { numRuns: 400 },
  );
});

test('what is no order is refused as malformed', () => {
  expect(classic.refusal(view, { type: 'dance' } as never)?.code).toBe('malformed-action');
});

test('the daily income is what the next day brings', () => {
  const { events } = orThrow(engine.act(table, 'red', { type: 'end-turn' }));
  const earned: Record<string, number> = {};
  for (const event of events) {
    if (event.type !== 'changed') continue;
    const name = event.property.replace('resources.', '');
    earned[name] = (earned[name] ?? 0) + event.amount;
  }
  expect(earned).toEqual({ gold: 1500, wood: 3, ore: 1 });
  expect(dailyIncome(chart)).toEqual(earned);
});

test('only a hero in the town is its companion, and is offered its upgrades', () => {
  expect(companionsOf(chart, chart.object('keep')!).map(({ id }) => id)).toEqual(['home']);
  expect(promotionOf(chart, chart.object('home')!, 'spearman')).toEqual({
    to: 'warden',
    cost: { gold: 260 },
  });
  expect(promotionOf(chart, chart.object('away')!, 'spearman')).toBeUndefined();
});

test('a dwelling offers the creature of its tier, and a fort none', () => {
  const offered = (name: string) => creatureOf(view.content, 'vale', view.content.buildings[name]!);
  expect(['dwelling-1', 'upgrade-1', 'fort'].map(offered)).toEqual(['spearman', 'warden', undefined]);
});
