import { rolling, seedDice } from 'tilemarch';
import { expect, test } from 'vitest';
import { walk } from './walk';

const SIDE = 144;

/** Mixed ground with 5,000 objects on it, and a hero in a clearing in the middle of each level. */
const [scenario] = rolling(seedDice(1, 'map'), (roll) => {
  const range = Array.from({ length: SIDE }, (_, at) => at);
  const isClearing = (x: number, y: number) => Math.abs(x - 72) < 2 && Math.abs(y - 72) < 2;
  const objects: object[] = [];
  const cellAt = (x: number, y: number, z: number) => {
    if (isClearing(x, y)) return '.';
    if (!roll.chance(1, 8)) return roll.pick([...'....::==T^'])!;

    const pile = { kind: 'pile', resource: roll.pick(['wood', 'ore', 'gold']), amount: roll.between(1, 999) };
    objects.push({ ...roll.pick<object>([pile, pile, { kind: 'mine', resource: 'ore' }]), at: { x, y, z } });
    return '.';
  };
  const levels = [0, 1].map((z) => range.map((y) => range.map((x) => cellAt(x, y, z)).join('')));
  const players = [{ name: 'red' }, { name: 'blue' }];
  return {
    legend: {
      '.': { terrain: 'grass' },
      ':': { terrain: 'rough' },
      '=': { terrain: 'grass', road: 'gravel' },
      T: { terrain: 'grass', obstacle: true, picture: 'forest' },
      '^': { terrain: 'rough', obstacle: true, picture: 'mountain' },
    },
    levels,
    players,
    objects: [
      ...objects,
      ...players.map(({ name }, z) => ({ kind: 'hero', owner: name, at: { x: 72, y: 72, z } })),
    ],
  };
});

test('one hero step on a 144x144x2 map under fog sends a client at most 2 kB in all', async () => {
  const { sizes, players } = await walk(scenario, 100);
  expect(scenario.objects.length).toBeGreaterThan(5000);
  expect(sizes).toHaveLength(100);
  expect(players[0]!.view().board.cells.flat(2).filter(Boolean).length).toBeGreaterThan(200);
  expect(Math.max(...sizes.map(({ bytes }) => bytes))).toBeLessThanOrEqual(2000);
});
