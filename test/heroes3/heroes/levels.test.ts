import { modified, rolling, seedDice } from 'tilemarch';
import { exactStat, HEROES, heroModifiers } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { chosenByDice, skillOffers } from '../../../src/heroes3/heroes/skill-offers';
import { troop } from '../../map/sketch';
import { giving, heroOf, play } from './play';

const earning = (amount, keys, options) => {
  const game = play(
    'R x',
    { experience: 0, ...keys },
    { cast: { x: giving({ type: 'experience', amount }) }, ...options },
  );
  game.move('R', 1, 0);
  return game;
};

describe('a new hero', () => {
  test("has its row's skills, book and troops, and 40 to 90 experience", () => {
    const { props, components } = play('R', { identity: 'rion', army: [] }).object('R');
    expect(props).toMatchObject({ name: 'Rion', faction: 'castle', worn: ['spell-book', 'first-aid-tent'] });
    expect(props.baseSkills).toEqual({ attack: 1, defence: 0, power: 2, knowledge: 2 });
    expect(props.army[0].creature).toBe('pikeman');
    expect(Math.abs(props.experience - 65)).toBeLessThanOrEqual(25);
    expect(components.spellbook).toEqual({ mana: 20, spells: ['stone-skin'] });
  });

  test('is drawn from the pool, never twice and never one whom the map names', () => {
    const cast = { x: { kind: 'hero', owner: 'red' }, p: { kind: 'prison', hero: { identity: 'edric' } } };
    const content = { pools: { heroes: ['orrin', 'edric', 'sandro', 'gem', 'crag-hack'] } };
    const names = play('x x x R p', {}, { cast, content })
      .heroes()
      .map(({ props }) => props.name);
    expect(names.sort()).toEqual(['Crag Hack', 'Gem', 'Orrin', 'Sandro']);
  });

  test('goes through its levels on top of written secondary skills, unless its primary ones are written', () => {
    const content = { pools: { skills: ['diplomacy', 'estates'] } };
    const keys = { experience: 4500, secondary: { estates: 'expert' } };
    expect(play('R', keys, { content }).secondary()).toEqual({ estates: 'expert', diplomacy: 'expert' });
    expect(play('R', { ...keys, skills: {} }, { content }).secondary()).toEqual({ estates: 'expert' });
  });

  test("takes the map's changes to it, and its own over those", () => {
    const content = { customHeroes: { orrin: { name: 'Bert', experience: 18_500 } } };
    expect(play('R', {}, { content }).object('R').props).toMatchObject({ name: 'Bert', level: 11 });
    expect(play('R', { experience: 1000 }, { content }).object('R').props.level).toBe(2);
  });

  test('keeps the components that it is carried over with', () => {
    const career = { identity: 'gem', secondary: { luck: 'expert' } };
    const game = play('R', { identity: undefined, career, spellbook: { mana: 3 } });
    expect([game.object('R').props.name, game.secondary(), game.book().mana]).toEqual([
      'Gem',
      career.secondary,
      3,
    ]);
  });

  test('shows others who it is and no more', () => {
    expect(play('R B').object('R', 'blue').components).toEqual({ career: { identity: 'orrin' } });
  });
});

describe('experience', () => {
  test.each([
    ['basic', 12_000, 12_600],
    ['basic', 11_520, 12_096],
    ['advanced', 11_092, 12_201],
    ['expert', 10_515, 12_092],
  ])('%s Learning makes %i into %i', (learning, amount, total) => {
    expect(earning(amount, { secondary: { learning } }).object('R').props.experience).toBe(total);
  });

  test("stops at the map's level limit", () => {
    const content = { careers: { levelLimit: 2 } };
    expect(earning(100_000, {}, { content }).object('R').props.level).toBe(2);
    expect(play('R', { experience: 18_500 }, { content }).object('R').props.level).toBe(2);
  });

  test('the effect `level` gives the next level exactly', () => {
    const game = play(
      'R x',
      { secondary: { learning: 'expert' } },
      { cast: { x: giving({ type: 'level' }) } },
    );
    game.move('R', 1, 0);
    expect(game.object('R').props.experience).toBe(1000);
  });
});

