import { memo } from '../../base/memo';
import { gameObject, type Objects, objectsFrom, setObject } from '../../conditions';
import * as G from '../../grid';
import { forgetObject } from '../../object/objects';
import type { Viewer } from '../../table/board';
import { showPosition } from '../scenario/validate';
import type { MapContent } from '../world/ground';
import type { Seen } from './object';
import { differences, emptyListing, type Listing, patched } from './sorted';
import { NOTHING } from './surroundings';
import type { AdventureView, Fallen } from './view';

/** A view's objects, indexed. */
export interface Knowledge {
  readonly shape: G.Shape;
  /** It is a copy, since whoever holds the view may sort that another way. */
  readonly seen: Listing<Seen>;
  readonly fallen: Listing<Fallen>;
  /** By cell, from bottom to top. Every cell of the map's box is present. */
  readonly places: G.Grid<ReadonlyArray<Seen>>;
  /** As conditions ask for them. */
  readonly objects: Objects;
}

const blank = (shape: G.Shape): Knowledge => ({
  shape,
  seen: emptyListing(),
  fallen: emptyListing(),
  places: G.generate(shape, () => NOTHING),
  objects: objectsFrom([]),
});

const learn = (known: Knowledge, view: AdventureView): Knowledge => {
  const seen = differences(known.seen.items, view.objects);
  const fallen = differences(known.fallen.items, view.fallen);
  let { places, objects } = known;

  for (const { id } of [...seen.gone, ...fallen.gone]) objects = forgetObject(objects, id);
  for (const object of seen.come) objects = setObject(objects, gameObject(object));
  for (const { by, ...object } of fallen.come)
    objects = setObject(objects, gameObject({ ...object, props: {}, erased: { by } }));

  const changes = new Map<
    string,
    { readonly at: G.Position; readonly gone: Set<Seen>; readonly come: Seen[] }
  >();
  const changeAt = (at: G.Position): { readonly gone: Set<Seen>; readonly come: Seen[] } => {
    const change = changes.get(showPosition(at)) ?? { at, gone: new Set(), come: [] };
    changes.set(showPosition(at), change);
    return change;
  };
  for (const object of seen.gone) if (object.at) changeAt(object.at).gone.add(object);
  for (const object of seen.come) if (object.at) changeAt(object.at).come.push(object);
  for (const { at, gone, come } of changes.values()) {
    const stack = (G.get(places, at) ?? NOTHING).filter((object) => !gone.has(object)).concat(come);
    places = G.set(
      places,
      at,
      stack.sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0)),
    );
  }

  return {
    shape: known.shape,
    seen: patched(known.seen, seen),
    fallen: patched(known.fallen, fallen),
    places,
    objects,
  };
};

/** What each viewer last knew of a game. The views of one game share their content. */
const lastKnown = memo<MapContent, Map<Viewer, Knowledge>>(() => new Map());

/** Indexes a view, by redoing what differs from the last one of the same viewer. */
export const knowledgeOf = (view: AdventureView): Knowledge => {
  const known = lastKnown(view.content);
  const last = known.get(view.seat);
  const knowledge = learn(last?.shape === view.shape ? last : blank(view.shape), view);
  known.set(view.seat, knowledge);
  return knowledge;
};
