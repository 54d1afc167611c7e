import { expect, test } from 'vitest';
import { createEngine, orThrow } from '../../src';
import { classic } from '../../src/classic';
import { createWords } from '../../src/text';
import { ANGEL, ARCHER, AXE, BLUE, hero, monster, read, RED, town } from '../formats/h3m/things';
import { NONE, u16, u32 } from '../formats/h3m/writer';
import { foreign } from './foreign';

// The reader of .h3m files labels its goals in English. They are told from a map maker's own by their words.

const KEEP = [5, 5, 0];
const things = [
  town(5, 5, { owner: RED, faction: 0, name: 'Keep' }),
  town(5, 10),
  hero(1, 1, { owner: BLUE, identity: 74, tag: 501 }),
  monster(9, 1, ARCHER, 5, 502),
];

test.each([
  [{ victory: [0, 1, 1, u16(AXE)] }, "Blue has the Centaur's Axe"],
  [{ victory: [1, 1, 1, u16(ANGEL), u32(9)] }, 'Blue has at least 9 × Angel'],
  [{ victory: [2, 1, 1, 5, u32(40)] }, 'Blue has at least 40 gems'],
  [
    { victory: [3, 1, 1, KEEP, 2, 1] },
    'Blue has built the Capitol in Keep and Blue has built the Citadel in Keep',
  ],
  [
    { victory: [4, 1, 1, NONE, NONE, NONE] },
    'Blue has built the Grail in Keep or Blue has built the Grail in the town at 5, 10',
  ],
  [{ victory: [5, 1, 1, 1, 1, 0] }, 'Blue has defeated Sandro'],
  [{ victory: [6, 1, 1, 5, 10, 0] }, 'Blue holds the town at 5, 10'],
  [{ victory: [7, 1, 1, 9, 1, 0] }, 'Blue has defeated the monster at 9, 1'],
  [{ victory: [9, 1, 1] }, 'Blue holds every mine'],
  [{ victory: [10, 1, 1, AXE, KEEP] }, "Blue has brought the Centaur's Axe to Keep"],
  [{ victory: [11, 1, 1] }, 'there are no monsters'],
  [{ victory: [12, 1, 1, u32(28)] }, 'Blue has survived until day 29'],
  [{ loss: [0, KEEP] }, 'Blue has lost Keep'],
  [{ loss: [2, u16(28)] }, 'day 28 is over'],
])('an imported goal is worded for a rival, and in another language: %#', (goals, expected) => {
  const { scenario } = read({ seats: [{}, {}], things, ...goals });
  const engine = createEngine(classic);
  const chart = classic.chart(engine.view(orThrow(engine.start(scenario, { fog: true })), 'red').board);
  const [{ when }] = 'victory' in goals ? scenario.victory : scenario.loss;

  expect(createWords({ chart }).goal(when, 'blue')).toBe(expected);
  expect(createWords({ chart, language: foreign(['Keep', 'Sandro']) }).goal(when)).not.toMatch(/[a-z]/i);
});
