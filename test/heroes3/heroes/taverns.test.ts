import { HEROES, heroes3 } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { at, troop } from '../../map/sketch';
import { heroOf, HOME, play } from './play';

const HIRE = { type: 'hire', town: 'H' };
const castle = (gold = 20_000) => [{ name: 'red', human: true, faction: 'castle', resources: { gold } }];
const only = (...heroes) => ({ content: { pools: { heroes } } });
const names = (game, seat) => game.offers(seat).map(({ identity }) => identity);

describe('a tavern', () => {
  test("offers a hero of the player's faction and one of another class, anew each week", () => {
    const game = play('H R', {}, { players: castle() });
    const weeks = [1, 7, 8].map((day) => (game.until(day), game.offers()));
    for (const [first, second] of weeks) {
      expect(first.faction).toBe('castle');
      expect(HEROES[second.identity].class).not.toBe(HEROES[first.identity].class);
    }
    expect(weeks[1]).toEqual(weeks[0]);
    expect(weeks[2]).not.toEqual(weeks[0]);
  });

  test('hires for 2,500 gold, and fills the place with a hero who has one creature', () => {
    expect(play('H', {}, { players: castle(2499) }).refusal(HIRE)).toBe('cannot-afford');
    const game = play('H', {}, { players: castle(2500) });
    const [first, second] = game.offers();
    game.act({ ...HIRE, offer: 1 });
    expect(game.heroes()).toMatchObject([{ at: at(0, 0), props: { name: second.name, army: second.army } }]);
    expect(game.offers()).toMatchObject([first, { army: [{ count: 1 }] }]);
    expect([game.gold(), game.refusal(HIRE)]).toEqual([0, 'town-occupied']);
  });

  test('offers nobody who is in play, in prison, banned or kept for another player', () => {
    const content = {
      ...only('orrin', 'edric', 'gem', 'tyris').content,
      customHeroes: { gem: { players: ['blue'] } },
    };
    const game = play(
      'H R p B',
      {},
      { content, cast: { p: { kind: 'prison', hero: { identity: 'edric' } } } },
    );
    expect([names(game), names(game, 'blue')]).toEqual([['tyris'], ['gem']]);
    expect(game.refusal({ ...HIRE, offer: 1 })).toBe('no-offer');
    expect(game.object('blue').components).toBeUndefined();
  });

  test('must be built', () => {
    expect(play('H', {}, { cast: { H: { ...HOME, buildings: [] } } }).refusal(HIRE)).toBe('no-tavern');
  });

  test("serves its owner's allies and not its enemies", () => {
    const cast = { H: { ...HOME, owner: 'blue' }, T: heroOf('T', 'tan') };
    expect(play('R H T', {}, { cast }).refusal(HIRE)).toBe('not-your-town');
    const game = play('R H T', {}, { cast, teams: { blue: 'red' } });
    game.act(HIRE);
    expect(game.heroes()).toHaveLength(2);
  });

  test('on the map serves a player whose hero stands beside it', () => {
    const game = play('R . H', {}, { cast: { H: { kind: 'tavern', id: 'H' } } });
    expect(game.refusal(HIRE)).toBe('not-at-tavern');
    game.move('R', 1, 0);
    game.act(HIRE);
    expect(
      game
        .heroes()
        .map(({ at }) => at.x)
        .sort(),
    ).toEqual([1, 2]);
  });
});

