import { memo } from '../../base/memo';
import { gameObject, type Objects, objectsFrom, setObject } from '../../conditions';
import * as G from '../../grid';
import { forgetObject } from '../../object/objects';
import type { Viewer } from '../../table/board';
import type { MapContent } from '../world/ground';
import type { Seen } from './object';
import { differences } from './sorted';
import { NOTHING } from './surroundings';
import type { AdventureView } from './view';

/** A view's objects, indexed. */
export interface Knowledge {
  readonly view: Pick<AdventureView, 'objects' | 'fallen' | 'shape'>;
  /** By cell, from bottom to top. Every cell of the map's box is present. */
  readonly places: G.Grid<ReadonlyArray<Seen>>;
  /** As conditions ask for them. */
  readonly objects: Objects;
}

const blank = (shape: G.Shape): Knowledge => ({
  view: { objects: [], fallen: [], shape },
  places: G.generate(shape, () => NOTHING),
  objects: objectsFrom([]),
});

const learn = (known: Knowledge, view: AdventureView): Knowledge => {
  const seen = differences(known.view.objects, view.objects);
  const fallen = differences(known.view.fallen, view.fallen);
  let { places, objects } = known;

  for (const { id } of [...seen.gone, ...fallen.gone]) objects = forgetObject(objects, id);
  for (const object of seen.come) objects = setObject(objects, gameObject(object));
  for (const { by, ...object } of fallen.come)
    objects = setObject(objects, gameObject({ ...object, props: {}, erased: { by } }));

  const restack = (
    at: G.Position | null,
    change: (stack: ReadonlyArray<Seen>) => ReadonlyArray<Seen>,
  ): void => {
    if (at !== null) places = G.set(places, at, change(G.get(places, at) ?? NOTHING));
  };
  for (const object of seen.gone) restack(object.at, (stack) => stack.filter((other) => other !== object));
  for (const object of seen.come)
    restack(object.at, (stack) => [...stack, object].sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0)));

  return { view, places, objects };
};

/** What each viewer last knew of a game. The views of one game share their content. */
const lastKnown = memo<MapContent, Map<Viewer, Knowledge>>(() => new Map());

/** Indexes a view, by redoing what differs from the last one of the same viewer. */
export const knowledgeOf = (view: AdventureView): Knowledge => {
  const known = lastKnown(view.content);
  const last = known.get(view.seat);
  const knowledge = learn(last?.view.shape === view.shape ? last : blank(view.shape), view);
  known.set(view.seat, knowledge);
  return knowledge;
};
