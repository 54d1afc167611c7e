import * as C from 'tilemarch/conditions';
import { expect, test } from 'vitest';
import { PLAYERS } from '../object/arbitraries';

const CROWD = 300;
const home = { x: 0, y: 0, z: 0 };

const plain = (id: string, kind: string, parts: Partial<C.GameObject> = {}): C.GameObject =>
  C.gameObject({ id, kind, props: { gold: 1 }, ...parts });

const crowd = (kind: string, parts: Partial<C.GameObject>): C.GameObject[] =>
  Array.from({ length: CROWD }, (_, at) => plain(`${kind}${at}`, kind, parts));

/** The ids of the objects that were read since this was last emptied. */
const touched = new Set<string>();

const objects = C.objectsFrom(
  [
    plain('ann', 'hero', { owner: 'red', at: home, tags: ['chosen'] }),
    plain('bob', 'hero', { owner: 'blue' }),
    plain('cid', 'hero', { owner: 'blue', erased: { by: 'tan' } }),
    ...crowd('mine', { owner: 'tan', tags: ['deep'] }),
    ...crowd('monster', { erased: { by: 'red' } }),
  ].map((object) => new Proxy(object, { get: (one, key) => (touched.add(one.id), Reflect.get(one, key)) })),
);
const facts: C.Facts = { objects, players: PLAYERS, day: 1, occupants: () => ['ann'] };

const readBy = (ask: () => unknown): string[] => {
  touched.clear();
  ask();
  return [...touched].sort();
};

test.each<[C.Condition, string[]]>([
  [C.count({}), []],
  [C.count({ kind: ['mine', 'hero'], owner: 'team' }), []],
  [C.count({ tag: 'deep', owner: 'team' }), []],
  [C.every({ kind: 'mine' }, { owner: 'team' }), []],
  [C.erased({ kind: 'monster' }, { by: 'self' }), []],
  [C.erased({ id: 'monster7' }), ['monster7']],
  [C.erased({ kind: 'hero', owner: 'enemy' }), ['cid']],
  [C.count({ id: 'mine7', owner: 'team' }), ['mine7']],
  [C.count({ at: home }), ['ann']],
  [C.count({ visitor: true }), ['bob']],
  [C.count({ kind: ['mine', 'hero'], tag: 'chosen' }), ['ann']],
  [C.sum('gold', { owner: 'self' }), ['ann']],
  [C.sum('gold', { kind: 'hero' }), ['ann', 'bob']],
])('%j reads only the objects %j', (condition, ids) => {
  expect(readBy(() => C.evaluate(facts, { player: 'red', visitor: 'bob' }, condition))).toEqual(ids);
});

test('a selector for the visitor reads nothing when there is none', () => {
  expect(readBy(() => C.select(facts, { player: 'red' }, { visitor: true }))).toEqual([]);
});

test('judging a crowded map reads only the objects that its goals are about', () => {
  const contest: C.Contest<C.Facts> = {
    victory: [
      { when: C.every({ kind: ['mine', 'hero'] }, { owner: 'team' }) },
      { when: C.erased({ kind: 'monster' }, { by: 'self', atLeast: CROWD + 1 }) },
      { when: C.sum('gold', { kind: 'hero', owner: 'self' }, { atLeast: 100 }) },
    ],
    loss: [{ when: C.heldFor(7, 'days', C.count({ kind: 'town', owner: 'self' }, { atMost: 0 })) }],
    facts: (world) => world,
    isPlaying: () => true,
    eliminate: (world) => world,
  };
  expect(readBy(() => C.judge(contest, facts, 'red'))).toEqual(['ann', 'bob']);
});
