import { memo, refusal } from '../..';
import * as c from '../../codec';
import { defineOrder, type MapQuery, objectIn, objectsAt, type Order, update } from '../../map';
import { equip } from '../career';
import { contentOf } from '../content/content';
import { buildingFor } from '../growth';
import { hero } from '../kinds/hero';
import { earn, times } from '../kinds/player';
import { raise, town, type TownProps } from '../kinds/town';
import { guestOf, notYours, owned, ownTowns, unaffordable } from './presence';

const ownBuildings = memo(
  (chart: MapQuery) => new Set(ownTowns(chart).flatMap(({ props }) => props.buildings ?? [])),
);

/**
 * Builds in a town, once a day.
 *
 * @category Orders
 */
export const build: Order<'build', { readonly town: string; readonly building: string }> = defineOrder({
  type: 'build',
  fields: { town: c.text, building: c.text },
  candidates: (chart) =>
    ownTowns(chart).flatMap(({ id }) =>
      Object.keys(contentOf(chart).buildings)
        .sort()
        .map((building) => ({ type: 'build' as const, town: id, building })),
    ),
  check: (chart, action) => {
    const post = owned(chart, action.town);
    if (!town.isSeen(post)) return notYours('town');

    const content = contentOf(chart);
    const { buildings = [], forbidden = [], built, faction } = post.props;
    const plan = buildingFor(content, faction, action.building);
    if (!plan || forbidden.includes(action.building))
      return refusal('not-available', 'This town cannot have that building.');
    if (buildings.includes(action.building)) return refusal('already-built', 'That building stands already.');
    if (built && !plan.artifact) return refusal('built-today', 'This town has already built today.');

    const missing = plan.requires.filter((name) => !buildings.includes(name));
    if (missing.length > 0)
      return refusal('missing-building', `It needs ${missing.join(' and ')} first.`, {
        buildings: missing,
        faction: post.props.faction,
      });
    if (plan.unique && ownBuildings(chart).has(action.building))
      return refusal('only-one', 'You may have only one of those.');
    if (plan.artifact && !guestOf(chart, post)?.props.artifacts?.includes(plan.artifact))
      return refusal('missing-artifact', `A hero of yours must bring the ${plan.artifact}.`, {
        artifact: plan.artifact,
      });
    return unaffordable(chart, plan.cost);
  },
  apply: (world, action, seat) => {
    const post = objectIn(world, action.town);
    const plan = town.is(post) && buildingFor(contentOf(world), post.props.faction, action.building);
    if (!plan) return world;

    const { cost, artifact } = plan;
    const raised = raise(earn(world, seat, times(cost, -1)), post, action.building);
    const bearer = objectsAt(world, post.at).find((object) => hero.is(object));
    return artifact && bearer
      ? equip(raised, bearer.id, artifact, -1)
      : update<TownProps>(raised, post, { built: true });
  },
});
