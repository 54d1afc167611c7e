import fc from 'fast-check';
import { createEngine, orThrow } from 'tilemarch';
import { classic, classicPack } from 'tilemarch/classic';
import * as G from 'tilemarch/grid';
import { compose, definePack, flightHandler } from 'tilemarch/map';
import { arbitraryScenario } from 'tilemarch/testing';
import { describe, expect, test } from 'vitest';
import { at, like, sketch } from './sketch';

const flying = (over, extra = {}) =>
  compose({
    name: over,
    packs: [
      classicPack,
      definePack({
        name: 'wings',
        version: 1,
        hooks: [flightHandler(() => ({ over, price: (usual) => 2 * usual, ...extra }))],
      }),
    ],
  });
const [winged, wading] = [flying('anything'), flying('water')];

test.each([
  ['on foot', classic],
  ['in flight', winged],
])('reach agrees with every route, and a route with its move, %s', (_name, rules) => {
  const engine = createEngine(rules);
  fc.assert(
    fc.property(arbitraryScenario({ side: 9 }), fc.integer({ min: 200, max: 900 }), (drawn, points) => {
      const settings = { ...drawn.content?.settings, landPoints: [points, points], seaPoints: points + 100 };
      const objects = drawn.objects.filter(({ hidden }) => !hidden);
      const table = orThrow(
        engine.start({ ...drawn, objects, content: { ...drawn.content, settings } }, { fog: false }),
      );
      const [seat] = engine.toAct(table);
      fc.pre(seat !== undefined);
      const view = engine.view(table, seat).board;
      const [chart, id] = [rules.chart(view), `${seat}-hero`];
      const routes = G.entries(table.state.tiles).flatMap(([cell]) => {
        const route = chart.route(id, cell);
        return route._tag === 'Right' ? [{ cell, ...route.right }] : [];
      });
      const expected = routes.map(({ cell, steps }) => ({ ...steps.at(-1), at: cell }));
      const byCell = (cells) => Object.fromEntries(cells.map((cell) => [G.toKey(cell.at), cell]));
      expect(byCell(rules.chart({ ...view }).reach(id))).toEqual(byCell(expected));
      expect(byCell(rules.chart({ ...view }).reach(id, 2))).toEqual(
        byCell(expected.filter(({ day }) => day <= 2)),
      );

      for (const { action, steps, meets } of routes.filter((_, index) => index % 7 === 0)) {
        const today = steps.findLast(({ day }) => day === 1);
        if (!today || meets) continue;

        const { table: after, events } = orThrow(engine.act(table, seat, action));
        if (events.some(({ type }) => type !== 'moved')) continue;
        expect(rules.chart(engine.view(after, seat).board).object(id).movement).toBe(today.left);
      }
    }),
    { numRuns: 20, seed: 17 },
  );
});

test('reach is empty for what is not a mover of the seat', () => {
  const chart = sketch('R . B H').chart();
  expect([chart.reach('B'), chart.reach('H'), chart.reach('nobody')]).toEqual([[], [], []]);
  expect(chart.reach('R')).toEqual([
    { at: at(1, 0), day: 1, left: 1460 },
    { at: at(2, 0), day: 1, left: 1360 },
  ]);
});

describe('a cell that can only be passed over', () => {
  const days = (game, x, y = 0) =>
    orThrow(game.chart().route('R', at(x, y))).steps.map(({ day, left }) => [day, left]);

  test('is crossed, but no move ends on it', () => {
    const game = sketch('R # ~ . H', { rules: winged });
    expect(game.refusal({ type: 'move', hero: 'R', to: at(1, 0) })).toBe('no-stopping');
    expect(game.refusal({ type: 'move', hero: 'R', to: at(2, 0), via: [at(1, 0)] })).toBe('no-stopping');
    expect(game.move('R', 3, 0)).toEqual(['R moves to 1,0', 'R moves to 2,0', 'R moves to 3,0']);
    expect(game.object('R').movement).toBe(1560 - 200 - 200 - 100);
  });

  test('holds nobody overnight: a crossing that does not fit waits on the shore', () => {
    const game = sketch(`R ${'. '.repeat(12)}~ ~ . H`, { rules: wading });
    expect(days(game, 15).slice(-4)).toEqual([
      [1, 360],
      [2, 1360],
      [2, 1160],
      [2, 1060],
    ]);
    game.move('R', 15, 0);
    expect(game.object('R')).toMatchObject({ at: at(12, 0), movement: 360 });
    expect(game.refusal({ type: 'move', hero: 'R', to: at(15, 0) })).toBe('no-movement');
  });

  test('a sea too wide for a day is crossed by way of an island', () => {
    const sea = (middle) => `${'~ '.repeat(5)}${middle} ${'~ '.repeat(4)}`;
    expect(
      sketch(`R ${sea('~')}.`, { rules: wading })
        .chart()
        .reach('R'),
    ).toEqual([]);
    const game = sketch(`R ${sea('~')}.\n~ ${sea('~')}~\n~ ${sea(',')}~`, { rules: wading });
    expect(days(game, 11).at(-1)[0]).toBe(2);
  });

  test('no route counts on a flight that will have ended', () => {
    const game = sketch(`R # ${'. '.repeat(14)}# .`, { rules: flying('anything', { lastDay: 1 }) });
    expect(game.chart().reach('R').at(-1)).toMatchObject({ at: at(15, 0), day: 2 });
  });

  test('a flyer passes guards and treasure, and meets them where it lands', () => {
    expect(sketch('R . m $ . .', { rules: winged }).move('R', 5, 0).join()).not.toMatch(/attacks|gold/);
    expect(sketch('R # . m', { rules: winged }).move('R', 2, 0).at(-1)).toBe('R attacks monster@3,0,0');
  });

  test('nothing is picked up from the air', () => {
    expect(sketch('R # $', { rules: winged }).refusal({ type: 'move', hero: 'R', to: at(2, 0) })).toBe(
      'no-route',
    );
  });

  test('a walker on water passes no reef or boat, and a sailor does not fly', () => {
    const far = (game) =>
      game
        .chart()
        .reach('R')
        .some(({ at }) => at.x === 4);
    expect(far(sketch('R ~ ~ ~ .', { rules: wading }))).toBe(true);
    expect(far(sketch('R ~ b ~ .', { rules: wading }))).toBe(false);
    expect(far(sketch('R ~ # ~ .', { rules: wading }))).toBe(false);
    expect(far(sketch('R ~ # ~ .', { rules: winged, cast: { R: like('R', { on: '~' }) } }))).toBe(false);
  });

  test('a crossing into the fog is refused alike, whatever lies there', () => {
    const via = [1, 2, 3, 4, 5, 6].map((x) => at(x, 0));
    const refusal = (end) =>
      sketch(`R # # # # # # ${end}`, { rules: winged, fog: true }).refusal({
        type: 'move',
        hero: 'R',
        to: at(7, 0),
        via,
      });
    expect([refusal('.'), refusal('#')]).toEqual(['no-stopping', 'no-stopping']);
  });
});
