import { classicPack } from 'tilemarch/classic';
import { exchangeRate, marketsPack } from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { sketch, troop } from '../../map/sketch';
import { heroOf, play, RICH, townOf } from './play';

const NECKLACE = 'necklace-of-ocean-guidance';
const markets = (count) =>
  Array.from({ length: count }, (_, at) => townOf(`M${at}`, 'castle', ['marketplace']));
const inShop = (kind, keys, options, stock) =>
  play([[{ kind, id: 'S', ...stock }, heroOf('R', keys)]], options);

describe('marketplaces', () => {
  test.each([
    [1, 25, 50, 10, 5, 20, 2500, 5000],
    [2, 37, 75, 7, 3, 13, 1667, 3333],
    [3, 50, 100, 5, 3, 10, 1250, 2500],
    [4, 62, 125, 4, 2, 8, 1000, 2000],
    [5, 75, 150, 3, 2, 7, 833, 1667],
    [6, 88, 175, 3, 1, 6, 714, 1429],
    [7, 100, 200, 3, 1, 5, 625, 1250],
    [8, 112, 225, 2, 1, 4, 556, 1111],
    [10, 125, 250, 2, 1, 4, 500, 1000],
  ])('the rates of %i', (count, ...rates) => {
    const chart = play(markets(count)).chart();
    const pairs = ['wood gold', 'gems gold', 'wood ore', 'gems wood', 'wood gems', 'gold ore', 'gold sulfur'];
    const lots = pairs.map((pair) => exchangeRate(chart, ...pair.split(' ')));
    expect(lots.map(({ give, get }) => give * get)).toEqual(rates);
  });

  test('they work with the classic rules alone', () => {
    const game = sketch('H K', { rules: compose({ name: 'traders', packs: [classicPack, marketsPack] }) });
    const sale = { type: 'trade', give: 'wood', get: 'gold', lots: 10 };
    expect(game.refusal(sale)).toBe('no-market');
    game.act({ type: 'build', town: 'H', building: 'marketplace' });
    expect(game.act(sale)).toEqual(['red resources.wood -10', 'red resources.gold +250']);
    expect(game.engine.legal(game.table, 'red')).toContainEqual({ ...sale, lots: 5 });
  });

  test('a trading post has the rates of five, for as long as a hero is there', () => {
    const game = inShop('trading-post', {}, { resources: { gold: 1666 } });
    const purchase = { type: 'trade', give: 'gold', get: 'gems', lots: 1 };
    expect(game.why(purchase).args).toEqual({ shortfall: { gold: 1 } });
    expect(game.refusal({ ...purchase, get: 'gold' })).toBe('no-exchange');
    game.move('R', 0, 1);
    expect(game.refusal(purchase)).toBe('no-market');
  });

  test('a gift goes to any other player', () => {
    const game = play(markets(1), { resources: { gems: 5 } });
    const gift = { type: 'send', to: 'blue', resource: 'gems', amount: 3 };
    expect(game.refusal({ ...gift, to: 'red' })).toBe('no-recipient');
    game.act(gift);
    expect([game.wealth().gems, game.wealth('blue').gems, game.refusal(gift)]).toEqual([
      2,
      7,
      'cannot-afford',
    ]);
  });
});

describe('artifacts', () => {
  const merchant = (count, keys) =>
    play([[townOf('H', 'tower', ['artifact-merchants']), heroOf('R', keys)], ...markets(count)], {
      resources: RICH,
      merchants: { artifacts: [NECKLACE] },
    });

  test.each([
    [1, 'gold', 50_000, 2000],
    [1, 'gems', 200, 4],
    [1, 'wood', 400, 8],
    [2, 'gems', 160, 5],
    [2, 'wood', 320, 10],
    [2, 'gold', 40_000, 2500],
    [9, 'gold', 16_667, 6000],
    [9, 'gems', 67, 12],
    [9, 'wood', 133, 24],
  ])('with %i markets a necklace costs %s %i and fetches %i', (count, resource, price, offer) => {
    const game = merchant(count);
    const purchase = { type: 'buy-artifact', hero: 'R', artifact: NECKLACE, pay: resource };
    expect(game.act(purchase)).toContain(`red resources.${resource} -${price}`);
    expect(game.refusal(purchase)).toBe('not-sold');
    expect(game.act({ type: 'sell-artifact', hero: 'R', artifact: NECKLACE, get: resource })).toContain(
      `red resources.${resource} +${offer}`,
    );
  });

  test('merchants take no book, show their stock only to their patrons, and restock each month', () => {
    const game = merchant(1, { artifacts: ['spell-book'] });
    expect(game.refusal({ type: 'sell-artifact', hero: 'R', artifact: 'spell-book' })).toBe('not-wanted');
    expect(game.view('blue').components.merchants).toBeUndefined();
    game.until(29);
    expect(game.view().components.merchants.artifacts).toHaveLength(7);
  });

  test('a black market sells at the rates of five markets, and buys nothing', () => {
    const game = inShop('black-market', {}, { resources: RICH }, { artifacts: [NECKLACE] });
    expect(game.part('S', 'services', 'blue')).toBeUndefined();
    expect(game.act({ type: 'buy-artifact', hero: 'R', artifact: NECKLACE })).toContain(
      'red resources.gold -25000',
    );
    expect(game.refusal({ type: 'sell-artifact', hero: 'R', artifact: NECKLACE })).toBe('no-service');
    expect(game.part('S', 'services').artifacts).toEqual([]);
  });

  test('a blacksmith sells one machine, and a factory all three', () => {
    const buy = (artifact) => ({ type: 'buy-artifact', hero: 'R', artifact });
    const game = play([[townOf('H', 'rampart', ['blacksmith']), heroOf('R')]], { resources: RICH });
    expect(game.act(buy('first-aid-tent'))).toContain('red resources.gold -750');
    expect([buy('first-aid-tent'), buy('ballista')].map((it) => game.refusal(it))).toEqual([
      'has-one',
      'not-sold',
    ]);
    expect(inShop('war-machine-factory', {}, { resources: RICH }).act(buy('ballista'))).toContain(
      'red resources.gold -2500',
    );
  });
});

