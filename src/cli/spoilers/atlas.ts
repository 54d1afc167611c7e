import { gate, monolith, monster } from '../../classic';
import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { indexOf, OUTSIDE, positionOf, volume } from '../../grid/shape';
import { type AdventureState, mediumOf, site } from '../../map';
import { effectsOf } from './goods';

/**
 * Where a hero could ever go, whatever it takes to get there. Cells are numbers. Whatever may one day leave the map
 * counts as gone, so the atlas errs on the side of hope, and what it rules out is ruled out for good.
 */
export interface Atlas {
  readonly state: AdventureState;
  /** All that is in the game. */
  readonly objects: ReadonlyArray<GameObject>;
  /** The ids of those that an effect erases. */
  readonly removable: ReadonlySet<string>;
  /** More than the number of any cell. */
  readonly size: number;
  readonly cellOf: (at: G.Position) => number;
  readonly objectsOn: (cell: number) => ReadonlyArray<GameObject>;
  /** Whether a hero can stand on a cell, or only visit it from the next. */
  readonly isFooting: (cell: number) => boolean;
  /** Calls back with each cell that can be entered or visited from this one. */
  readonly stepFrom: (cell: number, onto: (cell: number) => void) => void;
  /** The cells that a teleporter leads to. All entrances of one network give the same list. */
  readonly exitsOf: (object: GameObject) => ReadonlyArray<number>;
}

const [VOID, LAND, WATER] = [0, 1, 2];
const MEDIA = { none: VOID, land: LAND, water: WATER };
const NONE: ReadonlyArray<never> = [];

const file = <Key, Item>(shelves: Map<Key, Item[]>, key: Key, item: Item): void => {
  if (shelves.get(key)?.push(item) === undefined) shelves.set(key, [item]);
};

const networksOf = (objects: ReadonlyArray<GameObject>, cellOf: Atlas['cellOf']): Atlas['exitsOf'] => {
  const networks = new Map<string, number[]>();
  for (const object of objects)
    if (monolith.is(object) && object.at)
      file(networks, `${object.props.way} ${object.props.colour}`, cellOf(object.at));

  return (object) => {
    if (gate.is(object)) return object.props.exit ? [cellOf(object.props.exit)] : NONE;
    if (!monolith.is(object) || object.props.way === 'out') return NONE;
    return networks.get(`${object.props.way === 'in' ? 'out' : 'both'} ${object.props.colour}`) ?? NONE;
  };
};

/** The atlas of a game as it begins. */
export const atlasOf = (state: AdventureState, objects: ReadonlyArray<GameObject>): Atlas => {
  const shape = G.shape(state.tiles);
  const topology = G.topology(shape.topology);
  const cellOf = (at: G.Position): number => indexOf(shape, at);

  const effects = [...state.setting.events.flatMap(({ gives }) => gives), ...objects.flatMap(effectsOf)];
  const removable = new Set(
    effects.flatMap(({ type, object }) => (type === 'remove' && typeof object === 'string' ? [object] : [])),
  );
  const isLasting = (object: GameObject): boolean =>
    !removable.has(object.id) &&
    object.kind !== 'hero' &&
    !monster.is(object) &&
    !(site.is(object) && object.props.vanishes);

  const media = new Uint8Array(volume(shape));
  const blocked = new Uint8Array(media.length);
  for (let cell = 0; cell < media.length; cell++) {
    const tile = G.get(state.tiles, positionOf(shape, cell));
    media[cell] = MEDIA[mediumOf(state.content, tile?.properties)];
    blocked[cell] = Number(tile?.obstacle === true);
  }

  const occupants = new Map<number, GameObject[]>();
  const closed = new Map<number, G.Direction[]>();
  const harbours = new Set<number>();
  for (const object of objects) {
    const { at, footprint } = object;
    if (at === null) continue;

    file(occupants, cellOf(at), object);
    if (object.kind === 'boat') harbours.add(cellOf(at));
    if (!isLasting(object)) continue;

    for (const side of object.closed) file(closed, cellOf(at), side);
    for (const [dx, dy] of footprint) blocked[cellOf({ ...at, x: at.x + dx, y: at.y + dy })] = 1;
    if (site.is(object) && object.props.entry === 'beside' && !object.props.hidden) blocked[cellOf(at)] = 1;
  }

  const stepFrom: Atlas['stepFrom'] = (from, onto) => {
    const at = positionOf(shape, from);
    const shut = closed.get(from);
    for (const side of topology.directions) {
      const to = cellOf(topology.step(at, side));
      if (to === OUTSIDE || media[to] === VOID || (blocked[to] === 1 && !occupants.has(to))) continue;
      if (media[to] === WATER && media[from] !== WATER && !harbours.has(to)) continue;
      if (!shut?.includes(side) && !closed.get(to)?.includes(G.opposite(side))) onto(to);
    }
  };

  return {
    state,
    objects,
    removable,
    size: media.length,
    cellOf,
    objectsOn: (cell) => occupants.get(cell) ?? NONE,
    isFooting: (cell) => blocked[cell] === 0,
    stepFrom,
    exitsOf: networksOf(objects, cellOf),
  };
};
