import { defineHook, type Handler, type Hook } from '..';
import {
  isHandled,
  type MapQuery,
  objectsIn,
  on,
  ownerView,
  runHook,
  type Seen,
  type Surroundings,
} from '../map';
import { type Content, contentOf, entry } from './content/content';
import { addResources, type Resources } from './content/settings';
import { incomeOf } from './growth';
import { mine } from './kinds/mine';
import { earn, times } from './kinds/player';
import { town } from './kinds/town';

const baseYield = (content: Content, holding: Seen): Resources => {
  if (town.isSeen(holding)) return incomeOf(content, { buildings: [], ...holding.props });
  if (!mine.isSeen(holding)) return {};

  const { resource } = holding.props;
  return { [resource]: entry(content.resources, resource).mine };
};

/**
 * Changes what one of a player's objects yields each day. It is asked about every object that the player has, its
 * own included, both when the income is paid and when {@link dailyIncome} forecasts it.
 *
 * @example
 * ```ts
 * incomeHook.handle((income, { holder }) => (holder.kind === 'hero' ? addResources(income, { gold: 125 }) : income));
 * ```
 * @category Hooks
 */
export const incomeHook: Hook<{ readonly map: Surroundings; readonly holder: Seen }, Resources> =
  defineHook('income');

/**
 * What one object yields its owner each day, with every pack's {@link incomeHook}.
 *
 * @category Queries
 */
export const yieldOf = (map: Surroundings, holder: Seen): Resources =>
  runHook(map, incomeHook, baseYield(contentOf(map), holder), { map, holder });

/**
 * What the seat of a chart gets each day, with every pack's {@link incomeHook}. Timed events are not counted.
 *
 * @category Queries
 */
export const dailyIncome = (chart: MapQuery): Resources =>
  addResources(...chart.select({ owner: 'self' }).map((holder) => yieldOf(chart, holder)));

/** Towns and mines have paid their own yield, so this pays what the hook makes of it beyond that. */
export const payHookedIncome: Handler = on('day-started', (start, { day }) => {
  if (day === 1 || !isHandled(start, incomeHook)) return start;

  return start.players.reduce((world, { name }) => {
    const extras = objectsIn(world, { owner: 'self' }, name).flatMap((object) => {
      const [map, holder] = ownerView(world, object);
      return [yieldOf(map, holder), times(baseYield(contentOf(map), holder), -1)];
    });
    return earn(world, name, addResources(...extras));
  }, start);
});
