import fc from 'fast-check';
import { type GameObject, gameObject, getObject, objectsFrom, setObject } from 'tilemarch/conditions';
import { expect, test } from 'vitest';
import { changedObjects, countOn, everyObject, forgetObject, idsOn } from '../../src/object/objects';
import { deepFreeze } from '../freeze';
import { among, anObject, id, kind, playerName, someObjects, tag } from './arbitraries';

/** An edit takes one field from a donor, so that each is also changed alone. */
const edit = fc.record({
  how: among('add', 'add', 'forget', 'kind', 'owner', 'tags', 'erased', 'at'),
  donor: anObject,
});

/** The objects after random edits, beside a `Map` that had the same edits. */
const edited = fc.tuple(someObjects, fc.array(edit, { maxLength: 40, size: 'max' })).map(([list, edits]) => {
  const before = deepFreeze(objectsFrom(list));
  const plain = new Map<string, GameObject>(list.map((object) => [object.id, object]));
  const after = edits.reduce((objects, { how, donor }) => {
    if (how === 'forget') {
      plain.delete(donor.id);
      return deepFreeze(forgetObject(objects, donor.id));
    }
    const old = plain.get(donor.id);
    const object = how === 'add' || old === undefined ? donor : { ...old, [how]: donor[how] };
    plain.set(donor.id, object);
    return deepFreeze(setObject(objects, object));
  }, before);
  return { before, after, plain };
});

test('objects agree with a Map after any edits', () => {
  fc.assert(
    fc.property(edited, id, ({ after, plain }, name) => {
      expect(getObject(after, name)).toBe(plain.get(name));
      expect(everyObject(after).map((object) => plain.get(object.id) === object)).toEqual(
        [...plain].map(() => true),
      );
    }),
  );
});

test('the index is canonical: after any edits it equals one built afresh, and is plain JSON', () => {
  fc.assert(
    fc.property(edited, ({ after, plain }) => {
      const afresh = JSON.stringify(objectsFrom([...plain.values()].reverse()));
      expect(JSON.stringify(after)).toBe(afresh);
      expect(JSON.parse(afresh)).toStrictEqual(after);
    }),
  );
});

test('a shelf of the index holds what a full scan finds, after any edits', () => {
  const wanted = fc.record({ kinds: fc.array(kind, { maxLength: 3 }), tag }, { requiredKeys: [] });
  fc.assert(
    fc.property(edited, wanted, fc.array(fc.option(playerName)), ({ after, plain }, keys, holders) => {
      const shelf = { ...keys, heldBy: (player: string | null) => holders.includes(player) };
      const listed = [...plain.values()].filter((object) =>
        keys.tag ? object.tags.includes(keys.tag) : (keys.kinds?.some((one) => one === object.kind) ?? true),
      );
      const living = listed.filter(({ erased, owner }) => !erased && shelf.heldBy(owner));
      const gone = listed.filter(({ erased }) => erased && shelf.heldBy(erased.by));

      for (const [census, due] of [
        [after.living, living],
        [after.gone, gone],
      ] as const) {
        expect(idsOn(census, shelf).toSorted()).toEqual(due.map((object) => object.id).sort());
        expect(countOn(census, shelf)).toBe(due.length);
      }
    }),
  );
});

test('the changed objects are those that are not identical in the two states', () => {
  fc.assert(
    fc.property(edited, ({ before, after }) => {
      const ids = new Set([before, after].flatMap(everyObject).map((object) => object.id));
      expect(changedObjects(before, after).toSorted()).toEqual(
        [...ids].filter((name) => getObject(before, name) !== getObject(after, name)).sort(),
      );
    }),
  );
});

test('what did not change keeps its identity', () => {
  const hero = gameObject({ id: 'ann', kind: 'hero', owner: 'red', props: null });
  const objects = objectsFrom([hero]);
  expect(setObject(objects, hero)).toBe(objects);
  expect(forgetObject(objects, 'bob')).toBe(objects);
  expect(setObject(objects, { ...hero, at: { x: 1, y: 0, z: 0 } }).living).toBe(objects.living);
});
