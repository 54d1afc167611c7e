import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, on, scratch, tilemarch } from './shell';

const { folder, file } = scratch();

const mapOf = (name, row) =>
  file(name, {
    legend: { '.': { terrain: 'grass' }, '#': { terrain: 'grass', obstacle: true } },
    levels: [[row]],
    players: [{ name: 'red' }, { name: 'blue' }],
    objects: [
      { kind: 'hero', owner: 'red', at: { x: 0, y: 0 }, army: [{ creature: 'spearman', count: 99 }] },
      { kind: 'hero', owner: 'blue', at: { x: 4, y: 0 }, army: [{ creature: 'spearman', count: 20 }] },
    ],
  });

test('solve writes a record that replays to the win', () => {
  const record = join(folder, 'win.json');
  expect(json('solve', mapOf('open.json', '.....'), '--record', record)).toMatchObject({
    seat: 'red',
    won: true,
    days: 1,
    exhausted: false,
  });
  expect(json('replay', record)).toMatchObject({ verified: true, winners: ['red'] });
});

test('solve says when it finds no win, shows progress on a terminal, and writes no record', () => {
  const [map, record] = [mapOf('walled.json', '..#..'), join(folder, 'none.json')];
  const { status, out, err } = on({ live: true }, 'solve', map, '--max-days', '3', '--record', record);
  expect([status, existsSync(record)]).toEqual([0, false]);
  expect(out).toMatch(/^No win was found for red: .* nothing new to try/);
  expect(err).toContain('Searching: ');
  expect(json('solve', map, '--nodes', '2')).toMatchObject({ won: false, days: null, exhausted: true });
});

test('solve names a seat that the map lacks', () => {
  const { status, err } = tilemarch('solve', mapOf('open.json', '.....'), '--seat', 'bleu');
  expect(status).toBe(1);
  expect(err).toContain('--seat: the map has no player "bleu". Did you mean "blue"?');
});
