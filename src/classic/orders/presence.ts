import { memo, type Refusal, refusal } from '../..';
import { type Position, samePosition, topology } from '../../grid';
import { isRefusal, type MapQuery, type Seen, type SeenArmy } from '../../map';
import { addResources, type Resources } from '../content/settings';
import { cellKey, groupBy } from '../group';
import { dwelling } from '../kinds/dwelling';
import { garrison } from '../kinds/garrison';
import { gate } from '../kinds/gate';
import { hero, type SeenHero } from '../kinds/hero';
import { mine } from '../kinds/mine';
import { affordable, times, wealthOf } from '../kinds/player';
import { type SeenTown, town } from '../kinds/town';

/**
 * The refusal of an id that is not one of the seat's objects of the right kind, whether or not it exists.
 *
 * @category Queries
 */
export const notYours = (kind: string): Refusal => refusal(`not-your-${kind}`, `You have no such ${kind}.`);

/**
 * The refusal of a price that the seat of a chart cannot pay, or `null` if it can. Its `shortfall` is what is missing.
 *
 * @category Queries
 */
export const unaffordable = (chart: MapQuery, cost: Resources): Refusal | null => {
  if (affordable(chart, cost) >= 1) return null;

  const lack = Object.entries(addResources(cost, times(wealthOf(chart), -1))).filter(
    ([, amount]) => amount > 0,
  );
  return refusal('cannot-afford', 'You cannot afford that.', { shortfall: Object.fromEntries(lack) });
};

/**
 * The refusal of a troop for which an army has no slot.
 *
 * @category Queries
 */
export const NO_ROOM: Refusal = refusal('army-full', 'That army has no free slot.');

/** The seat's own object with an id. */
export const owned = (chart: MapQuery, id: string | null): Seen | undefined => {
  const object = chart.object(id);
  return object?.owner === chart.view.seat ? object : undefined;
};

/**
 * The seat's towns.
 *
 * @category Queries
 */
export const ownTowns: (chart: MapQuery) => ReadonlyArray<Seen<SeenTown>> = memo((chart) =>
  chart.select({ kind: town.name, owner: 'self' }).filter((object) => town.isSeen(object)),
);

/** The seat's heroes, those inside a town too. */
export const ownHeroes: (chart: MapQuery) => ReadonlyArray<Seen<SeenHero>> = memo((chart) =>
  chart.select({ kind: hero.name, owner: 'self' }).filter((object) => hero.isSeen(object)),
);

/** The hero who stands on an object, whoever's it is. */
export const guestOf = (chart: MapQuery, { at }: Seen): Seen<SeenHero> | undefined =>
  (at ? chart.objectsAt(at) : []).find((object) => hero.isSeen(object));

/**
 * Whether an object is of a kind whose army its owner can add to.
 *
 * @category Queries
 */
export const hasArmy = (object: Seen | undefined): object is Seen<{ readonly army: SeenArmy }> =>
  hero.isSeen(object) || town.isSeen(object) || garrison.isSeen(object) || mine.isSeen(object);

/** Where an object is. A hero inside a town is where the town is. */
const placeOf = (chart: MapQuery, object: Seen): Position | null =>
  object.at ?? (hero.isSeen(object) ? chart.object(object.props.station ?? null)?.at : null) ?? null;

/** The seat's towns and dwellings. */
export const ownBarracks = (chart: MapQuery): ReadonlyArray<Seen> =>
  chart.select({ kind: [town.name, dwelling.name], owner: 'self' });

const gateExitsAt = (chart: MapQuery, at: Position | null): ReadonlyArray<Position> =>
  (at ? chart.objectsAt(at) : []).flatMap((host) =>
    gate.isSeen(host) && host.props.exit ? [host.props.exit] : [],
  );

/** The heroes of the seat's team by cell: that on which each is, and any to which its gate leads. */
const heroesByCell = memo((chart: MapQuery) =>
  groupBy(
    chart
      .select({ kind: hero.name, owner: 'team' })
      .flatMap((object) =>
        [placeOf(chart, object), ...gateExitsAt(chart, object.at)].flatMap((at) =>
          at ? [{ object, at }] : [],
        ),
      ),
    ({ at }) => cellKey(at),
  ),
);

const leadsTo = (chart: MapQuery, mover: Seen, to: Position): boolean =>
  mover.at !== null &&
  (!isRefusal(chart.stride(mover, mover.at, to)) ||
    gateExitsAt(chart, mover.at).some((exit) => samePosition(exit, to)));

/**
 * Whether two objects can hand each other things: they are on one cell, or are heroes a step or a gate apart.
 *
 * @category Queries
 */
export const areTogether = (chart: MapQuery, a: Seen, b: Seen): boolean => {
  const [here, there] = [placeOf(chart, a), placeOf(chart, b)];
  if (here === null || there === null) return false;
  if (samePosition(here, there)) return true;
  return (
    hero.isSeen(a) &&
    hero.isSeen(b) &&
    !!a.at &&
    !!b.at &&
    (leadsTo(chart, a, there) || leadsTo(chart, b, here))
  );
};

/**
 * The objects with an army, the seat's own and its allies' heroes, that are together with one of its own.
 *
 * @category Queries
 */
export const companionsOf = (
  chart: MapQuery,
  object: Seen,
): ReadonlyArray<Seen<{ readonly army: SeenArmy }>> => {
  const at = placeOf(chart, object);
  const posts = (at ? chart.objectsAt(at) : []).filter(
    (other) => !hero.isSeen(other) && other.owner === object.owner,
  );
  const around =
    at && hero.isSeen(object)
      ? [...topology(chart.shape.topology).ring(at, 1), ...gateExitsAt(chart, at)]
      : [];
  const near = [...(at ? [at] : []), ...around].flatMap(
    (cell) => heroesByCell(chart).get(cellKey(cell)) ?? [],
  );
  const heroes = [...new Set(near.map((found) => found.object))].sort((a, b) => (a.id < b.id ? -1 : 1));
  return [...heroes, ...posts]
    .filter(hasArmy)
    .filter((other) => other.id !== object.id && areTogether(chart, object, other));
};
