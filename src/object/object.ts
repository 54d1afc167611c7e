import type { ByName, Json } from '../base/json';
import type { Mutable } from '../base/mutable';
import type { Direction, Position } from '../grid';
import type { Footprint, Id } from '../tile';

/**
 * Who came to an object, and when it last did.
 *
 * @category Objects
 */
export interface PastVisit {
  /** The object that came. */
  readonly visitor: Id;
  /** Whose it was. */
  readonly player: string | null;
  /** The day of its latest visit. */
  readonly day: number;
}

/**
 * A piece of the game. A player is one too: it has no place, owns itself, and its `props` are what all its
 * objects share. An army or an inventory is no object, but is nested in the `props` of its owner.
 *
 * @category Objects
 */
export interface GameObject<Props = unknown> {
  /** Unique in a game. */
  readonly id: Id;
  /** The name of the kind that gives it its rules. */
  readonly kind: string;
  /** A player's name, or `null` if it is neutral. */
  readonly owner: string | null;
  /** Where it stands, or where its entrance is. `null` if it is on no tile. */
  readonly at: Position | null;
  /** The cells that it blocks. */
  readonly footprint: Footprint;
  /** The sides through which it is neither entered nor left. */
  readonly closed: ReadonlyArray<Direction>;
  /** Words by which conditions pick groups. */
  readonly tags: ReadonlyArray<string>;
  /** For a front end. No rule reads it. */
  readonly picture: Json;
  /** What is left of today's movement points. */
  readonly movement: number;
  /** What its kind keeps. */
  readonly props: Props;
  /** What packs have added to it, by the name of each component. Absent if there is none. */
  readonly components?: ByName<unknown>;
  /** One entry for each object that has visited it, the latest last. */
  readonly visitors: ReadonlyArray<PastVisit>;
  /** The players who have lost it. */
  readonly pastOwners: ReadonlyArray<string>;
  /** Set once it is gone from the game, with the player who did it. */
  readonly erased: { readonly by: string | null } | null;
}

const NONE: ReadonlyArray<never> = [];

/**
 * An object from its id, its kind and whatever else is particular to it.
 *
 * @example
 * ```ts
 * gameObject({ id: 'north-mine', kind: 'mine', owner: 'red', props: { yield: 2 } });
 * ```
 * @category Objects
 */
export const gameObject = <Props>(
  parts: Pick<GameObject<Props>, 'id' | 'kind' | 'props'> & Partial<GameObject<Props>>,
): GameObject<Props> => {
  const object: Mutable<GameObject<Props>> = {
    id: parts.id,
    kind: parts.kind,
    owner: parts.owner ?? null,
    at: parts.at ?? null,
    footprint: parts.footprint ?? NONE,
    closed: parts.closed ?? NONE,
    tags: parts.tags ?? NONE,
    picture: parts.picture ?? null,
    movement: parts.movement ?? 0,
    props: parts.props,
    visitors: parts.visitors ?? NONE,
    pastOwners: parts.pastOwners ?? NONE,
    erased: parts.erased ?? null,
  };
  if (parts.components !== undefined) object.components = parts.components;
  return object;
};

/** The object on another cell. It is written out, since every step makes one and a spread is slower. */
export const movedTo = (object: GameObject, at: Position | null, movement: number): GameObject => {
  const moved: Mutable<GameObject> = {
    id: object.id,
    kind: object.kind,
    owner: object.owner,
    at,
    footprint: object.footprint,
    closed: object.closed,
    tags: object.tags,
    picture: object.picture,
    movement,
    props: object.props,
    visitors: object.visitors,
    pastOwners: object.pastOwners,
    erased: object.erased,
  };
  if (object.components) moved.components = object.components;
  return moved;
};

/** Notes a visit in place of that visitor's earlier one, so that the list does not grow with time. */
export const remembering = (visits: ReadonlyArray<PastVisit>, visit: PastVisit): ReadonlyArray<PastVisit> => [
  ...visits.filter(({ visitor }) => visitor !== visit.visitor),
  visit,
];

/** The object under a new owner. */
export const handedTo = <P>(object: GameObject<P>, owner: string | null): GameObject<P> => {
  const { owner: last, pastOwners } = object;
  if (owner === last) return object;

  const isNew = last !== null && !pastOwners.includes(last);
  return { ...object, owner, pastOwners: isNew ? [...pastOwners, last] : pastOwners };
};