describe('a level-up', () => {
  test('asks once for each level, and builds on the last answer', () => {
    const game = earning(2000, { secondary: { archery: 'basic' } });
    for (const [level, rank] of [
      [2, 'advanced'],
      [3, 'expert'],
    ]) {
      const { title, options } = game.view().question;
      expect(title.text).toBe(`Orrin has reached level ${level}.`);
      expect(options.map(({ args }) => args.rank)).toEqual([rank, 'basic']);
      expect(game.act({ type: 'choose', option: 0 })).toEqual(['R secondary.archery +1']);
    }
    expect(game.view().choice).toBeNull();
  });

  const EIGHT = Object.fromEntries(
    'luck archery offence armorer tactics estates scouting logistics'
      .split(' ')
      .map((name) => [name, 'expert']),
  );

  test('with eight skills offers upgrades alone, or nothing', () => {
    const offered = earning(1000, { secondary: { ...EIGHT, luck: 'basic', estates: 'basic' } }).view().choice;
    expect(offered.toSorted()).toEqual(['Learn advanced Estates', 'Learn advanced Luck']);
    expect(earning(1000, { secondary: EIGHT }).view().choice).toBeNull();
  });

  const chart = play('R').chart();
  const many = (draw) =>
    rolling(seedDice(1, 'offers'), (roll) => Array.from({ length: 100 }, () => draw(roll)))[0];
  const knight = { identity: 'orrin', secondary: HEROES.orrin.secondary, offered: {} };

  test('offers a knight a school by level 4 and Wisdom by level 6', () => {
    for (const offers of many((roll) => skillOffers(chart, roll, knight, 4)))
      expect(offers[1]).toMatch(/-magic$/);
    for (const offers of many((roll) => skillOffers(chart, roll, knight, 6)))
      expect(offers[1]).toBe('wisdom');
    expect(rolling(seedDice(1, ''), (roll) => chosenByDice(chart, roll, knight, 6))[0].offered).toEqual({
      wisdom: 6,
    });
  });

  test('offers a skill of no weight only to a hero who knows it', () => {
    expect(many((roll) => skillOffers(chart, roll, knight, 2)).flat()).not.toContain('necromancy');
    const known = { ...knight, secondary: { necromancy: 'basic' } };
    expect(new Set(many((roll) => skillOffers(chart, roll, known, 2)[0]))).toEqual(new Set(['necromancy']));
  });

  test('a teacher never lowers a skill or adds a ninth', () => {
    const x = giving(
      ...[['luck', 'basic'], ['wisdom'], ['estates']].map(([skill, rank]) => ({
        type: 'secondary-skill',
        skill,
        rank,
      })),
    );
    const game = play('R x', { secondary: { ...EIGHT, estates: 'basic' } }, { cast: { x } });
    game.move('R', 1, 0);
    expect(game.secondary()).toEqual({ ...EIGHT, estates: 'advanced' });
  });
});

describe('a specialty', () => {
  test.each([
    ['orrin', 0, { estates: 'basic' }, 750],
    ['orrin', 0, { estates: 'expert' }, 3000],
    ['caitlin', 0, {}, 2100],
    ['lord-haart', 18_500, { estates: 'expert' }, 4650],
  ])(
    '%s with %i experience and %o earns %i gold in the first week',
    (identity, experience, secondary, gold) => {
      const game = play('R', { identity, experience, secondary, skills: {} });
      const before = game.object('red').props.resources;
      game.until(7);
      expect(game.object('red').props.resources).toEqual({ ...before, gold: before.gold + gold });
    },
  );

  test('scales its skill, with the fraction kept, and leaves artifacts as they are', () => {
    const kyrre = (level) => heroModifiers({ name: 'kyrre', level, skills: { logistics: 'expert' } });
    expect([10, 21].map((level) => exactStat(kyrre(level), 'land-movement-percent'))).toEqual([45, 61.5]);
    const isra = heroModifiers({
      name: 'isra',
      level: 10,
      skills: { necromancy: 'expert' },
      artifacts: ['cloak-of-the-undead-king'],
    });
    expect(exactStat(isra, 'necromancy-percent')).toBe(75);
  });

  test('strengthens a creature and its upgrade', () => {
    const modifiers = heroModifiers({ name: 'valeska', level: 10 });
    const bonuses = (creature) =>
      ['attack', 'defence', 'speed'].map((stat) => modified(0, stat, modifiers, { creature }));
    expect(['archer', 'marksman', 'pikeman'].map(bonuses)).toEqual([
      [2, 1, 1],
      [2, 1, 1],
      [0, 0, 0],
    ]);
  });

  test.each([
    ['gelu', 'archer', 'sharpshooter', 30_000],
    ['gelu', 'grand-elf', 'sharpshooter', 17_500],
    ['dracon', 'mage', 'enchanter', 40_000],
  ])('%s turns 100 of %s into %s for %i gold', (identity, from, to, gold) => {
    const holding = (gold) =>
      play(
        'R',
        {},
        {
          cast: { R: heroOf('R', 'red', { identity, army: [troop(100, from)] }) },
          players: [{ name: 'red', resources: { gold } }],
        },
      );
    const [action, game] = [{ type: 'convert', hero: 'R', slot: 0 }, holding(gold)];
    expect(holding(gold - 1).refusal(action)).toBe('cannot-afford');
    game.act(action);
    expect([game.object('R').props.army, game.gold()]).toEqual([[troop(100, to)], 0]);
    expect(game.refusal(action)).toBe('cannot-convert');
  });
});
