import fc from 'fast-check';
import { createEngine, orThrow, rolling, seedDice } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import duel from 'tilemarch/scenarios/duel.json';
import { expect, test } from 'vitest';
import { copier } from '../../src/base/copy';
import { scenarioOf } from '../map/sketch';

/** Does to a value all that a careless caller might: reverses every list and changes every number. */
const spoil = (value, met = new Set()) => {
  if (typeof value !== 'object' || value === null || met.has(value)) return;
  met.add(value);
  if (Array.isArray(value)) value.reverse();
  for (const [key, inner] of Object.entries(value))
    if (typeof inner === 'number') value[key] = inner + 1;
    else spoil(inner, met);
};

test.each([
  ['a map', duel],
  [
    'a battle',
    scenarioOf('R B', {
      cast: { R: { kind: 'hero', id: 'R', owner: 'red' }, B: { kind: 'hero', id: 'B', owner: 'blue' } },
    }),
  ],
])('nothing that a caller is handed on %s can change a ruling', (_, scenario) => {
  const play = (handle) =>
    rolling(seedDice(1, 'test'), (roll) => {
      const engine = createEngine(classic);
      const given = structuredClone(scenario);
      let table = orThrow(engine.start(given, { seed: 1 }));
      handle([given, classic.check(scenario)]);
      const trail = [];
      for (let [seat] = engine.toAct(table); seat && trail.length < 60; [seat] = engine.toAct(table)) {
        handle([engine.view(table, seat), engine.legal(table, seat), engine.toAct(table)]);
        const legal = engine.legal(table, seat).filter(({ type }) => type !== 'retreat');
        const action = roll.pick(legal);
        const step = orThrow(engine.act(table, seat, action));
        table = step.table;
        trail.push(JSON.stringify([legal, step.events, engine.hash(table)]));
        handle([action, step.events, engine.eventsFor(step, seat), engine.outcome(table)]);
      }
      return trail;
    })[0];
  const untouched = play(() => {});
  expect(play(spoil)).toEqual(untouched);
});

test('a view whose objects were sorted another way still answers, and the next is in order again', () => {
  const engine = createEngine(classic);
  const table = orThrow(engine.start(duel, { seed: 1 }));
  const { board } = engine.view(table, 'red');
  const ids = board.objects.map(({ id }) => id);
  board.objects.reverse();
  expect(ids.map((id) => classic.chart(board).object(id).id)).toEqual(ids);

  const next = orThrow(engine.act(table, 'red', engine.legal(table, 'red')[0])).table;
  const later = engine.view(next, 'red').board.objects.map(({ id }) => id);
  expect(later).toEqual(later.toSorted());
});

test('a copier gives an equal value each time, and the same copy for the same part', () => {
  const parts = Array.from({ length: 40 }, (_, id) => ({ id, inner: [id] }));
  fc.assert(
    fc.property(fc.array(fc.subarray(parts), { maxLength: 6 }), (lists) => {
      const copy = copier();
      const first = copy({ list: parts }).list.slice();
      for (const list of lists) {
        const made = copy({ list }).list;
        expect(made).toEqual(list);
        expect(made.every((part, at) => part === first[part.id] && part !== list[at])).toBe(true);
        made.reverse();
      }
    }),
  );
});
