import fc from 'fast-check';
import * as C from 'tilemarch/conditions';
import { describe, expect, test } from 'vitest';
import { isSteady } from '../../src/conditions/watch';
import { deepFreeze } from '../freeze';
import { among, place, PLAYERS } from '../object/arbitraries';
import { condition, factsFrom, scene, several } from './arbitraries';

const red = { player: 'red' };
const holdsKeep = C.count({ id: 'keep', owner: 'team' });

const keepOf = (owner: string | null, day: number, more: Partial<C.Facts> = {}): C.Facts =>
  deepFreeze({
    objects: C.objectsFrom([C.gameObject({ id: 'keep', kind: 'town', owner, props: null })]),
    players: PLAYERS,
    day,
    ...more,
  });

const watched = (facts: C.Facts, ...conditions: C.Condition[]): C.Facts =>
  deepFreeze({ ...facts, streaks: C.watch(facts, conditions) });

describe('a streak', () => {
  test('is the time since its condition last began to hold, by its own clock, for each player', () => {
    const moment = fc.record({
      owner: among('red', 'red', 'tan', 'blue', null),
      days: among(0, 1),
      turns: among(0, 1, 2),
    });
    const inDays = C.heldFor(2, 'days', holdsKeep);
    const inTurns = C.heldFor(2, 'turns', holdsKeep);

    fc.assert(
      fc.property(several(moment, 12), (moments) => {
        const lasted = new Map<string, number[]>();
        let streaks: C.Streaks = {};
        let [day, ended] = [1, 0];
        for (const { owner, days, turns } of moments) {
          [day, ended] = [day + days, ended + turns];
          const turnsEnded = (player: string): number => ended * player.length;
          const facts = watched(keepOf(owner, day, { streaks, turnsEnded }), C.not(inDays), C.any(inTurns));
          streaks = JSON.parse(JSON.stringify(facts.streaks));

          for (const { name: player } of PLAYERS) {
            const before = lasted.get(player);
            if (!C.areAllies(PLAYERS, owner, player)) lasted.delete(player);
            else
              lasted.set(player, before ? [before[0]! + days, before[1]! + turns * player.length] : [0, 0]);

            expect([inDays, inTurns].map((held) => C.progress(facts, { player }, held))).toMatchObject(
              (lasted.get(player) ?? [0, 0]).map((value) => ({ value, atLeast: 2, holds: value >= 2 })),
            );
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  test('counts a turn for each day that is over, unless the facts count turns', () => {
    const held = C.heldFor(3, 'turns', holdsKeep);
    const { streaks } = watched(keepOf('red', 2), held);
    expect(C.progress(keepOf('red', 6, { streaks }), red, held).value).toBe(4);
    expect(C.progress(keepOf('red', 6, { streaks, turnsEnded: () => 3 }), red, held).value).toBe(2);
  });

  test('is over as soon as its condition fails, even before it is watched', () => {
    const held = C.heldFor(3, 'days', holdsKeep);
    const { streaks } = watched(keepOf('red', 1), held);
    expect(C.evaluate(keepOf('red', 4, { streaks }), red, held)).toBe(true);
    expect(C.progress(keepOf('blue', 4, { streaks }), red, held)).toMatchObject({ value: 0, holds: false });
  });

  test('is found again after a save, whatever the order of keys, and is not shared with another condition', () => {
    const { streaks } = watched(keepOf('red', 1), C.heldFor(3, 'days', holdsKeep));
    const lasted = (of: C.Condition) =>
      C.progress(keepOf('red', 3, { streaks }), red, C.heldFor(9, 'days', of)).value;
    expect(lasted({ of: { owner: 'team', id: 'keep' }, type: 'count' })).toBe(2);
    expect(lasted(C.count({ id: 'keep' }))).toBe(0);
  });

  test('may rest on another, and then starts when that one is long enough', () => {
    const nested = C.heldFor(1, 'days', C.heldFor(2, 'days', holdsKeep));
    let streaks: C.Streaks | undefined;
    const answers = [1, 2, 3, 4].map((day) => {
      const facts = watched(keepOf('red', day, { streaks }), nested);
      streaks = facts.streaks;
      return C.evaluate(facts, red, nested);
    });
    expect(answers).toEqual([false, false, false, true]);
  });
});

test('watching twice gives the very same streaks as watching once', () => {
  fc.assert(
    fc.property(scene, several(condition, 5), ({ facts }, conditions) => {
      const once = watched(facts, ...conditions);
      expect(C.watch(once, conditions)).toBe(once.streaks);
    }),
    { numRuns: 40 },
  );
});

test('a game with no heldFor has no streaks', () => {
  expect(C.watch(keepOf('red', 1), [C.not(C.not(holdsKeep)), C.all(holdsKeep)])).toEqual({});
});

describe('a steady condition', () => {
  test('keeps its progress however objects move, and whatever becomes of their props and the custom atoms', () => {
    fc.assert(
      fc.property(
        scene,
        several(condition, 10),
        several(place, 7),
        ({ facts, list, subject }, conditions, places) => {
          const moved = list.map((object, at) => ({ ...object, at: places[at % 7]!, props: { gold: at } }));
          const after: C.Facts = {
            ...factsFrom(moved, facts.day),
            custom: (...asked) => !facts.custom!(...asked),
          };
          const steady = conditions.filter(isSteady);
          expect(steady.map((one) => C.progress(after, subject, one))).toEqual(
            steady.map((one) => C.progress(facts, subject, one)),
          );
        },
      ),
    );
  });

  test('is any that asks about no place, no property and no custom atom', () => {
    fc.assert(
      fc.property(several(condition), (conditions) => {
        expect(conditions.map(isSteady)).toEqual(
          conditions.map((one) => !/"(at|sum|custom)"/.test(JSON.stringify(one))),
        );
      }),
      { numRuns: 30 },
    );
  });
});
