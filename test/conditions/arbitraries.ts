import fc from 'fast-check';
import * as C from 'tilemarch/conditions';
import { samePosition } from 'tilemarch/grid';
import { deepFreeze } from '../freeze';
import { among, id, kind, latest, place, playerName, PLAYERS, someObjects, tag } from '../object/arbitraries';

/** A record that has each key once in `odds` times. */
const sparse = <A extends object>(odds: number, fields: { [K in keyof A]: fc.Arbitrary<A[K]> }) => {
  const drawn = Object.entries<fc.Arbitrary<unknown>>(fields).map(([key, value]) =>
    fc.tuple(fc.noBias(fc.nat(odds - 1)), value).map(([roll, one]) => (roll === 0 ? [[key, one]] : [])),
  );
  return fc.tuple(...drawn).map((entries) => Object.fromEntries(entries.flat()) as Partial<A>);
};

const who: fc.Arbitrary<C.Who> = fc.oneof(
  { arbitrary: among('self', 'team', 'enemy', 'neutral'), weight: 4 },
  playerName.map((player) => ({ player })),
  among('north', 'south', 'constructor').map((team) => ({ team })),
);

export const selector: fc.Arbitrary<C.Selector> = fc
  .tuple(
    sparse(3, { kind: fc.oneof(kind, fc.array(kind, { minLength: 1, maxLength: 3 })), tag, owner: who }),
    sparse(7, { id, at: place, visitor: fc.boolean() }),
  )
  .map(([broad, narrow]) => ({ ...broad, ...narrow }));

const bounds: fc.Arbitrary<C.Bounds> = sparse(2, {
  atLeast: among(0, 1, 2, 3),
  atMost: among(0, 1, 3, 6),
}).filter(({ atLeast = 0, atMost = 6 }) => atLeast <= atMost);

export const atom: fc.Arbitrary<C.Condition> = fc.oneof(
  fc.tuple(selector, bounds).map((terms) => C.count(...terms)),
  fc.tuple(selector, bounds).map((terms) => C.sum('gold', ...terms)),
  fc.tuple(selector, selector).map((terms) => C.every(...terms)),
  fc.tuple(selector, bounds, sparse(2, { by: who })).map(([of, a, b]) => C.erased(of, { ...a, ...b })),
  bounds.map(C.day),
  playerName.map((name) => C.custom('is', name)),
);

const combined = (part: fc.Arbitrary<C.Condition>): fc.Arbitrary<C.Condition> => {
  const parts = fc.array(part, { maxLength: 3 });
  return fc.oneof(
    { arbitrary: atom, weight: 2 },
    parts.map((of) => C.all(...of)),
    parts.map((of) => C.any(...of)),
    fc.tuple(fc.nat(3), parts).map(([count, of]) => C.atLeast(Math.min(count, of.length), ...of)),
    part.map(C.not),
    fc.tuple(among(0, 1, 2), among('days', 'turns'), part).map((terms) => C.heldFor(...terms)),
  );
};

export const condition: fc.Arbitrary<C.Condition> = combined(combined(atom)).map(deepFreeze);

/** Several values, since one scene costs more to make than many questions about it. */
export const several = <A>(value: fc.Arbitrary<A>, length = 20): fc.Arbitrary<A[]> =>
  fc.array(value, { minLength: length, maxLength: length }).map(deepFreeze);

/** Facts, with their objects as a plain list, and someone to ask about. */
export interface Scene {
  readonly facts: C.Facts;
  readonly list: ReadonlyArray<C.GameObject<{ gold: number }>>;
  readonly subject: C.Subject;
}

/** The objects are set one after another, and many replace an earlier one. */
export const factsFrom = (history: Scene['list'], day: number, hasBoard = false): C.Facts => {
  const occupants: C.Facts['occupants'] = (cell) =>
    latest(history).flatMap((object) => (object.at && samePosition(object.at, cell) ? [object.id] : []));
  return deepFreeze({
    objects: C.objectsFrom(history),
    players: PLAYERS,
    day,
    custom: (name, args, { player }) => name === 'is' && args === player,
    ...(hasBoard && { occupants }),
  });
};

export const scene: fc.Arbitrary<Scene> = fc
  .tuple(someObjects, among(1, 2, 3, 4, 7), fc.boolean(), playerName, sparse(2, { visitor: id }))
  .map(([history, day, hasBoard, player, visit]) =>
    deepFreeze({
      facts: factsFrom(history, day, hasBoard),
      list: latest(history),
      subject: { player, ...visit },
    }),
  );
