import fc from 'fast-check';
import { type GameObject, gameObject, type Player } from 'tilemarch/conditions';
import { deepFreeze } from '../freeze';

/** One of some values, each as likely as the next. Repeat one to favour it. */
export const among = <const A>(...values: A[]): fc.Arbitrary<A> => fc.noBias(fc.constantFrom(...values));

export const PLAYERS: ReadonlyArray<Player> = deepFreeze([
  { name: 'red', team: 'north', human: true },
  { name: 'tan', team: 'north', human: false },
  { name: 'blue', team: 'south', human: true },
  { name: '__proto__', team: 'constructor', human: false },
]);

export const playerName = among(...PLAYERS.map(({ name }) => name));
export const id = fc.noBias(fc.nat(39)).map((number) => (number === 0 ? 'constructor' : `o${number}`));
export const kind = among('mine', 'mine', 'hero', '__proto__');
export const tag = among('holy', 'mine');
export const place = fc.record({ x: among(0, 1), y: among(0), z: among(0, 0, 1) }, { noNullPrototype: true });

const holder = fc.option(playerName, { freq: 4 });

/** Names are few, so that objects share them and often replace each other. */
export const anObject: fc.Arbitrary<GameObject<{ gold: number }>> = fc
  .record({
    id,
    kind,
    owner: holder,
    at: fc.option(place),
    tags: among<string[]>([], ['holy'], ['mine'], ['holy', 'mine', 'holy']),
    props: among(0, 1, 2, -1).map((gold) => ({ gold })),
    erased: fc.oneof(
      { arbitrary: fc.constant(null), weight: 2 },
      holder.map((by) => ({ by })),
    ),
  })
  .map((parts) => deepFreeze(gameObject(parts)));

export const someObjects = fc.noBias(fc.array(anObject, { maxLength: 50, size: 'max' }));

/** The last object of each id. */
export const latest = <O extends GameObject>(list: ReadonlyArray<O>): O[] => [
  ...new Map(list.map((object) => [object.id, object])).values(),
];
