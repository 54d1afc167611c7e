// The numbers are those that SXX's test maps state.
import { FACTIONS } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { troop } from '../../map/sketch';
import { heroOf, play, RICH, townOf } from './play';

const TIERS = [1, 2, 3, 4, 5, 6, 7];

/** How red's resources change by some play. */
const change = (game, act) => {
  const before = game.wealth();
  act();
  const changes = Object.entries(game.wealth()).map(([name, amount]) => [name, amount - (before[name] ?? 0)]);
  return Object.fromEntries(changes.filter(([, amount]) => amount !== 0));
};

const spent = (game, ...actions) =>
  Object.fromEntries(
    Object.entries(change(game, () => actions.forEach(game.act))).map(([name, amount]) => [name, -amount]),
  );

describe('the income of the first week', () => {
  const earned = (object) => {
    const game = play([object]);
    return change(game, () => game.until(7));
  };

  test.each([
    ['castle', [], { gold: 3000 }],
    ['castle', ['town-hall'], { gold: 6000 }],
    ['castle', ['city-hall'], { gold: 12_000 }],
    ['castle', ['capitol'], { gold: 24_000 }],
    ['castle', ['grail'], { gold: 33_000 }],
    ...['castle', 'necropolis', 'stronghold', 'fortress'].map((name) => [
      name,
      ['silo'],
      { wood: 6, ore: 6 },
    ]),
    ['rampart', ['silo'], { crystal: 6 }],
    ['tower', ['silo'], { gems: 6 }],
    ['inferno', ['silo'], { mercury: 6 }],
    ['conflux', ['silo'], { mercury: 6 }],
    ['dungeon', ['silo'], { sulfur: 6 }],
  ])('of a %s with %j is %j', (faction, buildings, income) =>
    expect(earned(townOf('H', faction, buildings))).toEqual({ gold: 3000, ...income }),
  );

  test.each([
    [{ artifacts: ['endless-purse-of-gold'] }, { gold: 3000 }],
    [{ artifacts: ['endless-bag-of-gold'] }, { gold: 4500 }],
    [{ artifacts: ['endless-sack-of-gold'] }, { gold: 6000 }],
    [{ artifacts: ['cornucopia'] }, { mercury: 30, sulfur: 30, crystal: 30, gems: 30 }],
    [{ artifacts: ['everflowing-crystal-cloak', 'ring-of-infinite-gems'] }, { crystal: 6, gems: 6 }],
    [{ artifacts: ['everpouring-vial-of-mercury', 'eversmoking-ring-of-sulfur'] }, { mercury: 6, sulfur: 6 }],
    [{ artifacts: ['inexhaustible-cart-of-lumber', 'inexhaustible-cart-of-ore'] }, { wood: 6, ore: 6 }],
    [{ secondary: { estates: 'advanced' } }, { gold: 1500 }],
    [{ identity: 'rissa' }, { mercury: 6 }],
    [{ identity: 'calid' }, { sulfur: 6 }],
    [{ identity: 'sephinroth' }, { crystal: 6 }],
    [{ identity: 'saurug' }, { gems: 6 }],
  ])('of a hero with %j is %j', (keys, income) => expect(earned(heroOf('R', keys))).toEqual(income));
});

test.each([
  ['castle', { gold: 10_540, gems: 1 }, { gold: 14_430, gems: 3 }],
  ['rampart', { gold: 9740, crystal: 1 }, { gold: 12_585, crystal: 2 }],
  ['tower', { gold: 9800, gems: 1 }, { gold: 15_080, gems: 2 }],
  ['inferno', { gold: 9750, mercury: 1 }, { gold: 13_430, mercury: 2 }],
  ['necropolis', undefined, { gold: 13_250, mercury: 1 }],
  ['dungeon', { gold: 10_390, sulfur: 1 }, { gold: 13_375, sulfur: 2 }],
  ['stronghold', { gold: 8550 }, { gold: 12_065, crystal: 1 }],
  ['fortress', { gold: 10_025 }, { gold: 13_120, sulfur: 1 }],
  ['conflux', { gold: 11_650 }, { gold: 14_100, mercury: 2 }],
])("a week of a %s's creatures costs %j, and upgraded %j", (faction, ...prices) => {
  for (const [stage, price] of prices.entries()) {
    if (price === undefined) continue;

    const buildings = TIERS.map((tier) => `upgrade-${tier}`);
    const game = play([townOf('H', faction, buildings)], { resources: RICH });
    const orders = game.props('H').stock.map((count, below) => {
      const creature = FACTIONS[faction].tiers[below][stage];
      return { type: 'recruit', from: 'H', to: 'H', creature, count };
    });
    expect(spent(game, ...orders)).toEqual(price);
  }
});

test.each([
  ['pikeman', { gold: 15 }],
  ['archer', { gold: 50 }],
  ['griffin', { gold: 40 }],
  ['cavalier', { gold: 200 }],
  ['angel', { gold: 2000, gems: 2 }],
])('a town upgrades a %s for %j', (creature, price) => {
  const buildings = TIERS.map((tier) => `upgrade-${tier}`);
  const game = play([townOf('H', 'castle', buildings, { army: [troop(1, creature)] })], { resources: RICH });
  expect(spent(game, { type: 'upgrade', object: 'H', slot: 0 })).toEqual(price);
});

test.each([
  ['legs', 2, 23],
  ['loins', 3, 18],
  ['torso', 4, 11],
  ['arms', 5, 8],
])('the %s of Legion bring tier %i to %i in the second week', (part, tier, stock) => {
  const wearer = heroOf('R', { artifacts: [`${part}-of-legion`] });
  const game = play([[townOf('H', 'castle', [`dwelling-${tier}`]), wearer]]);
  game.until(8);
  expect(game.props('H').stock[tier - 1]).toBe(stock);
});

test('all that adds to growth, with 144 dwellings, makes 341 pixies by the second week', () => {
  const game = play([
    [
      townOf('H', 'conflux', ['dwelling-1', 'horde-1', 'castle', 'grail']),
      heroOf('R', { artifacts: ['statue-of-legion'] }),
    ],
    Array(144).fill({ kind: 'dwelling', owner: 'red', creatures: ['pixie'] }),
  ]);
  game.until(8);
  expect(game.props('H').stock[0]).toBe(341);
});

test.each([
  ['tower', 'wall-of-knowledge', 'knowledge'],
  ['inferno', 'order-of-fire', 'power'],
  ['stronghold', 'hall-of-valhalla', 'attack'],
  ['fortress', 'cage-of-warlords', 'defence'],
])("a %s's %s gives a point of %s", (faction, building, skill) => {
  const skills = { attack: 1, defence: 1, power: 1, knowledge: 1 };
  const game = play([[townOf('H', faction, [building]), heroOf('R', { skills })]]);
  expect(game.props('R').skills).toEqual({ ...skills, [skill]: 2 });
});
