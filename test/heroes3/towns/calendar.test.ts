import { classic, dailyIncome } from 'tilemarch/classic';
import { sum } from 'tilemarch/conditions';
import { ARTIFACTS, heroes3, heroes3Packs, weekHook } from 'tilemarch/heroes3';
import { compose, statOf } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { sketch } from '../../map/sketch';
import { heroOf, play, townOf } from './play';

const DAILY = { settings: { daysPerWeek: 1, townlessTurns: 999 } };

describe('weeks and months', () => {
  const decreeing = (week) =>
    compose({
      name: 'decreed',
      packs: [
        ...heroes3Packs,
        { name: 'decree', version: 1, hooks: [weekHook.handle(() => ({ bonus: 0, ...week }))] },
      ],
    });

  test.each([
    [{ sort: 'week', creatures: ['griffin'], bonus: 5 }, 7 + 12, 14],
    [{ sort: 'month', creatures: ['royal-griffin'] }, 14, 28],
    [{ sort: 'plague', creatures: [] }, 3, 3],
  ])('%j leaves %i griffins, and %i in an upgraded tower', (week, ...stocks) => {
    const towns = [townOf('A', 'castle', ['dwelling-3']), townOf('B', 'castle', ['upgrade-3'])];
    const game = play(towns, { rules: decreeing(week) });
    game.until(8);
    expect(['A', 'B'].map((id) => game.props(id).stock[2])).toEqual(stocks);
  });

  test('a Deity of Fire makes 52 imps by the second week, and fills the land with them in the next month', () => {
    const cast = {
      H: townOf('H', 'inferno', ['dwelling-1', 'grail']),
      K: townOf('K', 'castle', [], { owner: 'blue' }),
    };
    const land = Array(40).fill(Array(40).fill('.').join(' ')).join('\n');
    const game = sketch(land.replace('. .', 'H K'), { rules: heroes3, cast, content: DAILY });
    game.until(2);
    expect(game.object('H').props.stock[0]).toBe(52);
    game.until(5);
    const monsters = game.chart().select({ kind: 'monster' });
    expect(new Set(monsters.map(({ props }) => props.army[0].creature))).toEqual(new Set(['imp']));
    expect(monsters.length).toBeLessThan(20);
  });

  test('special weeks and months come at their times, and a rumour with each', () => {
    const game = play([townOf('H', 'castle', [])], {
      content: { ...DAILY, calendar: { rumours: ['Dig here.'] } },
    });
    const [months, weeks] = [new Set(), new Set()];
    for (let day = 2; day <= 121; day++) {
      game.until(day);
      (day % 4 === 1 ? months : weeks).add(game.view().components.week.sort);
    }
    expect([[...months].sort(), [...weeks].sort()]).toEqual([
      ['month', 'ordinary', 'plague'],
      ['ordinary', 'week'],
    ]);
    expect(game.view('blue').components.week.rumour).toBe('Dig here.');
  });
});

describe('the setup', () => {
  const start = (difficulty, red = {}) =>
    play([[townOf('H', 'rampart', []), heroOf('R', { artifacts: [] })]], {
      content: { setup: { difficulty } },
      players: [{ name: 'red', human: true, faction: 'rampart', ...red }, { name: 'blue' }],
    });

  test.each([
    ['easy', 30_000, 5000, 375],
    ['hard', 15_000, 10_000, 500],
    ['impossible', 0, 10_000, 750],
  ])('on %s a human has %i gold, and a computer %i and %i a day', (difficulty, human, computer, income) => {
    const game = start(difficulty);
    expect([game.wealth().gold, game.wealth('blue').gold]).toEqual([human, computer]);
    expect(dailyIncome(game.chart('blue'))).toEqual({ gold: income });
    game.until(2);
    expect([game.wealth().gold, game.wealth('blue').gold]).toEqual([human + 500, computer + income]);
  });

  test('on easy a human is a better diplomat, and a computer builds every other day', () => {
    const game = start('easy');
    expect(statOf(game.chart(), game.object('R'), 'diplomacy')).toBe(1);
    game.until(2);
    expect([game.props('H').built, game.object('K', 'blue').props.built]).toEqual([false, true]);
  });

  test('a handicap scales stocks and gold income', () => {
    const game = start('normal', { handicap: 70 });
    game.until(2);
    expect(game.wealth()).toMatchObject({ gold: 14_350, wood: 14, gems: 7 });
  });

  test('a starting bonus is gold, the resource of the silo or a treasure', () => {
    const [gold, resource, artifact] = ['gold', 'resource', 'artifact'].map((bonus) =>
      start('impossible', { bonus }),
    );
    expect(gold.wealth().gold).toBeOneOf([500, 600, 700, 800, 900, 1000]);
    expect(resource.wealth().crystal).toBeOneOf([3, 4, 5, 6]);
    expect(artifact.props('R').artifacts.map((name) => ARTIFACTS[name].class)).toEqual(['treasure']);
  });
});

describe('judging', () => {
  test.each([
    ["a town's", 'H', ['red']],
    ["the map's", undefined, undefined],
  ])("whether the day's income wins before %s event takes it", (_whose, object, winners) => {
    const game = play([townOf('H', 'castle', [])], {
      victory: [
        {
          for: { human: true },
          when: sum('resources.gold', { kind: 'player', owner: 'self' }, { atLeast: 1 }),
        },
      ],
      events: [{ day: 1, every: 1, object, gives: [{ type: 'resources', amounts: { gold: -9999 } }] }],
    });
    game.until(3);
    expect(game.outcome()?.winners).toEqual(winners);
  });

  test("a town's event waits for its owner's turn, and serves whoever owns it then", () => {
    const events = [{ day: 2, object: 'K', gives: [{ type: 'resources', amounts: { gems: 100 } }] }];
    const game = play([townOf('H', 'castle', [])], { events });
    game.until(2);
    const { gems } = game.wealth('blue');
    expect(game.endTurn()).toContain('blue resources.gems +100');
    expect(game.wealth('blue').gems).toBe(gems + 100);
  });

  test("a time limit comes before the next day's income", () => {
    const game = play([townOf('H', 'castle', [])], {
      victory: [
        {
          for: { human: true },
          when: sum('resources.gold', { kind: 'player', owner: 'self' }, { atLeast: 3001 }),
        },
      ],
      loss: [{ for: { human: true }, when: { type: 'day', atLeast: 8 } }],
    });
    game.until(9);
    expect([game.outcome().winners, game.view().day]).toEqual([['blue'], 8]);
  });

  test('of two who lose together the first falls, and so the second wins, where classic has a draw', () => {
    const cast = { H: { kind: 'town', owner: 'red' }, K: { kind: 'town', owner: 'blue' } };
    const loss = [{ when: sum('resources.gold', { kind: 'player', owner: 'self' }, { atLeast: 1 }) }];
    expect([heroes3, classic].map((rules) => sketch('H K', { rules, cast, loss }).outcome().winners)).toEqual(
      [['blue'], []],
    );
  });
});
