import { codec as c, type Refusal, refusal } from '../../..';
import type { Army } from '../../../battle';
import {
  type Content,
  contentOf,
  enlisted,
  guestOf,
  hero,
  notYours,
  owned,
  recruit,
  station,
  town,
  transfer,
} from '../../../classic';
import {
  armyOf,
  defineOrder,
  type MapQuery,
  objectIn,
  type Order,
  place,
  type Seen,
  setArmy,
} from '../../../map';
import { customersOf, offers } from '../trade/services';
import { inTown } from './towns';

const merged = (content: Content, army: Army, others: Army): Army | null =>
  others.reduce<Army | null>((joined, troop) => joined && enlisted(content, joined, troop), army);

/** Classic's `station`, but a hero who enters an empty garrison takes all the town's troops into its army. */
export const enterGarrison: typeof station = {
  ...station,
  check: (chart, action) => {
    const [refused, post] = [station.check(chart, action), chart.object(action.town)];
    if (refused || !town.isSeen(post) || post.props.warden) return refused;

    return merged(contentOf(chart), guestOf(chart, post)?.props.army ?? [], post.props.army)
      ? null
      : refusal('garrison-too-large', "The town's troops do not all fit into the hero's army.");
  },
  apply: (start, action, seat) =>
    inTown(station.apply(start, action, seat), action.town, (world, post) => {
      const warden = objectIn(world, post.props.warden);
      const army = warden && merged(contentOf(world), armyOf(world, warden), post.props.army);
      return army ? setArmy(setArmy(world, post, []), warden, army) : world;
    }),
};

/** The refusal of troops for a town with a hero in its garrison, whose army is the town's. */
export const checkGarrisoned = (chart: MapQuery, id: string): Refusal | null => {
  const post = owned(chart, id);
  const warden = town.isSeen(post) ? post.props.warden : undefined;
  return warden
    ? refusal('garrisoned', "Troops join the hero in the town's garrison, and not the town.", {
        hero: warden,
      })
    : null;
};

const keepingOneArmy = <Type extends string, Terms extends { readonly to: string }>(
  order: Order<Type, Terms>,
): Order<Type, Terms> => ({
  ...order,
  check: (chart, action) => checkGarrisoned(chart, action.to) ?? order.check(chart, action),
});

/** Classic's `recruit`, but not to a town with a hero in its garrison. */
export const recruitInTown: typeof recruit = keepingOneArmy(recruit);

/** Classic's `transfer`, but not to a town with a hero in its garrison. */
export const transferInTown: typeof transfer = keepingOneArmy(transfer);

const GATE = 'castle-gate';

const gatesOf = (chart: MapQuery): ReadonlyArray<Seen> =>
  chart.select({ kind: town.name, owner: 'team' }).filter((post) => offers(post, GATE));

/** Takes the hero who visits a town with a Castle Gate `to` another such town of its team, for free. */
export const castleGate: Order<'castle-gate', { readonly hero: string; readonly to: string }> = defineOrder({
  type: 'castle-gate',
  fields: { hero: c.text, to: c.text },
  candidates: (chart) =>
    customersOf(chart, GATE).flatMap(([{ id }]) =>
      gatesOf(chart).map((exit) => ({ type: 'castle-gate' as const, hero: id, to: exit.id })),
    ),
  check: (chart, { hero: id, to }) => {
    if (!hero.isSeen(owned(chart, id))) return notYours('hero');

    const gates = gatesOf(chart);
    const exit = gates.find((post) => post.id === to);
    if (!exit || !gates.some((post) => guestOf(chart, post)?.id === id))
      return refusal('no-castle-gate', 'The hero must visit a town with a Castle Gate, and go to another.');
    return guestOf(chart, exit) ? refusal('town-occupied', 'Another hero stands in the town.') : null;
  },
  apply: (world, action) => {
    const [traveller, at] = [objectIn(world, action.hero), objectIn(world, action.to)?.at];
    return traveller && at ? place(world, traveller, at) : world;
  },
});
