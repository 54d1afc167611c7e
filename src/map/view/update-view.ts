import type { Copy } from '../../base/copy';
import { isEqual, named } from '../../base/json';
import { memo } from '../../base/memo';
import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { changedObjects, everyObject, getObject } from '../../object/objects';
import { areAllies } from '../../object/player';
import type { Viewer } from '../../table/board';
import type { Id, Tile } from '../../tile';
import type { Rulebook } from '../rulebook';
import { type Ground, groundOf } from '../world/ground';
import type { AdventureState, Setting } from '../world/world';
import { knownId, realId, withKnownIds } from './aliases';
import { fogChanges, isExplored } from './fog';
import type { Seen } from './object';
import { see, shownOf } from './show';
import { emptyListing, type Listing, revise } from './sorted';
import type { AdventureView, Fallen } from './view';

/** The large parts of a view. */
export interface MapPart {
  readonly cells: AdventureView['cells'];
  readonly objects: Listing<Seen>;
  readonly fallen: Listing<Fallen>;
}

/** One viewer looking at one state. */
export interface ViewContext {
  readonly rules: Rulebook;
  readonly state: AdventureState;
  readonly viewer: Viewer;
  /** Whatever the view would share with the state or a cache goes through this. */
  readonly copy: Copy;
}

const cellAt = ({ state, viewer, copy }: ViewContext, at: G.Position): Ground | null => {
  const tile = G.get(state.tiles, at);
  return tile && isExplored(state, viewer, at) ? copy(groundOf(tile)) : null;
};

/** The place of each visible object in a tile's stack. It is counted once for a tile, however tall the stack is. */
const layersIn = memo(({ rules, state, viewer }: ViewContext) =>
  memo(({ occupants }: Tile<Ground>) => {
    const visible = occupants.filter((id) => {
      const object = getObject(state.objects, id);
      return object && see(rules, state, viewer, object);
    });
    return new Map(visible.map((id, layer) => [id, layer]));
  }),
);

const seenAs = (context: ViewContext, object: GameObject | undefined): Seen | undefined => {
  const seen = object && see(context.rules, context.state, context.viewer, object);
  const tile = seen?.at && G.get(context.state.tiles, seen.at);
  if (!tile || tile.occupants[0] === seen.id) return seen;

  const layer = layersIn(context)(tile).get(seen.id) ?? 0;
  return layer === 0 ? seen : { ...seen, layer };
};

const fallenAs = (
  { rules, state, viewer }: ViewContext,
  object: GameObject | undefined,
): Fallen | undefined => {
  if (!object?.erased || !areAllies(state.players, viewer, object.erased.by)) return undefined;
  if (shownOf(rules, state, viewer, object) === null) return undefined;

  const { id, kind, owner, tags, erased } = object;
  return { id, kind, owner, tags, by: erased.by };
};

/** The old value if it equals the new, so that a change that the viewer cannot see shows as no new identity either. */
export const keeping = <A>(old: A | undefined, fresh: A): A =>
  old !== undefined && isEqual(old, fresh) ? old : fresh;

const reusing = (old: Seen | undefined, seen: Seen | undefined): Seen | undefined => {
  if (old === undefined || seen === undefined) return seen;

  const props = keeping(old.props, seen.props);
  const components = keeping(old.components, seen.components);
  const isFresh = props === seen.props && components === seen.components;
  return keeping(old, isFresh ? seen : { ...seen, props, ...(components && { components }) });
};

const withObjects = (context: ViewContext, last: MapPart, ids: ReadonlySet<Id>): MapPart => {
  const { state, viewer, copy } = context;
  // An object that has changed hands may go by another id than before, so both of its ids are looked at.
  const known = new Set(ids);
  for (const id of ids) known.add(named(state.setting.aliases, id) ?? id);

  const objectKnownAs = (id: Id): GameObject | undefined => {
    const real = realId(state, id);
    return knownId(state, viewer, real) === id ? getObject(state.objects, real) : undefined;
  };
  return {
    cells: last.cells,
    objects: revise(last.objects, known, (id, old) =>
      reusing(old, copy(withKnownIds(state, viewer, seenAs(context, objectKnownAs(id))))),
    ),
    fallen: revise(last.fallen, known, (id) =>
      copy(withKnownIds(state, viewer, fallenAs(context, objectKnownAs(id)))),
    ),
  };
};

/** Copies only the rows, and the levels, in which a cell has changed. */
const withCells = (
  context: ViewContext,
  before: MapPart['cells'],
  dirty: ReadonlyArray<G.Position>,
): MapPart['cells'] => {
  const levels = new Map<number, Array<ReadonlyArray<Ground | null>>>();
  const rows = new Map<unknown, Array<Ground | null>>();
  for (const at of dirty) {
    const old = before[at.z]?.[at.y] ?? [];
    const cell = cellAt(context, at);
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

/** Builds the large parts of a view from nothing. */
export const buildView = (context: ViewContext): MapPart => {
  const { width, height, levels } = G.shape(context.state.tiles);
  const cells = Array.from({ length: levels }, (_, z) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cellAt(context, { x, y, z })),
    ),
  );
  const ids = new Set(everyObject(context.state.objects).map(({ id }) => id));
  return withObjects(context, { cells, objects: emptyListing(), fallen: emptyListing() }, ids);
};

interface Changes {
  readonly between: readonly [AdventureState, AdventureState];
  readonly cells: ReadonlyArray<G.Position>;
  /** Each with the object as it now is, if it has the place and the owner that it had. */
  readonly objects: ReadonlyArray<readonly [id: Id, settled: GameObject | undefined]>;
}

/** The last two states of a game that were compared. A server asks about the same two for each viewer. */
const lastChanges = new WeakMap<Setting, Changes>();

const changesBetween = (before: AdventureState, after: AdventureState): Changes => {
  let changes = lastChanges.get(after.setting);
  if (changes?.between[0] !== before || changes.between[1] !== after) {
    const objects = changedObjects(before.objects, after.objects).map((id) => {
      const [old, now] = [getObject(before.objects, id), getObject(after.objects, id)];
      return [id, old?.at === now?.at && old?.owner === now?.owner ? now : undefined] as const;
    });
    changes = { between: [before, after], cells: G.changes(before.tiles, after.tiles), objects };
    lastChanges.set(after.setting, changes);
  }
  return changes;
};

/** Brings those of another state of the same game up to date, in time that depends on the difference. */
export const updateView = (context: ViewContext, before: AdventureState, last: MapPart): MapPart => {
  const { state, viewer } = context;
  const { cells, objects } = changesBetween(before, state);
  const dirty = cells.concat(fogChanges(before, state, viewer));
  const ids = new Set<Id>();
  // A new week changes objects all over the map, and most of them are in the fog.
  for (const [id, settled] of objects)
    if (!settled?.at || settled.owner === viewer || isExplored(state, viewer, settled.at)) ids.add(id);
  for (const at of dirty) for (const id of G.get(state.tiles, at)?.occupants ?? []) ids.add(id);

  return withObjects(context, { ...last, cells: withCells(context, last.cells, dirty) }, ids);
};
