import type { GameObject } from '../conditions';
import * as G from '../grid';
import { indexOf, OUTSIDE, positionOf, volume } from '../grid/shape';
import {
  type Adventure,
  type AdventureState,
  changesOf,
  isRefusal,
  type MapQuery,
  type Seen,
  site,
} from '../map';
import { PLAYER } from '../object/player';
import { effectsOf } from './goods';

/**
 * Where a hero could ever go, whatever it takes to get there. Cells are numbers. The steps are the engine's own,
 * on a map from which all that may one day leave it is gone, so what this rules out is ruled out for good.
 */
export interface Passability {
  readonly rules: Adventure;
  readonly state: AdventureState;
  /** All that is in the game. */
  readonly objects: ReadonlyArray<GameObject>;
  /** The ids of those that an effect erases. */
  readonly removable: ReadonlySet<string>;
  /** More than the number of any cell. */
  readonly size: number;
  readonly cellOf: (at: G.Position) => number;
  readonly objectsOn: (cell: number) => ReadonlyArray<GameObject>;
  /** Whether an object moves. */
  readonly isMobile: (object: GameObject) => boolean;
  /** Whether a hero can stand on a cell, or only visit it from the next. */
  readonly isFooting: (cell: number) => boolean;
  /** Calls back with each cell that `isNew` and can be entered or visited from this one. */
  readonly stepFrom: (cell: number, isNew: (cell: number) => boolean, onto: (cell: number) => void) => void;
  /** The cells that a teleporter leads to. The entrances of a large network share one list. */
  readonly exitsOf: (object: GameObject) => ReadonlyArray<number>;
}

const NONE: ReadonlyArray<never> = [];
const LARGE_NETWORK = 16;
const REMOVED = 'removed.';

/**
 * Asking each of a network's thousands of teleporters for its exits would take time in their square. So when two
 * that look alike have many exits each, the rest that look like them are taken to lead to all of those.
 */
const networksOf = (query: MapQuery, cellOf: Passability['cellOf']): Passability['exitsOf'] => {
  const networks = new Map<string, { readonly first: string; exits: number[]; isWhole: boolean }>();
  return ({ id }) => {
    const host = query.object(id);
    if (host === undefined) return NONE;

    const look = networks.size > 0 ? JSON.stringify([host.kind, host.props]) : undefined;
    const known = networks.get(look ?? '');
    if (known?.isWhole) return known.exits;

    const exits = query.exits(host).map(cellOf);
    if (exits.length <= LARGE_NETWORK) return exits.length === 0 ? NONE : exits;
    if (known === undefined)
      networks.set(JSON.stringify([host.kind, host.props]), { first: id, exits, isWhole: false });
    else if (known.first !== id)
      [known.exits, known.isWhole] = [[...new Set([...known.exits, ...exits])], true];
    return exits;
  };
};

/** The passability of a game with no fog, as it begins. */
export const passabilityOf = (
  rules: Adventure,
  state: AdventureState,
  objects: ReadonlyArray<GameObject>,
): Passability => {
  const shape = G.shape(state.tiles);
  const topology = G.topology(shape.topology);
  const cellOf = (at: G.Position): number => indexOf(shape, at);
  const kinds = new Map(rules.rules.kinds.map((kind) => [kind.name, kind]));
  const isMobile = ({ kind }: GameObject): boolean => kinds.get(kind)?.mobile === true;

  const removable = new Set(
    [...state.setting.events.flatMap(({ gives }) => gives), ...objects.flatMap(effectsOf)]
      .flatMap((effect) => changesOf(rules, effect))
      .flatMap(([property]) => (property.startsWith(REMOVED) ? [property.slice(REMOVED.length)] : [])),
  );
  const occupants = new Map<number, GameObject[]>();
  for (const object of objects)
    if (object.at && occupants.get(cellOf(object.at))?.push(object) === undefined)
      occupants.set(cellOf(object.at), [object]);
  const objectsOn = (cell: number): ReadonlyArray<GameObject> => occupants.get(cell) ?? NONE;

  const mayLeave = (object: GameObject): boolean => {
    const { guards = false, vessel = false } = kinds.get(object.kind) ?? {};
    if (removable.has(object.id) || isMobile(object) || guards) return true;
    return site.is(object)
      ? object.props.vanishes
      : vessel && !!object.at && objectsOn(cellOf(object.at)).some(isMobile);
  };
  const leaving = new Set(objects.filter(mayLeave).map(({ id }) => id));

  const blocked = Uint8Array.from({ length: volume(shape) }, (_, cell) =>
    Number(G.get(state.tiles, positionOf(shape, cell))?.properties.obstacle === true),
  );
  for (const { id, at, footprint } of objects)
    for (const [dx, dy] of at === null || leaving.has(id) ? NONE : footprint)
      blocked[cellOf({ x: (at?.x ?? 0) + dx, y: (at?.y ?? 0) + dy, z: at?.z ?? 0 })] = 1;

  const view = rules.board.view(state, null);
  const cleared = rules.chart({
    ...view,
    cells: view.cells.map((rows, z) =>
      rows.map((row, y) =>
        row.map((ground, x) =>
          ground?.obstacle && blocked[cellOf({ x, y, z })] === 0 ? { ...ground, obstacle: false } : ground,
        ),
      ),
    ),
    // What stands on an obstacle stays, or it could not be visited.
    objects: view.objects.filter(
      ({ id, at }) => !leaving.has(id) || (at !== null && blocked[cellOf(at)] === 1),
    ),
  });
  // A mover with nothing of its own is neither helped nor hindered by what one hero happens to carry.
  const mover: Seen | undefined = view.objects.find(({ kind }) => kind === PLAYER);

  const isVisitedBeside = (object: GameObject): boolean =>
    site.is(object) && object.props.entry === 'beside' && !object.props.hidden && !leaving.has(object.id);

  return {
    ...{ rules, state, objects, removable, size: blocked.length, cellOf, objectsOn, isMobile },
    isFooting: (cell) => blocked[cell] === 0 && !objectsOn(cell).some(isVisitedBeside),
    stepFrom: (cell, isNew, onto) => {
      const from = positionOf(shape, cell);
      for (const side of topology.directions) {
        const to = topology.step(from, side);
        const next = cellOf(to);
        if (next !== OUTSIDE && mover && isNew(next) && !isRefusal(cleared.stride(mover, from, to)))
          onto(next);
      }
    },
    exitsOf: networksOf(rules.chart(view), cellOf),
  };
};
