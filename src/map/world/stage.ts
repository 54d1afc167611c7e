import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { pieceOf } from '../../object/behaviour';
import { movedTo } from '../../object/object';
import { getObject, setObject } from '../../object/objects';
import { defineHook, fold, type Hook } from '../../rules/hook';
import type { Seat } from '../../table/board';
import { put, type Stage, type Tile } from '../../tile';
import { shifted } from '../../tile/placing';
import { kindOf, rulesOf } from '../rulebook';
import { markExplored, reveal, revealCells } from '../view/fog';
import { runsInSight } from '../view/radius';
import { modifiersIn } from '../view/stats';
import { objectsIn } from './facts';
import { type Ground, groundOf, mediumOf } from './ground';
import { type AdventureState, copyOf, emit, objectIn, type World } from './world';

/**
 * What is on a cell, from bottom to top, hidden objects too.
 *
 * @category World
 */
export const objectsAt = (world: AdventureState, at: G.Position | null): ReadonlyArray<GameObject> =>
  ((at && G.get(world.tiles, at))?.occupants ?? [])
    .map((id) => objectIn(world, id))
    .filter((object) => object !== undefined);

/**
 * What a cell is made of, if it exists.
 *
 * @category World
 */
export const groundAt = (world: AdventureState, at: G.Position | null): Ground | undefined => {
  const tile = at && G.get(world.tiles, at);
  return tile ? groundOf(tile) : undefined;
};

/** The vessel that carries a mover, if it is afloat. */
export const vesselUnder = (world: World, { id, at }: GameObject): GameObject | undefined =>
  mediumOf(world.content, groundAt(world, at)) === 'water'
    ? objectsAt(world, at).find((other) => other.id !== id && kindOf(rulesOf(world), other).vessel)
    : undefined;

/**
 * Chooses the cells that an object sees under fog. `undefined` is all of those within its radius.
 *
 * @category Hooks
 */
export const sightHook: Hook<
  { readonly world: World; readonly object: GameObject; readonly at: G.Position; readonly radius: number },
  ReadonlyArray<G.Position> | undefined
> = defineHook('sight');

/** Shows an object's owner what the object sees. */
export const lookAround = (world: World, object: GameObject): World => {
  if (!world.setting.fog || object.owner === null || object.at === null) return world;

  const { content } = world;
  const radius =
    kindOf(rulesOf(world), object).sight?.(object.props, content, () => modifiersIn(world, object)) ??
    content.settings.sight;
  const cells = fold(rulesOf(world).hooks, sightHook, undefined, { world, object, at: object.at, radius });
  return cells ? revealCells(world, object.owner, cells) : reveal(world, object.owner, object.at, radius);
};

/**
 * Brings the fog back within a radius of a cell for a player's whole team, except where its objects see now.
 *
 * @category World
 */
export const conceal = (world: World, player: Seat, centre: G.Position, radius: number): World => {
  const hidden = markExplored(
    world,
    player,
    centre,
    runsInSight(G.shape(world.tiles).topology, centre, radius),
    false,
  );
  return hidden === world ? world : objectsIn(world, { owner: 'team' }, player).reduce(lookAround, hidden);
};

/** Brings a mover's vessel along, and keeps the mover on top of it. */
const ferry = (world: World, before: GameObject, to: G.Position): World => {
  const vessel = kindOf(rulesOf(world), before).mobile ? vesselUnder(world, before) : undefined;
  if (vessel === undefined || mediumOf(world.content, groundAt(world, to)) !== 'water') return world;
  return put(stage, put(stage, world, vessel.id, to), before.id, to);
};

/** Every change of cell goes through here, which reports it, lifts the fog and brings a vessel along. */
const moved = (world: World, before: GameObject, after: GameObject, tiles: G.Grid<Tile<Ground>>): World => {
  const from = before.at;
  const to = after.at;
  const placed = copyOf(world);
  placed.tiles = tiles;
  placed.objects = setObject(world.objects, after);
  if (to === null) return placed;
  if (from === null) return lookAround(placed, after);
  if (G.samePosition(from, to)) return placed;

  const reported = emit(placed, { type: 'moved', object: after.id, from, to });
  return ferry(lookAround(reported, after), before, to);
};

/** Sets a mover, as it is now, on a cell that exists, with the points that it has left. */
export const stepOnto = (world: World, mover: GameObject, to: G.Position, movement: number): World =>
  moved(world, mover, movedTo(mover, to, movement), shifted(world.tiles, mover.id, mover, to));

/** The adventure as the tile functions see it. */
export const stage: Stage<World, Ground> = {
  tiles: (world) => world.tiles,
  piece: (world, id) => {
    const object = getObject(world.objects, id);
    return object && pieceOf(object, kindOf(rulesOf(world), object));
  },
  moved: (world, id, at, tiles) => {
    const object = getObject(world.objects, id);
    return object ? moved(world, object, movedTo(object, at, object.movement), tiles) : world;
  },
};
