import { compareText } from '../../base/json';
import { evaluate, getObject } from '../../conditions';
import * as G from '../../grid';
import type { Viewer } from '../../table/board';
import { rulesOf } from '../rulebook';
import { factsOf, objectsIn } from '../world/facts';
import { groundOf } from '../world/ground';
import type { World } from '../world/world';
import { isExplored } from './fog';
import type { Seen } from './object';
import { see } from './show';
import { NOTHING, type Surroundings } from './surroundings';

/**
 * Reads a seat's surroundings straight from the world, which for one step is cheaper than a view. Conditions are
 * answered from the world itself, unless the caller has a way to answer them from what the seat knows.
 *
 * @category World
 */
export const surroundingsIn = (
  world: World,
  viewer: Viewer,
  holds: Surroundings['holds'] = (condition, visitor) =>
    evaluate(factsOf(world), { player: viewer ?? '', visitor }, condition),
): Surroundings => {
  const rules = rulesOf(world);
  return {
    rules,
    epoch: world.objects.epoch,
    shape: G.shape(world.tiles),
    content: world.content,
    players: world.players,
    day: world.day,
    holds,
    holdings: (player, kind) =>
      objectsIn(world, { kind, owner: 'self' }, player)
        .flatMap((object) => see(rules, world, viewer, object) ?? [])
        .sort((a, b) => compareText(a.id, b.id)),
    ground: (at) => {
      const tile = G.get(world.tiles, at);
      return tile && (viewer === null || isExplored(world, viewer, at)) ? groundOf(tile) : undefined;
    },
    objectsAt: (at) => {
      const occupants = G.get(world.tiles, at)?.occupants ?? NOTHING;
      if (occupants.length === 0) return NOTHING;

      const visible: Seen[] = [];
      for (const id of occupants) {
        const object = getObject(world.objects, id);
        const seen = object && see(rules, world, viewer, object);
        if (seen) visible.push(seen);
      }
      return visible;
    },
  };
};
