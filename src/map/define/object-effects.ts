import * as c from '../../codec';
import { provided } from '../../codec/provided';
import * as G from '../../grid';
import type { Position } from '../../grid';
import { PLAYER } from '../../object/player';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import { kindOf, rulesOf } from '../rulebook';
import { blueprintOf } from '../scenario/players';
import type { Placed } from '../scenario/scenario';
import { capture } from '../world/edit';
import { mediumOf } from '../world/ground';
import { creating, spawnObject } from '../world/spawn';
import { groundAt, objectsAt } from '../world/stage';
import { objectIn, type World } from '../world/world';
import { defineEffect, type EffectType } from './effect';

/** How far from its place an object may appear if a mover stands there. */
const MAKE_ROOM = 5;

/** The nearest empty cell that is crossed like a given one. */
const roomNear = (world: World, at: Position): Position | undefined => {
  const { ring } = G.topology(G.shape(world.tiles).topology);
  const medium = mediumOf(world.content, groundAt(world, at));
  const isFree = (cell: Position): boolean => {
    const ground = groundAt(world, cell);
    return (
      ground !== undefined &&
      !ground.obstacle &&
      mediumOf(world.content, ground) === medium &&
      objectsAt(world, cell).length === 0
    );
  };
  return Array.from({ length: MAKE_ROOM }, (_, steps) => ring(at, steps + 1))
    .flat()
    .find(isFree);
};

const isInGame = (world: World, player: Seat): boolean => objectIn(world, player) !== undefined;

/**
 * The effect `spawn`. Its `object` is written as in a scenario, with no id. If a mover stands on its cell, it appears
 * on the nearest free one.
 *
 * @category Effects
 */
export const spawnEffect: EffectType<'spawn', { readonly object: Placed }> = defineEffect({
  type: 'spawn',
  fields: { object: provided<Placed>('spawned') },
  apply: (start, { object }) => {
    const { tags, footprint, closed, picture, owner = null } = object;
    const rules = rulesOf(start);
    const isTaken = objectsAt(start, object.at).some((other) => kindOf(rules, other).mobile);
    const at = isTaken ? roomNear(start, object.at) : object.at;
    if (at === undefined || !G.has(start.tiles, at) || (owner !== null && !isInGame(start, owner)))
      return start;

    const [built, world] = creating(start, owner, ({ build }) => build(blueprintOf(rules, object)));
    return built ? spawnObject(world, { ...built, tags, footprint, closed, picture }, at, owner)[1] : world;
  },
});

/**
 * The effect `capture`. It hands an `object` to an `owner`, who by default is the effect's target. With `null` it turns
 * neutral.
 *
 * @category Effects
 */
export const captureEffect: EffectType<'capture', { readonly object: Id; readonly owner?: Seat | null }> =
  defineEffect({
    type: 'capture',
    fields: { object: c.reference('object'), owner: c.optional(c.nullable(c.reference('player'))) },
    apply: (world, effect, { player }) => {
      const { owner = player } = effect;
      const object = objectIn(world, effect.object);
      const isFit =
        object !== undefined && object.kind !== PLAYER && (owner === null || isInGame(world, owner));
      return isFit ? capture(world, object, owner) : world;
    },
  });
