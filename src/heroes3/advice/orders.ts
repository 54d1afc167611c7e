import { type ByName, named } from '../..';
import { contentOf, entry, ownHeroes, wealthOf } from '../../classic';
import { samePosition } from '../../grid';
import { type MapQuery, type OrderAdvice, type Seen, statusesOf } from '../../map';
import { artifactTable } from '../content';
import { knowsSpell } from '../heroes';
import { grail } from '../sites';
import { exchangeRate, services, type Services } from '../towns';

type Chores = Exclude<OrderAdvice, string>['now'];

/** Gold above this buys what is scarce, and below it what is plentiful is sold. */
const RICH = 10_000;
const SCARCE = 10;
const PLENTY = 40;
/** What is worth its price to any hero, and how much gold must be free for it. */
const EQUIPMENT = { 'spell-book': 500, ballista: 2500 };
/** Visions is cast with an army of another's this near. */
const VISIONS_RANGE = 8;

const customers = (chart: MapQuery): ReadonlyArray<readonly [Seen, Services]> =>
  ownHeroes(chart).flatMap((customer) =>
    (customer.at ? chart.objectsAt(customer.at) : []).flatMap((place) => {
      const offered = services.seen(place);
      return offered ? [[customer, offered] as const] : [];
    }),
  );

const equipping: Chores = (chart, { gold = 0 }) =>
  customers(chart).flatMap(([{ id }, { sells }]) =>
    Object.keys(sells)
      .filter((artifact) => gold >= (named(EQUIPMENT, artifact) ?? Infinity))
      .map((artifact) => ({ type: 'buy-artifact', hero: id, artifact })),
  );

/** Evens the stocks out. The two limits are far apart, so nothing that is bought is sold again. */
const trading: Chores = (chart, funds) => {
  const { gold = 0, ...goods } = funds;
  return Object.entries(goods).flatMap(([name, free]) => {
    const lack = SCARCE - (named(wealthOf(chart), name) ?? 0);
    const isBuying = gold > RICH && lack > 0;
    if (!isBuying && (gold >= RICH / 5 || free <= PLENTY)) return [];

    const [give, get] = isBuying ? ['gold', name] : [name, 'gold'];
    const price = exchangeRate(chart, give, get)?.give ?? Infinity;
    const lots = isBuying
      ? Math.min(lack, Math.ceil((gold - RICH) / price))
      : Math.floor((free - PLENTY) / price);
    return lots > 0 ? { type: 'trade', give, get, lots } : [];
  });
};

/** A combination has all the gifts of its parts, and more. */
const assembling: Chores = (chart) =>
  ownHeroes(chart).flatMap(({ id, props: { worn = [] } }) =>
    worn.length < 2
      ? []
      : Object.entries(artifactTable.of(chart))
          .filter(([, { parts = [] }]) => parts.length > 0 && parts.every((part) => worn.includes(part)))
          .map(([artifact]) => ({ type: 'assemble', hero: id, artifact })),
  );

const digging: Chores = (chart) => {
  const spot = grail.seen(chart.view)?.at;
  return ownHeroes(chart).flatMap(({ id, at }) =>
    at && spot && samePosition(at, spot) ? { type: 'dig', hero: id } : [],
  );
};

/** Reads the armies that are near, once a day. */
const scouting: Chores = (chart) =>
  ownHeroes(chart).flatMap((scout) => {
    const { id, at, owner } = scout;
    if (
      !at ||
      !knowsSpell(chart, scout, 'visions') ||
      statusesOf(scout).some(({ name }) => name === 'scouting')
    )
      return [];

    const isNear = (other: Seen): boolean =>
      other.owner !== owner &&
      other.at?.z === at.z &&
      Math.hypot(at.x - other.at.x, at.y - other.at.y) <= VISIONS_RANGE;
    return chart.select({ kind: ['monster', 'hero', 'town', 'garrison'] }).some(isNear)
      ? { type: 'cast', hero: id, spell: 'visions' }
      : [];
  });

const converting: Chores = (chart, { gold = 0 }) =>
  ownHeroes(chart).flatMap(({ id, props }) =>
    props.army.flatMap(({ creature, count }, slot) =>
      gold >= 3 * count * (entry(contentOf(chart).creatures, creature).cost.gold ?? 0)
        ? { type: 'convert', hero: id, slot }
        : [],
    ),
  );

/** When bots give each order of `heroes3`. */
export const ORDERS: ByName<OrderAdvice> = {
  'buy-artifact': { now: equipping },
  trade: { now: trading },
  assemble: { now: assembling },
  dig: { now: digging, only: true },
  cast: { now: scouting, informs: true },
  convert: { now: converting },
  // A patrol is the map maker's rule for a computer's hero, and a gift wins nothing for the giver.
  'end-patrol': 'never',
  send: 'never',
  'take-off': 'never',
  wear: 'never',
  'build-boat': 'planned',
  'castle-gate': 'planned',
  disassemble: 'planned',
  'dismiss-hero': 'planned',
  'sacrifice-artifact': 'planned',
  'sacrifice-creatures': 'planned',
  'sell-artifact': 'planned',
  'sell-creatures': 'planned',
  transform: 'planned',
  study: 'planned',
};
