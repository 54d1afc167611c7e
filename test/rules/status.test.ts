import { createEngine, orThrow } from 'tilemarch';
import { classicPack } from 'tilemarch/classic';
import { addStatus, compose, definePack, objectIn, on, statusesOf } from 'tilemarch/map';
import { expect, test } from 'vitest';

/** The statuses of a hero on the map, once some have been laid on it in turn. */
const after = (...laid: Array<[name: string, level: number]>) => {
  const layAll = (start) =>
    laid.reduce(
      (world, [name, level]) =>
        addStatus(world, objectIn(world, 'ada'), { name, level, source: '', until: 'never' }),
      start,
    );
  const statuses = { haste: { cancels: ['slow'] }, slow: {}, mark: {} };
  const pack = definePack({ name: 'moods', version: 1, statuses, triggers: [on('day-started', layAll)] });
  const engine = createEngine(compose({ name: 'moods', packs: [classicPack, pack] }));
  const objects = [{ kind: 'hero', id: 'ada', owner: 'red', at: { x: 0, y: 0 } }];
  const table = orThrow(
    engine.start({
      legend: { '.': { terrain: 'grass' } },
      levels: [['.']],
      players: [{ name: 'red' }],
      objects,
    }),
  );
  const ada = engine.view(table, 'red').board.objects.find(({ id }) => id === 'ada');
  return statusesOf(ada).map(({ name, level }) => `${name} ${level}`);
};

test('a status takes the place of an older one of its name, and of those that it cancels', () => {
  expect(after(['mark', 1], ['slow', 1], ['mark', 2])).toEqual(['slow 1', 'mark 2']);
  expect(after(['mark', 1], ['slow', 1], ['haste', 1])).toEqual(['mark 1', 'haste 1']);
  expect(after(['haste', 1], ['slow', 1])).toEqual(['haste 1', 'slow 1']);
});
