import { type Refusal, refusal } from '../../base/problem';
import * as G from '../../grid';
import { areAllies } from '../../object/player';
import { stepHook } from '../define/hooks';
import type { Pack } from '../packs/pack';
import { kindOf, rulesOf } from '../rulebook';
import type { Seen } from '../view/object';
import type { Surroundings } from '../view/surroundings';
import { mediumOf } from '../world/ground';
import { isRefusal } from './step';

const HELD: Refusal = refusal(
  'zone-of-control',
  'A mover cannot step from beside an enemy to beside an enemy.',
);

const isMover = (object: Seen, map: Surroundings): boolean => kindOf(rulesOf(map), object).mobile === true;

/**
 * Makes the pack `zones-of-control`. An enemy holds the cells beside it, though not across a shore. A mover may enter
 * those cells, leave them, and attack or visit from them, but not step from one to another.
 *
 * @param holdsZone - Which of an enemy's objects do. By default, those that move.
 * @category Packs
 */
export const zonesOfControl = (holdsZone: (object: Seen, map: Surroundings) => boolean = isMover): Pack => {
  const isHeld = (map: Surroundings, mover: Seen, at: G.Position): boolean =>
    G.topology(map.shape.topology)
      .ring(at, 1)
      .some(
        (post) =>
          map
            .objectsAt(post)
            .some(
              (it) =>
                it.owner !== null && !areAllies(map.players, it.owner, mover.owner) && holdsZone(it, map),
            ) && mediumOf(map.content, map.ground(post)) === mediumOf(map.content, map.ground(at)),
      );
  return {
    name: 'zones-of-control',
    version: 1,
    hooks: [
      stepHook.handle((stride, { map, mover, from, to }) =>
        !isRefusal(stride) &&
        stride.passage !== 'beside' &&
        isHeld(map, mover, from) &&
        isHeld(map, mover, to)
          ? HELD
          : stride,
      ),
    ],
  };
};
