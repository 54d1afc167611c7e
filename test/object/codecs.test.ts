import { expect, test } from 'vitest';
import { decode, struct, text } from '../../src/codec';
import { providing } from '../../src/codec/provided';
import { footprintCodec, pastVisitCodec, sidesCodec } from '../../src/object/codecs';
import { effectCodec } from '../../src/object/effect';

test('a footprint is a list of pairs of small whole numbers', () => {
  expect(decode(footprintCodec, [[-1, -0]])).toEqual({ _tag: 'Right', right: [[-1, 0]] });
  expect(decode(footprintCodec, [[1], [1, 2, 3], [0, 256], 'ab'])).toMatchObject({
    left: ['[0]', '[1]', '[2][1]', '[3]'].map((path) => ({ path })),
  });
});

test('a side is a point of the compass', () => {
  expect(decode(sidesCodec, ['NW', 'up'])).toMatchObject({ left: [{ path: '[1]' }] });
});

test('a past visit names a known object, a known player or none, and a day', () => {
  const names = { object: new Set(['ann']), player: new Set(['red']) };
  expect(decode(pastVisitCodec, { visitor: 'ann', player: null, day: 1 }, names)._tag).toBe('Right');
  expect(decode(pastVisitCodec, { visitor: 'bob', player: 'tan', day: 0 }, names)).toMatchObject({
    left: ['visitor', 'player', 'day'].map((path) => ({ path })),
  });
});

test('an effect is read by the codec of whichever ruleset is decoding, and by no other', () => {
  const effect = { type: 'heal' };
  const withRuleset = providing({ effect: struct({ type: text }) }, effectCodec);
  expect(decode(withRuleset, effect)).toMatchObject({ right: effect });
  expect(decode(effectCodec, effect)).toMatchObject({
    left: [{ message: 'only a ruleset can read this effect.' }],
  });
});
