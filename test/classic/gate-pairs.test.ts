import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairGates } from '../../src/classic/kinds/gate-pairs';

const plainPairs = (places) => {
  const single = places.toSorted((a, b) => a.z - b.z || a.y - b.y || a.x - b.x);
  const pairs = [];
  for (let upper = single.shift(); upper; upper = single.shift()) {
    const gap = ({ x, y }) => (x - upper.x) ** 2 + (y - upper.y) ** 2;
    const [nearest] = single.filter(({ z }) => z === upper.z + 1).sort((a, b) => gap(a) - gap(b));
    if (nearest) pairs.push([upper, ...single.splice(single.indexOf(nearest), 1)]);
  }
  return pairs;
};

test('gates pair as they would if each looked at all the others', () => {
  const place = fc.record({ x: fc.nat(6), y: fc.nat(6), z: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(place, { maxLength: 40, size: 'max' }), (places) => {
      expect(pairGates(places)).toEqual(plainPairs(places));
    }),
  );
});
