import * as D from '../base/dictionary';
import { filed } from '../base/memo';
import type { Id } from '../tile';
import type { GameObject } from './object';

/** Sets of ids by holder: the owner of a living object, or whoever erased a gone one. */
type Holdings = D.Dictionary<D.Dictionary<true>>;

/** Which objects there are of each kind and with each tag, so that a question need not scan them all. */
export interface Census {
  readonly kinds: D.Dictionary<Holdings>;
  readonly tags: D.Dictionary<Holdings>;
}

/**
 * All the objects of a game, erased ones too, with an index. Plain JSON, but its layout is not public.
 *
 * @category Objects
 */
export interface Objects {
  /** @internal */
  readonly byId: D.Dictionary<GameObject>;
  /** @internal */
  readonly living: Census;
  /** @internal */
  readonly gone: Census;
  /** @internal It is the same object for as long as things only move, so a cache can tell that nothing else changed. */
  readonly epoch: object;
}

/** The holder of what nobody owns. No player has an empty name. */
const NOBODY = '';

const holderOf = ({ erased, owner }: GameObject): string => (erased === null ? owner : erased.by) ?? NOBODY;

/** Changes the inner dictionary under a key. An empty one is dropped, so the index has one form. */
const within = <A>(
  outer: D.Dictionary<D.Dictionary<A>>,
  key: string,
  change: (inner: D.Dictionary<A>) => D.Dictionary<A>,
): D.Dictionary<D.Dictionary<A>> => {
  const inner = change(D.get(outer, key) ?? D.empty);
  return D.size(inner) === 0 ? D.remove(outer, key) : D.set(outer, key, inner);
};

const index = (objects: Objects, object: GameObject, listed: boolean): Objects => {
  const file = (shelves: Census['kinds'], key: string): Census['kinds'] =>
    within(shelves, key, (holdings) =>
      within(holdings, holderOf(object), (ids) =>
        listed ? D.set(ids, object.id, true) : D.remove(ids, object.id),
      ),
    );

  const part = object.erased === null ? 'living' : 'gone';
  const { kinds, tags } = objects[part];
  return { ...objects, [part]: { kinds: file(kinds, object.kind), tags: object.tags.reduce(file, tags) } };
};

const isFiledAlike = (a: GameObject, b: GameObject): boolean =>
  a.kind === b.kind && a.owner === b.owner && a.tags === b.tags && a.erased === b.erased;

/**
 * The object with an id, erased or not.
 *
 * @category Objects
 */
export const getObject = (objects: Objects, id: Id): GameObject | undefined => D.get(objects.byId, id);

/**
 * Adds an object, or replaces the one with its id. To erase one, set it again with `erased` filled in.
 *
 * @category Objects
 */
export const setObject = (objects: Objects, object: GameObject): Objects => {
  const before = getObject(objects, object.id);
  if (before === object) return objects;

  const isAlike = before !== undefined && isFiledAlike(before, object);
  const stored = {
    byId: D.set(objects.byId, object.id, object),
    living: objects.living,
    gone: objects.gone,
    epoch:
      isAlike && before.props === object.props && before.components === object.components
        ? objects.epoch
        : {},
  };
  return isAlike ? stored : index(before ? index(stored, before, false) : stored, object, true);
};

/** Drops every trace of an object, as if the game never had it. */
export const forgetObject = (objects: Objects, id: Id): Objects => {
  const object = getObject(objects, id);
  return object === undefined
    ? objects
    : index({ ...objects, byId: D.remove(objects.byId, id), epoch: {} }, object, false);
};

const censusOf = (objects: ReadonlyArray<GameObject>): Census => {
  const indexBy = (keysOf: (object: GameObject) => ReadonlyArray<string>): Census['kinds'] => {
    const shelves = new Map<string, Map<string, Id[]>>();
    for (const object of objects)
      for (const key of keysOf(object)) {
        const shelf = filed(shelves, key, () => new Map<string, Id[]>());
        const ids = filed(shelf, holderOf(object), () => []);
        // An object may have one tag twice.
        if (ids.at(-1) !== object.id) ids.push(object.id);
      }
    return D.fromMap(shelves, (shelf) => D.fromMap(shelf, (ids) => D.tabulate(ids, () => true as const)));
  };
  return { kinds: indexBy(({ kind }) => [kind]), tags: indexBy(({ tags }) => tags) };
};

/**
 * Indexes some objects. Of two with one id, the later stays.
 *
 * @category Objects
 */
export const objectsFrom = (list: ReadonlyArray<GameObject>): Objects => {
  const byId = new Map<Id, GameObject>();
  for (const object of list) byId.set(object.id, object);
  const objects = [...byId.values()];
  return {
    byId: D.fromMap(byId, (object) => object),
    living: censusOf(objects.filter(({ erased }) => erased === null)),
    gone: censusOf(objects.filter(({ erased }) => erased !== null)),
    epoch: {},
  };
};

/** Every object, erased ones too. For saving: a rule should ask the index. */
export const everyObject = (objects: Objects): ReadonlyArray<GameObject> => D.values(objects.byId);

/** The ids of the objects that differ between two states. Takes time in proportion to the change. */
export const changedObjects = (before: Objects, after: Objects): ReadonlyArray<Id> =>
  D.changes(before.byId, after.byId);

/** The objects that have appeared, gone or changed hands between two states. */
export const refiledObjects = (before: Objects, after: Objects): ReadonlyArray<GameObject> =>
  changedObjects(before, after).flatMap((id) => {
    const [old, now] = [getObject(before, id), getObject(after, id)];
    return old && now && isFiledAlike(old, now) ? [] : [old ?? [], now ?? []].flat();
  });

/** A part of the index. With neither `kinds` nor `tag`, every kind. */
export interface Shelf {
  readonly kinds?: ReadonlyArray<string> | undefined;
  /** Used in place of `kinds`. */
  readonly tag?: string | undefined;
  readonly heldBy: (player: string | null) => boolean;
}

const setsOn = ({ kinds, tags }: Census, shelf: Shelf): ReadonlyArray<D.Dictionary<true>> => {
  const [shelves, keys] =
    shelf.tag === undefined ? [kinds, shelf.kinds ?? D.keys(kinds)] : [tags, [shelf.tag]];
  const sets: D.Dictionary<true>[] = [];
  for (const key of new Set(keys))
    for (const [holder, ids] of D.entries(D.get(shelves, key) ?? D.empty))
      if (shelf.heldBy(holder === NOBODY ? null : holder)) sets.push(ids);
  return sets;
};

/** How many objects are on a shelf, without looking at any. */
export const countOn = (census: Census, shelf: Shelf): number =>
  setsOn(census, shelf).reduce((total, ids) => total + D.size(ids), 0);

const NO_IDS: ReadonlyArray<Id> = [];

/** The ids on a shelf, in an order that depends on nothing but its contents. */
export const idsOn = (census: Census, shelf: Shelf): ReadonlyArray<Id> =>
  NO_IDS.concat(...setsOn(census, shelf).map(D.keys));
