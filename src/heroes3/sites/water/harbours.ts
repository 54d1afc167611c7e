import { codec as c, refusal } from '../../..';
import {
  boat,
  earn,
  hero,
  type Resources,
  resourcesCodec,
  times,
  town,
  unaffordable,
} from '../../../classic';
import { areAllies } from '../../../conditions';
import type { Position } from '../../../grid';
import {
  capture,
  type ContentTable,
  defineKind,
  defineOrder,
  defineSettings,
  goOn,
  type Kind,
  type MapQuery,
  mediumOf,
  objectIn,
  type Order,
  type Source,
  spawn,
  statOf,
  type Surroundings,
  surroundingsIn,
} from '../../../map';

/** The settings `harbours`: the price of a boat, and the sea movement that a lighthouse adds. */
export const harbourSettings: ContentTable<
  'harbours',
  { readonly boatCost: Resources; readonly lighthouse: number }
> = defineSettings({
  name: 'harbours',
  fields: {
    boatCost: c.withDefault(resourcesCodec, { gold: 1000, wood: 10 }),
    lighthouse: c.withDefault(c.amount, 500),
  },
});

const flagged = <Name extends string>(name: Name): Kind<Name, object, object> =>
  defineKind({
    name,
    props: {},
    closed: ['NW', 'N', 'NE'],
    visit: (world, host, { owner }) =>
      goOn(areAllies(world.players, host.owner, owner) ? world : capture(world, host, owner)),
  });

/** Adds to the sea movement of all its owner's heroes. */
export const lighthouse: Kind<'lighthouse', object, object> = flagged('lighthouse');

/** Builds boats for its owner, and for an ally whose hero stands on it. */
export const shipyard: Kind<'shipyard', object, object> = flagged('shipyard');

/** What lighthouses and shipyards hold. */
export const harbourSources: ReadonlyArray<Source> = [
  {
    on: [lighthouse.name],
    steady: true,
    reachesPlayer: true,
    modifiers: (_holder, map) => [
      {
        stat: 'sea-movement',
        add: harbourSettings.of(map).lighthouse,
        scope: 'player',
        source: 'lighthouse',
      },
    ],
  },
  { on: [shipyard.name], steady: true, modifiers: () => [{ stat: 'shipyard', add: 1, source: 'shipyard' }] },
];

type Offsets = ReadonlyArray<readonly [dx: number, dy: number]>;

// prettier-ignore
const FROM_TOWN: Offsets = [[-1, 2], [1, 2]];
// prettier-ignore
const FROM_SHIPYARD: Offsets = [
  [-2, 0], [2, 0], [-2, 1], [2, 1], [-1, 1], [1, 1], [0, 1], [-2, -1], [2, -1], [-1, -1], [1, -1], [0, -1],
];

/** The first water beside a shipyard with nothing on it that cannot sail away. */
const slipwayOf = (map: Surroundings, kind: string, { x, y, z }: Position): Position | undefined =>
  (kind === town.name ? FROM_TOWN : FROM_SHIPYARD)
    .map(([dx, dy]) => ({ x: x + dx, y: y + dy, z }))
    .find((cell) => {
      const ground = map.ground(cell);
      return (
        mediumOf(map.content, ground) === 'water' &&
        !ground?.obstacle &&
        map.objectsAt(cell).every((object) => boat.isSeen(object) || hero.isSeen(object))
      );
    });

const yardsOf = (chart: MapQuery): ReturnType<MapQuery['select']> =>
  chart.select({ kind: [shipyard.name, town.name], owner: 'team' });

/** Buys a boat at a shipyard, or at a town whose stat `shipyard` is above 0. */
export const buildBoat: Order<'build-boat', { readonly shipyard: string }> = defineOrder({
  type: 'build-boat',
  fields: { shipyard: c.text },
  candidates: (chart) => yardsOf(chart).map(({ id }) => ({ type: 'build-boat' as const, shipyard: id })),
  check: (chart, action) => {
    const { seat } = chart.view;
    const yard = yardsOf(chart).find(({ id }) => id === action.shipyard);
    if (!yard?.at || statOf(chart, yard, 'shipyard') <= 0)
      return refusal('not-your-shipyard', 'You have no such shipyard.');
    if (yard.owner !== seat && !chart.objectsAt(yard.at).some(({ owner }) => owner === seat))
      return refusal(
        'not-there',
        "One of your heroes must be in an ally's shipyard.",
        {},
        'not-there.shipyard',
      );

    const at = slipwayOf(chart, yard.kind, yard.at);
    if (at === undefined) return refusal('no-water', 'There is no water to launch a boat on.');
    if (chart.objectsAt(at).length > 0)
      return refusal('slipway-taken', 'A boat lies where the new one would be launched.', { at: { ...at } });
    return unaffordable(chart, harbourSettings.of(chart).boatCost);
  },
  apply: (world, action, seat) => {
    const yard = objectIn(world, action.shipyard);
    const at = yard?.at && slipwayOf(surroundingsIn(world, seat), yard.kind, yard.at);
    return at
      ? spawn(earn(world, seat, times(harbourSettings.of(world).boatCost, -1)), boat.make({}), at)
      : world;
  },
});
