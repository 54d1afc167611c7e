import fc from 'fast-check';
import { createEngine, isLeft, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import { expect, test } from 'vitest';
import { STANDARD_SITES } from '../../../src/formats/h3m/classic/standard-sites';
import { className } from '../../../src/formats/h3m/tables/classes';
import { BLUE, CROWD, hero, monster, read, RED, thing, town } from './things';
import { EDITIONS, type Sketch, unpacked, zeros } from './writer';

const engine = createEngine(classic);
const start = (sketch: Sketch) => orThrow(engine.start(read(sketch).scenario, { seed: 1 }));

test.each(EDITIONS)('a crowded map of %s starts, with the human to act', (edition) => {
  expect(engine.toAct(start({ ...CROWD, edition }))).toEqual(['red']);
});

test('a map with a random monster starts, and its pool has the names that scenarios have always had', () => {
  const things = [hero(0, 0), { ...monster(5, 5, 0, 0), class: 71 }];
  expect(engine.toAct(start({ things }))).toEqual(['red']);
  expect(read({ things }).scenario.content).toMatchObject({
    pools: { creatures: expect.arrayContaining(['thunderbird']) },
  });
});

test('the classic rules accept every standard site', () => {
  const classes = [...zeros(256).keys()].filter((id) => (className(id) ?? '') in STANDARD_SITES);
  const sites = classes.map((id, at) =>
    thing(id, at % 12, 2 + Math.floor(at / 12), { details: id === 81 ? [0xff, zeros(7)] : [] }),
  );
  expect(sites).toHaveLength(Object.keys(STANDARD_SITES).length);
  expect(engine.toAct(start({ things: [hero(0, 0), ...sites] }))).toEqual(['red']);
});

test('a computer that starts with the town to be captured wins if it keeps it for the first day', () => {
  const things = [town(2, 2, { owner: RED }), town(8, 8, { owner: BLUE })];
  const table = start({ seats: [{}, {}], things, victory: [6, 1, 1, 8, 8, 0] });
  const endTurn = (before, seat) => orThrow(engine.act(before, seat, { type: 'end-turn' })).table;
  expect(engine.outcome(['red', 'blue'].reduce(endTurn, table))).toMatchObject({
    value: { winners: ['blue'] },
  });
});

test('a damaged file that still reads gives a scenario that starts', () => {
  const original = unpacked({ ...CROWD, levels: 1 });
  const edits = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.noBias(edits), (changes) => {
      const bytes = original.slice();
      for (const [at, value] of changes) bytes[at] = value;
      const reading = readH3m(bytes);
      fc.pre(!isLeft(reading));
      orThrow(engine.start(orThrow(reading).scenario, { seed: 1 }));
    }),
    { numRuns: 30 },
  );
});
