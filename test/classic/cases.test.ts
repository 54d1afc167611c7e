import { isLeft } from 'tilemarch';
import { experienceFor, loss } from 'tilemarch/classic';
import { expect, test } from 'vitest';
import { levelOf } from '../../src/classic/experience';
import file from '../cases/classic.json';
import { at, like, sketch, troop } from '../map/sketch';

const { content } = sketch('R').view();

/** A hero in the corner of four cells. The first is `from`, and the rest are `to`. */
const corner = (from, to, { army = [troop(1, 'wolf')], ...options } = {}) =>
  sketch('R b\nb b', {
    legend: { a: from, b: to },
    cast: { R: like('R', { army, on: 'a' }), b: [] },
    ...options,
  });

const ground = (terrain, road) => ({ terrain, ...(road && { road }) });

const answers = {
  stepCost: ({ from, to, fromRoad, toRoad, diagonal, nativeArmy }) => {
    const game = corner(
      ground(from, fromRoad),
      ground(to, toRoad),
      nativeArmy && { army: [troop(1, 'bone-walker')] },
    );
    const before = game.object('R').movement;
    game.move('R', 1, Number(diagonal));
    return before - game.object('R').movement;
  },
  payStep: ({ straightCost, diagonal, points }) => {
    const settings = { landPoints: [points, points] };
    const game = corner({ terrain: 'grass', cost: straightCost }, ground('grass'), { content: { settings } });
    const move = { type: 'move', hero: 'R', to: at(1, Number(diagonal)) };
    const allowed = !isLeft(game.engine.act(game.table, 'red', move));
    if (allowed) game.act(move);
    return { allowed, pointsLeft: game.object('R').movement };
  },
  dailyLandPoints: ({ slowestSpeed: speed }) => {
    const creatures = {
      slow: { ...content.creatures.wolf, speed },
      fast: { ...content.creatures.wolf, speed: 30 },
    };
    const R = like('R', { army: [troop(1, 'fast'), troop(1, 'slow')] });
    return sketch('R', { content: { creatures }, cast: { R } }).object('R').movement;
  },
  levelThreshold: ({ level }) => experienceFor(content.settings, level),
  levelForExperience: ({ experience }) => levelOf(content.settings, experience),
  inSight: ({ dx, dy, radius }) => {
    const rows = Array.from({ length: 7 }, (_, y) => `${y === 0 ? 'R' : '.'} . . . . . .`);
    const game = sketch(rows.join('\n'), { fog: true, content: { settings: { heroSight: radius } } });
    return game.view().cells[0][dy][dx] !== null;
  },
  townGrowth: ({ base, fortification, grail }) => {
    const walls = ['fort', 'citadel', 'castle'];
    const buildings = [
      'dwelling-1',
      ...walls.slice(0, walls.indexOf(fortification) + 1),
      ...(grail ? ['grail'] : []),
    ];
    const creatures = { spearman: { ...content.creatures.spearman, growth: base } };
    const game = sketch('H', { content: { creatures }, cast: { H: like('H', { buildings }) } });
    game.until(8);
    return game.object('H').props.stock[0] - base;
  },
  gatePairs: ({ surface, underground }) => {
    const gates = [surface, underground].flatMap((places, z) =>
      places.map(([x, y]) => ({ kind: 'gate', at: at(x, y, z) })),
    );
    const levels = [0, 1].map(() => Array.from({ length: 31 }, () => '.'.repeat(31)));
    const chart = sketch('R', {
      levels,
      objects: [{ kind: 'hero', owner: 'red', at: at(5, 5) }, ...gates],
    }).chart();
    return surface.map(([x, y]) => {
      const { exit } = chart.objectsAt(at(x, y))[0].props;
      return [
        [x, y],
        [exit.x, exit.y],
      ];
    });
  },
  timeLimitLost: ({ limitDays, day }) => {
    const game = sketch('H', { loss: [loss.timeLimit(limitDays)] });
    game.until(day);
    return game.outcome() !== null;
  },
};

test.each(file.cases.filter(({ kind }) => kind in answers))('$id', ({ kind, input, expected }) => {
  expect(answers[kind](input)).toEqual(expected);
});

test('every other case is one of the battle’s', () => {
  const others = new Set(file.cases.map(({ kind }) => kind).filter((kind) => !(kind in answers)));
  expect(
    [...others].filter(
      (kind) => !/^(hex|twoHex|startHexes|stackDamage|damage|defending|turnOrder)/.test(kind),
    ),
  ).toEqual([]);
});
