import fc from 'fast-check';
import { areAllies, gameObject } from 'tilemarch/conditions';
import { describe, expect, test } from 'vitest';
import { pieceOf } from '../../src/object/behaviour';
import { handedTo, type PastVisit, remembering } from '../../src/object/object';
import { amountAt } from '../../src/object/property';
import { deepFreeze } from '../freeze';
import { among, anObject, PLAYERS, playerName } from './arbitraries';

const mine = deepFreeze(gameObject({ id: 'pit', kind: 'mine', props: null }));

describe('an object', () => {
  test('starts neutral, nowhere and unvisited, as plain JSON', () => {
    expect(mine).toMatchObject({ owner: null, at: null, visitors: [], erased: null, movement: 0 });
    expect(JSON.parse(JSON.stringify(mine))).toStrictEqual(mine);
  });

  test('keeps all that it is given', () => {
    fc.assert(fc.property(anObject, (object) => void expect(gameObject(object)).toEqual(object)));
  });

  test('is active and stationary unless its kind says otherwise', () => {
    expect(pieceOf(mine, {})).toEqual({
      at: null,
      mobile: false,
      active: true,
      erased: false,
      footprint: [],
    });
    expect(pieceOf({ ...mine, erased: { by: null } }, { mobile: true, active: false })).toMatchObject({
      mobile: true,
      active: false,
      erased: true,
    });
  });

  test('remembers the latest visit of each visitor, the latest last', () => {
    const visit = fc.record({ visitor: among('a', 'b', 'c'), player: playerName, day: fc.nat(9) });
    fc.assert(
      fc.property(fc.array(visit), (visits) => {
        const kept = visits.reduce<ReadonlyArray<PastVisit>>(
          (past, one) => deepFreeze(remembering(past, one)),
          [],
        );
        expect(kept).toEqual(
          visits.filter((one) => visits.findLast((v) => v.visitor === one.visitor) === one),
        );
      }),
    );
  });

  test('lists each player who has lost it once, and none who merely kept it', () => {
    fc.assert(
      fc.property(fc.array(fc.option(playerName)), (owners) => {
        const handed = owners.reduce((object, owner) => deepFreeze(handedTo(object, owner)), mine);
        const lost = owners.slice(0, -1).filter((owner, at) => owner !== null && owner !== owners[at + 1]);
        expect([handed.owner, handed.pastOwners]).toEqual([owners.at(-1) ?? null, [...new Set(lost)]]);
      }),
    );
  });
});

test.each([
  ['red', 'red', true],
  ['red', 'tan', true],
  ['red', 'blue', false],
  ['red', null, false],
  [null, null, false],
  ['stranger', null, false],
  ['stranger', 'another', false],
])('whether %s and %s are allies is %s, either way round', (a, b, allied) => {
  expect([areAllies(PLAYERS, a, b), areAllies(PLAYERS, b, a)]).toEqual([allied, allied]);
});

test.each([
  ['level', 3],
  ['awake', 1],
  ['asleep', 0],
  ['name', 0],
  ['resources', 0],
  ['resources.gold', 500],
  ['resources.fool.s gold', 7],
  ['resources.wood', 0],
  ['level.up', 0],
  ['army', 16],
  ['army.wolf', 12],
  ['army.dragon', 0],
  ['artifacts', 3],
  ['artifacts.boots', 2],
  ['skills.luck', 1],
  ['constructor', 0],
  ['army.length', 0],
  ['__proto__.x', 0],
])('the property %s of a hero reads as %i', (path, amount) => {
  const props = deepFreeze({
    level: 3,
    awake: true,
    asleep: false,
    name: 'Ann',
    resources: { gold: 500, 'fool.s gold': 7 },
    army: [
      { creature: 'wolf', count: 10 },
      { creature: 'bear', count: 4 },
      { creature: 'wolf', count: 2 },
    ],
    artifacts: ['boots', 'crown', 'boots'],
    skills: [{ skill: 'luck' }],
  });
  expect(amountAt(props, path)).toBe(amount);
});
