// A step skips the goals that it cannot have changed, and keeps its mover's modifiers. Neither may show.
import fc from 'fast-check';
import { classicPack } from 'tilemarch/classic';
import { count, erased, every } from 'tilemarch/conditions';
import { compose, definePack, statOf } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { like, sketch } from './sketch';

test.each([
  ['its id', erased({ id: 'gold' })],
  ['its tag', erased({ tag: 'prize' })],
  ['its kind', count({ kind: 'site' }, { atMost: 0 })],
  ['one of several kinds', every({ kind: ['site', 'mine'] }, { owner: 'self' })],
])('a pickup meets a goal that picks it by %s', (_, when) => {
  const cast = { $: like('$', { id: 'gold', tags: ['prize'] }) };
  const game = sketch('R . $ B', { cast, victory: [{ when, for: { players: ['red'] } }] });
  game.move('R', 1, 0);
  expect(game.outcome()).toBeNull();
  game.move('R', 2, 0);
  expect(game.outcome().winners).toEqual(['red']);
});

const withSource = (source) =>
  compose({
    name: 'mine',
    packs: [classicPack, definePack({ name: 'aura', version: 1, sources: [source] })],
  });

test('a source that is not steady is asked again on each cell', () => {
  const rules = withSource({
    on: ['hero'],
    modifiers: ({ at }) => [{ stat: 'sight', add: at.x === 2 ? 9 : -4 }],
  });
  const game = sketch('R . . . . . . . B', { rules, fog: true });
  game.move('R', 1, 0);
  expect(game.view().cells[0][0][8]).toBeNull();
  game.move('R', 2, 0);
  expect(game.view().cells[0][0][8]).not.toBeNull();
});

test('a steady source gives the same game as one that is asked every time', () => {
  const modifiers = (hero, map) => {
    const [{ props }] = map.holdings(hero.owner, ['player']);
    const add =
      map.holdings(hero.owner, ['mine']).length + map.day + Math.floor((props.resources?.gold ?? 0) / 500);
    return [{ stat: 'sight', add: (add % 4) - 4 }];
  };
  const both = [true, false].map((steady) => withSource({ on: ['hero'], steady, modifiers }));
  const drawing = 'R $ M . $ . . M $ . . . . . . B \n . . . . . . . . . . . . . . . .';
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 20, maxLength: 40 }), (picks) => {
      const [steady, plain] = both.map((rules) => {
        const game = sketch(drawing, { rules, fog: true });
        return picks.map((pick) => {
          const legal = game.engine
            .legal(game.table, game.seat())
            .filter(({ type }) => /move|end-turn/.test(type));
          if (legal.length > 0) game.act(legal[pick % legal.length]);
          const scout = game.object('R');
          return [game.engine.hash(game.table), scout && statOf(game.chart(), scout, 'sight')];
        });
      });
      expect(steady).toEqual(plain);
    }),
    { numRuns: 10 },
  );
});
