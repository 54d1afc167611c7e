// A hero who leaves a prison or is hired again is the same hero to goals, quests and sites.
import { createEngine, orThrow } from 'tilemarch';
import { heroes3 } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { troop } from '../../map/sketch';
import { heroOf, HOME, play } from './play';

const engine = createEngine(heroes3);
const reloaded = (table) => orThrow(engine.load(engine.save(table)));
const options = { rules: heroes3, between: reloaded, content: { pools: { heroes: [] } } };

const STRONG = { army: [troop(10, 'archangel')], artifacts: ['shackles-of-war'] };
const K = { ...HOME, id: 'K', owner: 'blue' };

test.each([{ id: 'B' }, { tag: 'rebel' }])('a goal finds %j after it is dismissed and hired again', (of) => {
  const B = heroOf('B', 'blue', { identity: 'sandro', tags: ['rebel'], picture: 'skull' });
  const victory = [
    { when: { type: 'count', of: { ...of, owner: 'self' }, atLeast: 1 }, for: { human: true } },
  ];
  const game = play('H R K B\n. . . .', STRONG, {
    ...options,
    cast: { B, K },
    victory,
    standardVictory: false,
  });
  game.endTurn();
  game.act({ type: 'dismiss-hero', hero: 'B' });
  game.until(8);
  expect(game.offers()).toMatchObject([{ identity: 'sandro' }]);
  game.act({ type: 'hire', town: 'H' });
  const [again] = game.chart().select(of);
  expect(again).toMatchObject({
    owner: 'red',
    picture: 'skull',
    components: { career: { identity: 'sandro' } },
  });
  expect(game.outcome().winners).toEqual(['red']);
});

test('a quest for a hero stays done when that hero is hired again', () => {
  const Q = { kind: 'quest-guard', id: 'Q', quest: { defeat: 'B' } };
  const game = play('H Q R B K', { army: STRONG.army }, { ...options, cast: { K, Q } });
  game.move('R', 3, 0);
  game.fight();
  game.until(8);
  game.act({ type: 'hire', town: 'H' });
  expect(game.chart().select({ id: 'B' })).toHaveLength(1);
  expect(game.chart().holds(game.object('Q').props.requires, 'R')).toBe(true);
});

test("a quest for a prison's hero is done by beating that, and not by freeing it", () => {
  const cast = {
    p: { kind: 'prison', id: 'p', hero: { identity: 'tyris' } },
    Q: { kind: 'quest-guard', id: 'Q', quest: { defeat: 'p' } },
  };
  const game = play('Q R p B', STRONG, { ...options, cast });
  const isDone = (seat, hero) => game.chart(seat).holds(game.object('Q').props.requires, hero);
  game.endTurn();
  game.move('B', 2, 0);
  expect(isDone('blue', 'B')).toBe(false);
  game.endTurn();
  game.move('R', 2, 0);
  game.fight();
  expect(isDone('red', 'R')).toBe(true);
});

test('a site that serves each hero once does not serve it again', () => {
  const game = play('H S R', {}, { ...options, cast: { S: { kind: 'mercenary-camp' } } });
  game.move('R', 1, 0);
  const { skills } = game.object('R').props;
  game.act({ type: 'dismiss-hero', hero: 'R' });
  game.until(8);
  game.act({ type: 'hire', town: 'H' });
  const [{ id }] = game.heroes();
  game.move(id, 1, 0);
  expect(game.object(id)).toMatchObject({ at: { x: 1 }, props: { skills } });
});

test("a hero whose player goes out with the week is not offered until the next week's draw", () => {
  const T = { ...HOME, id: 'T', owner: 'tan', buildings: [] };
  const game = play('H R . B . T', {}, { ...options, cast: { T } });
  game.until(8);
  expect([game.object('B'), game.offers()]).toEqual([undefined, []]);
  game.until(15);
  expect(game.offers()).toMatchObject([{ identity: 'sandro' }]);
});
