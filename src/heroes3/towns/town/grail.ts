import { build, buildingFor, contentOf, equip, raise } from '../../../classic';
import type { MapQuery, World } from '../../../map';
import { customersOf } from '../trade/services';
import { heroesIn, inTown, type Town } from './towns';

// A building that is paid for with an artifact is a service, so that a garrisoned or an allied hero can bring it too.

const PREFIX = 'build:';

/** The services of the buildings that a town can still be given for an artifact. */
export const awaitedIn = (world: World, { props }: Town): ReadonlyArray<string> =>
  Object.entries(contentOf(world).buildings)
    .filter(([key, { artifact }]) => {
      const plan = artifact === undefined ? undefined : buildingFor(contentOf(world), props.faction, key);
      const isBarred = props.buildings.includes(key) || props.forbidden.includes(key);
      return !isBarred && plan?.requires.every((name) => props.buildings.includes(name));
    })
    .map(([key]) => PREFIX + key)
    .sort();

const deliveries = (chart: MapQuery): ReturnType<typeof build.candidates> =>
  Object.entries(contentOf(chart).buildings).flatMap(([building, { artifact, cost }]) =>
    artifact === undefined || Object.keys(cost).length > 0
      ? []
      : customersOf(chart, PREFIX + building)
          .filter(([{ props }]) => props.artifacts?.includes(artifact))
          .map(([, { id }]) => ({ type: 'build' as const, town: id, building })),
  );

/** Classic's `build`, but any of the player's heroes who is in a town of its team can build the Grail there. */
export const buildOrDeliver: typeof build = {
  ...build,
  candidates: (chart) => [
    ...build.candidates(chart),
    ...deliveries(chart).filter(({ town }) => chart.object(town)?.owner !== chart.view.seat),
  ],
  check: (chart, action) => {
    const refused = build.check(chart, action);
    const isDelivered = (): boolean =>
      deliveries(chart).some(({ town, building }) => town === action.town && building === action.building);
    return refused && ['not-your-town', 'missing-artifact'].includes(refused.code) && isDelivered()
      ? null
      : refused;
  },
  apply: (start, action, seat) =>
    inTown(start, action.town, (world, post) => {
      const { artifact, cost = {} } =
        buildingFor(contentOf(world), post.props.faction, action.building) ?? {};
      if (artifact === undefined || Object.keys(cost).length > 0) return build.apply(world, action, seat);

      const bearer = heroesIn(world, post).find(
        ({ owner, props }) => owner === seat && props.artifacts.includes(artifact),
      );
      return bearer ? equip(raise(world, post, action.building), bearer.id, artifact, -1) : world;
    }),
};
