import fc from 'fast-check';
import { createEngine, orThrow, rolling, seedDice } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { heroes3 } from 'tilemarch/heroes3';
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

const partsOf = (value, found = new Set()) => {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const inner of Object.values(value)) partsOf(inner, found);
  return found;
};

test.each([
  ['classic', classic],
  ['heroes3', heroes3],
])(
  "under %s a caller's view equals the rules' own, and has no part in common with anything else",
  (_, rules) => {
    const scenario = scenarioOf('$ R . B\n. . . .\n. . . m', {
      cast: {
        R: { kind: 'hero', owner: 'red', experience: 900 },
        B: { kind: 'hero', owner: 'blue' },
        $: { kind: 'chest' },
        m: { kind: 'monster', count: 1, tier: 1 },
      },
    });
    const engine = createEngine(rules);
    const met = new Set();
    rolling(seedDice(1, 'test'), (roll) => {
      let table = orThrow(engine.start(scenario, { seed: 1 }));
      for (
        let steps = 0, [seat] = engine.toAct(table);
        seat && steps < 40;
        [seat] = engine.toAct(table), steps++
      ) {
        const [held, own] = [engine.view(table, seat), rules.board.view(table.state, seat)];
        expect(held.board).toEqual(own);
        const others = partsOf([table, own, engine.publicView(table)]);
        expect([...partsOf(held)].filter((part) => others.has(part))).toEqual([]);

        for (const part of ['battle', 'question']) if (own[part]) met.add(part);
        const legal = engine.legal(table, seat);
        const action = steps === 0 ? legal.find(({ to }) => to.x === 0 && to.y === 0) : roll.pick(legal);
        table = orThrow(engine.act(table, seat, action)).table;
      }
    });
    expect(met).toEqual(new Set(['battle', 'question']));
  },
);

test("a board that replaces the adventure's view is asked for it", () => {
  const view = (state, viewer) => ({ ...classic.board.view(state, viewer), name: 'Censored' });
  const engine = createEngine({ ...classic, board: { ...classic.board, view } });
  expect(engine.view(orThrow(engine.start(duel)), 'red').board.name).toBe('Censored');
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
