import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codec, modified, modifierCodec } from 'tilemarch';
import { deepFreeze } from '../freeze';
import { among } from '../object/arbitraries';

const modifier = fc.record(
  {
    stat: among('attack', 'speed'),
    add: fc.integer({ min: -20, max: 20 }),
    percent: fc.integer({ min: -100, max: 200 }),
  },
  { requiredKeys: ['stat'] },
);
const modifiers = fc.array(modifier).map(deepFreeze);
const base = fc.integer({ min: -50, max: 5000 });

test('flat bonuses add up, then percentages, and the result is rounded down once', () => {
  const attack = [{ percent: 30 }, { add: 2 }, { add: 1, percent: 20 }].map((one) => ({
    stat: 'attack',
    ...one,
  }));
  expect(modified(10, 'attack', attack)).toBe(19);
});

test('neither the order of modifiers nor those of other stats matter', () => {
  fc.assert(
    fc.property(base, modifiers, (value, all) => {
      const own = all.filter(({ stat }) => stat === 'attack').reverse();
      expect(modified(value, 'attack', all)).toBe(modified(value, 'attack', own));
      expect(modified(value, 'luck', all)).toBe(value);
    }),
  );
});

test('penalties of a hundred percent or more leave zero, never a change of sign or -0', () => {
  const ruin = { stat: 'attack', percent: -100 };
  for (const value of [10, -10]) expect(modified(value, 'attack', [ruin, ruin])).toBe(0);
});

test('the codec reads any modifier, and reports an unknown stat and a fraction together', () => {
  fc.assert(
    fc.property(
      modifier,
      (one) => void expect(codec.decode(modifierCodec, one)).toMatchObject({ right: one }),
    ),
  );
  expect(
    codec.decode(modifierCodec, { stat: 'atack', add: 0.5 }, { stat: new Set(['attack']) }),
  ).toMatchObject({
    left: [{ path: 'stat', message: 'unknown stat "atack". Did you mean "attack"?' }, { path: 'add' }],
  });
});