describe('a hero who has left the map', () => {
  const veteran = { experience: 5000, artifacts: ['wizards-well', 'grail'], army: [troop(10, 'angel')] };

  test('returns next week with its level and artifacts but not its army, though the pool lacks it', () => {
    const game = play('H R', veteran, only());
    const secondary = game.secondary();
    game.act({ type: 'dismiss-hero', hero: 'R' });
    expect(game.offers()).toEqual([]);
    game.until(8);
    expect(game.offers()).toMatchObject([
      { identity: 'orrin', experience: 5000, secondary, artifacts: ['wizards-well'] },
    ]);
    expect(game.offers()[0].army[0].creature).toBe('pikeman');
  });

  test('is on offer at once after a retreat, with one creature and the movement that it had', () => {
    const game = play('H . R B', veteran);
    game.move('R', 3, 0);
    const { movement } = game.object('R');
    game.act({ type: 'retreat' });
    expect(game.offers()[1]).toMatchObject({
      identity: 'orrin',
      army: [troop(1, 'pikeman')],
      artifacts: ['wizards-well'],
    });
    game.act({ ...HIRE, offer: 1 });
    expect(game.heroes()).toMatchObject([{ movement, props: { level: 5 } }]);
  });

  test('keeps its army after a surrender', () => {
    const game = play('H . R B', { army: [troop(2, 'angel')] }, { rules: heroes3 });
    game.move('R', 3, 0);
    game.act({ type: 'surrender' });
    expect(game.offers()[1]).toMatchObject({
      identity: 'orrin',
      army: [troop(2, 'angel')],
      left: { by: 'surrender' },
    });
  });

  test('has lost its artifacts if it was beaten', () => {
    const B = heroOf('B', 'blue', {
      identity: 'sandro',
      army: [troop(1, 'peasant')],
      artifacts: ['shackles-of-war'],
      experience: 0,
    });
    const game = play(
      'H R B K',
      { army: [troop(10, 'angel')] },
      { ...only(), cast: { B, K: { ...HOME, id: 'K', owner: 'blue' } } },
    );
    game.move('R', 2, 0);
    game.fight();
    game.until(8);
    expect(game.offers()).toMatchObject([{ identity: 'sandro', artifacts: [] }]);
  });

  test('may not be the last that a player has', () => {
    expect(play('R').refusal({ type: 'dismiss-hero', hero: 'R' })).toBe('last-hero');
  });
});

describe('a prison', () => {
  const p = { kind: 'prison', id: 'p', hero: { identity: 'tyris', experience: 1000 } };

  test('hides its hero, and frees it onto its own cell with a whole day', () => {
    const game = play('R p', {}, { cast: { p } });
    expect(game.object('p').props).toEqual({});
    game.move('R', 1, 0);
    expect(game.chart().objectsAt(at(1, 0))).toMatchObject([
      { owner: 'red', movement: 1560, props: { name: 'Tyris', level: 2 } },
    ]);
  });

  test('on water gives a boat', () => {
    const game = play('R p', { on: '~' }, { cast: { p: { ...p, on: '~' } } });
    game.move('R', 1, 0);
    expect(
      game
        .chart()
        .objectsAt(at(1, 0))
        .map(({ kind }) => kind),
    ).toEqual(['boat', 'hero']);
  });

  test('stays shut to a player with no room', () => {
    const game = play('R p', {}, { cast: { p }, content: { settings: { heroLimit: 1 } } });
    expect(game.move('R', 1, 0)).toEqual(['You may have only 1 heroes on the map.']);
  });
});

describe('a patrol', () => {
  const going = (x, y) => ({ type: 'move', hero: 'R', to: at(x, y) });

  test('keeps a hero within so many straight steps of its post', () => {
    const game = play('R . .\n. . .', { patrol: { radius: 1 } });
    game.move('R', 1, 0);
    expect([going(0, 1), going(1, 1), going(2, 0)].map((move) => game.refusal(move) === null)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('is lifted by a human and not by a computer', () => {
    const lift = { type: 'end-patrol', hero: 'R' };
    expect(play('R .', { patrol: {} }, { players: [{ name: 'red', human: false }] }).refusal(lift)).toBe(
      'on-patrol',
    );
    const game = play('R .', { patrol: {} });
    expect(game.refusal(going(1, 0))).not.toBeNull();
    game.act(lift);
    expect(game.refusal(going(1, 0))).toBeNull();
  });
});