describe('creatures', () => {
  const army = [troop(1, 'archangel'), troop(190, 'pikeman')];

  test.each([
    [1, 0, 'gold', 1, 1500],
    [1, 0, 'wood', 1, 6],
    [1, 1, 'gems', 28, 1],
    [2, 0, 'gems', 1, 4],
    [2, 0, 'wood', 1, 9],
    [2, 1, 'gems', 19, 1],
    [8, 0, 'gold', 1, 5000],
  ])('with %i markets freelancers take slot %i for %s: %i for %i', (count, slot, get, given, got) => {
    const game = play([
      [townOf('H', 'stronghold', ['freelancers-guild']), heroOf('R', { army })],
      ...markets(count),
    ]);
    expect(game.act({ type: 'sell-creatures', hero: 'R', slot, get, lots: 1 })).toEqual([
      `R army.${army[slot].creature} -${given}`,
      `red resources.${get} +${got}`,
    ]);
  });

  test('a hero keeps its last creature', () => {
    const sale = { type: 'sell-creatures', hero: 'R', slot: 0, get: 'gold', lots: 10 };
    expect(inShop('freelancers-guild').why(sale).args).toEqual({ spare: 9 });
  });

  test.each([
    ['pikeman', 'halberdier', 0],
    ['archer', 'marksman', 12],
    ['griffin', 'royal-griffin', 20],
    ['swordsman', 'crusader', 75],
    ['monk', 'zealot', 50],
  ])('a hill fort makes a %s a %s for %i gold', (creature, better, gold) => {
    const game = inShop('hill-fort', { army: [troop(1, creature)] }, { resources: { gold } });
    const upgrade = { type: 'upgrade', object: 'R', slot: 0 };
    expect(game.engine.legal(game.table, 'red')).toContainEqual(upgrade);
    game.act(upgrade);
    expect([game.props('R').army, game.wealth().gold]).toEqual([[troop(1, better)], 0]);
  });

  test('a transformer makes skeletons, and bone dragons of great beasts', () => {
    const H = townOf('H', 'necropolis', ['skeleton-transformer'], { army: [troop(2, 'hydra')] });
    const game = play([[H, heroOf('R')]]);
    for (const object of ['H', 'R']) game.act({ type: 'transform', object, slot: 0 });
    expect([game.props('H').army, game.props('R').army]).toEqual([
      [troop(2, 'bone-dragon')],
      [troop(10, 'skeleton')],
    ]);
  });
});

describe('learning', () => {
  test.each([
    ['orrin', 3000, 'wrong-alignment'],
    ['sandro', 'wrong-alignment', 90],
    ['luna', 3000, 90],
  ])('at an altar %s gets %s for an artifact and %s for creatures', (identity, ...expected) => {
    const offerings = [
      { type: 'sacrifice-artifact', hero: 'R', artifact: NECKLACE },
      { type: 'sacrifice-creatures', hero: 'R', slot: 0, count: 9 },
    ];
    const outcomes = offerings.map((offering) => {
      const game = inShop('altar-of-sacrifice', { identity, experience: 0, backpack: [NECKLACE] });
      const refused = game.refusal(offering);
      if (refused === null) game.act(offering);
      return refused ?? game.props('R').experience;
    });
    expect(outcomes).toEqual(expected);
  });

  test("a university teaches new skills that suit the hero's class", () => {
    const game = inShop(
      'university',
      {},
      { resources: { gold: 2000 } },
      { skills: ['wisdom', 'necromancy', 'archery'] },
    );
    const study = (skill) => ({ type: 'study', hero: 'R', skill });
    expect(['necromancy', 'archery', 'luck'].map((skill) => game.refusal(study(skill)))).toEqual([
      'cannot-learn',
      'already-known',
      'not-taught',
    ]);
    game.act(study('wisdom'));
    expect([game.part('R', 'career').secondary.wisdom, game.wealth().gold]).toEqual(['basic', 0]);
    expect(new Set(inShop('university').part('S', 'services').skills).size).toBe(4);
  });

  test("the thieves' guild tells more for each tavern, and all in a den", () => {
    const taverns = (count) =>
      play(Array.from({ length: count }, (_, at) => townOf(`T${at}`, 'castle', ['tavern'])));
    expect(taverns(1).part('red', 'dossier').ranks).toEqual({
      towns: [['red', 'blue']],
      heroes: [['red', 'blue']],
    });
    expect(taverns(2).part('red', 'dossier').ranks).toMatchObject({
      towns: [['red'], ['blue']],
      gold: [['blue'], ['red']],
    });
    expect(taverns(2).part('red', 'dossier', 'blue')).toBeUndefined();

    const { ranks, best } = inShop('den-of-thieves').part('red', 'dossier');
    expect(ranks.income).toEqual([['blue'], ['red']]);
    expect(best.red).toEqual({
      hero: 'Orrin',
      skills: { attack: 2, defence: 2, power: 1, knowledge: 1 },
      creature: 'pikeman',
    });
  });
});
