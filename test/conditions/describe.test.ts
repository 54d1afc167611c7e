import fc from 'fast-check';
import {
  all,
  any,
  atLeast,
  count,
  custom,
  day,
  describe,
  erased,
  every,
  heldFor,
  labelled,
  not,
  sum,
  type Condition,
  type Vocabulary,
} from 'tilemarch/conditions';
import { expect, test } from 'vitest';
import { condition, several } from './arbitraries';

const none = { atMost: 0 };
const you = { kind: 'player', owner: 'self' } as const;
const keep = count({ id: 'keep', owner: 'self' });
const [a, b, c] = [custom('A'), custom('B'), custom('C')];

const SENTENCES: Record<string, Condition> = {
  'at least 1 object is in the game': count({}),
  'at least 3 mines are held by your team': count({ kind: 'mine', owner: 'team' }, { atLeast: 3 }),
  'no heroes or towns are held by you': count({ kind: ['hero', 'town'], owner: 'self' }, none),
  'at most 1 army is held by an enemy': count({ kind: 'army', owner: 'enemy' }, { atMost: 1 }),
  'exactly 2 armies are held by nobody': count({ kind: 'army', owner: 'neutral' }, { atLeast: 2, atMost: 2 }),
  '1 to 4 keys are held by red': count({ kind: 'key', owner: { player: 'red' } }, { atLeast: 1, atMost: 4 }),
  'no boxes or churches or marshes or passes are in the game': count(
    { kind: ['box', 'church', 'marsh', 'pass'] },
    none,
  ),
  'no crystals or chests or rocks are in the game': count({ kind: ['crystal', 'chest', 'rock'] }, none),
  'at least 1 town is tagged holy and held by team north': count({
    kind: 'town',
    tag: 'holy',
    owner: { team: 'north' },
  }),
  'at least 1 hero other than the visitor is at 3,4': count({
    kind: 'hero',
    visitor: false,
    at: { x: 3, y: 4, z: 0 },
  }),
  'the visitor is at 3,4 on level 1': count({ visitor: true, at: { x: 3, y: 4, z: 1 } }),
  'keep is held by you': keep,
  'keep is not held by an enemy': count({ id: 'keep', owner: 'enemy' }, none),
  'you are in the game': count(you),
  'no players are against you': count({ kind: 'player', owner: 'enemy' }, none),
  'at least 2 players are on your team': count({ kind: 'player', owner: 'team' }, { atLeast: 2 }),
  'no players are on team north': count({ kind: 'player', owner: { team: 'north' } }, none),
  'at least 1 player is named red': count({ kind: 'player', owner: { player: 'red' } }),

  'dragon is gone': erased({ id: 'dragon' }),
  'dragon has been removed by your team': erased({ id: 'dragon' }, { by: 'team' }),
  'dragon has not been removed by you': erased({ id: 'dragon' }, { by: 'self', atMost: 0 }),
  'at least 3 heroes held by an enemy have been removed by you': erased(
    { kind: 'hero', owner: 'enemy' },
    { by: 'self', atLeast: 3 },
  ),

  'you have at least 500 gold in your resources': sum('resources.gold', you, { atLeast: 500 }),
  'the visitor has no grail in its artifacts': sum('artifacts.grail', { visitor: true }, none),
  'heroes held by you have at least 1 grail in their artifacts': sum('artifacts.grail', {
    kind: 'hero',
    owner: 'self',
  }),
  'your score is at most 0': sum('score', you, none),
  'the level of the visitor is at least 5': sum('level', { visitor: true }, { atLeast: 5 }),
  'the total level of heroes is 5 to 9': sum('level', { kind: 'hero' }, { atLeast: 5, atMost: 9 }),

  'every mine is held by your team': every({ kind: 'mine' }, { owner: 'team' }),
  'every object tagged holy is a town or shrine and held by you': every(
    { tag: 'holy' },
    { kind: ['town', 'shrine'], owner: 'self' },
  ),
  'every object held by you is an altar': every({ owner: 'self' }, { kind: 'altar' }),
  'every hero is ann': every({ kind: 'hero' }, { id: 'ann' }),
  'every hero is in the game': every({ kind: 'hero' }, {}),
  'keep, if in the game, is held by you': every({ id: 'keep' }, { owner: 'self' }),
  'you, if in the game, are tagged king': every(you, { tag: 'king' }),

  'it is day 8 or later': day({ atLeast: 8 }),
  'it is day 7 or earlier': day({ atMost: 7 }),
  'it is day 7': day({ atLeast: 7, atMost: 7 }),
  'it is between days 2 and 5': day({ atLeast: 2, atMost: 5 }),

  always: all(),
  never: any(),
  'A and (B or C)': all(a, any(b, c)),
  'at least 2 of these: A; B; (A and C)': atLeast(2, a, b, all(a, c)),
  'at least 0 of these: none': atLeast(0),
  'keep is held by you for 7 days in a row': heldFor(7, 'days', keep),
  '(A and B) for 1 turn': heldFor(1, 'turns', all(a, b)),

  'keep is not held by you': not(keep),
  'keep is not held by you or A': any(not(keep), a),
  'at most 2 mines are in the game': not(count({ kind: 'mine' }, { atLeast: 3 })),
  'dragon is not gone': not(erased({ id: 'dragon' })),
  'your score is at most 9': not(sum('score', you, { atLeast: 10 })),
  'it is day 4 or later': not(day({ atMost: 3 })),
  'it is not true that it is between days 2 and 5': not(day({ atLeast: 2, atMost: 5 })),
  '(it is not true that A) and B': all(not(a), b),
  'it is not true that (A for 2 days in a row)': not(heldFor(2, 'days', a)),

  'Hold on': labelled('Hold on', keep),
  'it is not true that you rule': not(labelled('you rule', keep)),
  'you are exiled or you flee': any(labelled('you are exiled', not(keep)), labelled('you flee', all(a, b))),
};

test.each(Object.entries(SENTENCES))('%s', (sentence, said) => {
  expect(describe(said)).toBe(sentence);
});

test('one object is never there twice, and is always there at most once', () => {
  expect(describe(count({ id: 'keep' }, { atLeast: 2 }))).toBe('never');
  expect(describe(count({ id: 'keep' }, { atMost: 1 }))).toBe('always');
});

test('a vocabulary words the names that it knows, and leaves the rest', () => {
  const words: Vocabulary = {
    object: (id) => (id === 'keep' ? 'the Old Keep' : undefined),
    custom: (name, args) => (name === 'moon' ? `the moon is ${JSON.stringify(args)}` : undefined),
  };
  expect(
    describe(all(keep, erased({ id: 'imp' }), custom('moon', 3), { type: 'custom', name: 'moon' }, a), words),
  ).toBe('the Old Keep is held by you and imp is gone and the moon is 3 and the moon is null and A');
});

test('any condition is a sentence with no gap in it', () => {
  fc.assert(
    fc.property(several(condition, 10), (conditions) => {
      for (const one of conditions)
        expect(describe(one)).not.toMatch(/^$|^ | $| {2}|\(\)|undefined|false|\[object/);
    }),
  );
});
