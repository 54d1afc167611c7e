import { type Handler, refusal } from '../../..';
import { entry, hero } from '../../../classic';
import { areAllies } from '../../../conditions';
import { isRefusal, stepHook } from '../../../map';
import { siteRowOf } from './listing';

/** Keeps an attacker from a hero in a sanctuary, and lets a hero on the shore visit a shipwreck. */
export const siteSteps: Handler = stepHook.handle((stride, { map, mover, from, to }) => {
  if (isRefusal(stride)) {
    const isWreck =
      stride.code === 'no-vessel' &&
      map.objectsAt(to).some((host) => siteRowOf(map, host)?.water === 'shore');
    const ground = isWreck ? map.ground(from) : undefined;
    if (ground === undefined) return stride;

    const cost = ground.cost ?? entry(map.content.terrains, ground.terrain).cost;
    return { cost, needs: cost, passage: 'beside', crossing: null };
  }
  if (stride.passage !== 'beside') return stride;

  const ahead = map.objectsAt(to);
  const isSheltered =
    ahead.some((guest) => hero.isSeen(guest) && !areAllies(map.players, guest.owner, mover.owner)) &&
    ahead.some((host) => siteRowOf(map, host)?.shelters);
  return isSheltered ? refusal('sanctuary', 'A hero in a sanctuary cannot be attacked.') : stride;
});
