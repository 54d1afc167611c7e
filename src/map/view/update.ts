import { memo } from '../../base/memo';
import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { changedObjects, everyObject, getObject } from '../../object/objects';
import { areAllies } from '../../object/player';
import type { Viewer } from '../../table/board';
import type { Id, Tile } from '../../tile';
import { fogChanges, isExplored } from './fog';
import { type Ground, groundOf } from '../world/ground';
import type { Rulebook } from '../rules';
import { see, type Seen, shownOf } from './object';
import { revise } from './sorted';
import type { AdventureView, Fallen } from './view';
import type { AdventureState } from '../world/world';

/** The large parts of a view. */
export type Picture = Pick<AdventureView, 'cells' | 'objects' | 'fallen'>;

/** One viewer looking at one state. */
export interface Gaze {
  readonly rules: Rulebook;
  readonly state: AdventureState;
  readonly viewer: Viewer;
}

const cellAt = ({ state, viewer }: Gaze, at: G.Position): Ground | null => {
  const tile = G.get(state.tiles, at);
  return tile && isExplored(state, viewer, at) ? groundOf(tile) : null;
};

/** The place of each visible object in a tile's stack. It is counted once for a tile, however tall the stack is. */
const layersIn = memo(({ rules, state, viewer }: Gaze) =>
  memo(({ occupants }: Tile<Ground>) => {
    const visible = occupants.filter((id) => {
      const object = getObject(state.objects, id);
      return object && see(rules, state, viewer, object);
    });
    return new Map(visible.map((id, layer) => [id, layer]));
  }),
);

const seenAs = (gaze: Gaze, object: GameObject | undefined): Seen | undefined => {
  const seen = object && see(gaze.rules, gaze.state, gaze.viewer, object);
  const tile = seen?.at && G.get(gaze.state.tiles, seen.at);
  if (!tile || tile.occupants[0] === seen.id) return seen;

  const layer = layersIn(gaze)(tile).get(seen.id) ?? 0;
  return layer === 0 ? seen : { ...seen, layer };
};

const fallenAs = ({ rules, state, viewer }: Gaze, object: GameObject | undefined): Fallen | undefined => {
  if (!object?.erased || !areAllies(state.players, viewer, object.erased.by)) return undefined;
  if (shownOf(rules, state, viewer, object) === null) return undefined;

  const { id, kind, owner, tags, erased } = object;
  return { id, kind, owner, tags, by: erased.by };
};

const looksSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Keeps what looks as it did, so that a change that the viewer cannot see does not show as a new identity either. */
const reusing = (old: Seen | undefined, seen: Seen | undefined): Seen | undefined => {
  if (old === undefined || seen === undefined || !looksSame(old.props, seen.props)) return seen;

  const isSame = old.movement === seen.movement && looksSame({ ...old, props: 0 }, { ...seen, props: 0 });
  return isSame ? old : { ...seen, props: old.props };
};

const withObjects = (gaze: Gaze, picture: Picture, ids: ReadonlySet<Id>): Picture => {
  const { objects } = gaze.state;
  return {
    cells: picture.cells,
    objects: revise(picture.objects, ids, (id, old) => reusing(old, seenAs(gaze, getObject(objects, id)))),
    fallen: revise(picture.fallen, ids, (id) => fallenAs(gaze, getObject(objects, id))),
  };
};

/** Copies only the rows, and the levels, in which a cell has changed. */
const withCells = (
  gaze: Gaze,
  before: Picture['cells'],
  dirty: ReadonlyArray<G.Position>,
): Picture['cells'] => {
  const levels = new Map<number, Array<ReadonlyArray<Ground | null>>>();
  const rows = new Map<unknown, Array<Ground | null>>();
  for (const at of dirty) {
    const old = before[at.z]?.[at.y] ?? [];
    const cell = cellAt(gaze, at);
    if (old[at.x] === cell) continue;

    const level = levels.get(at.z) ?? before[at.z]?.slice() ?? [];
    const row = rows.get(old) ?? old.slice();
    row[at.x] = cell;
    level[at.y] = row;
    rows.set(old, row);
    levels.set(at.z, level);
  }
  return levels.size === 0 ? before : before.map((level, z) => levels.get(z) ?? level);
};

/** Draws a picture from nothing. */
export const paint = (gaze: Gaze): Picture => {
  const { width, height, levels } = G.shape(gaze.state.tiles);
  const cells = Array.from({ length: levels }, (_, z) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cellAt(gaze, { x, y, z })),
    ),
  );
  const ids = new Set(everyObject(gaze.state.objects).map(({ id }) => id));
  return withObjects(gaze, { cells, objects: [], fallen: [] }, ids);
};

/** Brings the picture of another state of the same game up to date, in time that depends on the difference. */
export const retouch = (gaze: Gaze, before: AdventureState, picture: Picture): Picture => {
  const { state, viewer } = gaze;
  const dirty = [...G.changes(before.tiles, state.tiles), ...fogChanges(before, state, viewer)];
  const ids = new Set(changedObjects(before.objects, state.objects));
  for (const at of dirty) for (const id of G.get(state.tiles, at)?.occupants ?? []) ids.add(id);

  return withObjects(gaze, { ...picture, cells: withCells(gaze, picture.cells, dirty) }, ids);
};
