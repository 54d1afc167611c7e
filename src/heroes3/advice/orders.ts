import { type ByName, named } from '../..';
import { boat, contentOf, entry, ownHeroes, type SeenHero, strengthOf, wealthOf } from '../../classic';
import { samePosition } from '../../grid';
import { type OrderAdvice, type Seen, statusesOf } from '../../map';
import { artifactTable } from '../content';
import { knowsSpell } from '../heroes';
import { grail } from '../sites';
import { buildBoat } from '../sites/water/harbours';
import { exchangeRate, services } from '../towns';

type Chores = Exclude<OrderAdvice, string>['now'];

/** Gold above this buys what is scarce, and below it what is plentiful is sold. */
const RICH = 10_000;
const SCARCE = 10;
const PLENTY = 40;
/** What is worth its price, and how much gold must be free for it. */
const EQUIPMENT = { 'spell-book': 500, ballista: 2500 };
const SPARE_BOATS = 4;
/** Visions is cast with an army of another's this near. */
const VISIONS_RANGE = 8;

/** Only the hero with the strongest army is equipped, since the others do not fight. */
const equipping: Chores = (chart, { gold = 0 }) => {
  const strength = ({ props }: Seen<SeenHero>): number => strengthOf(contentOf(chart), props.army);
  const [customer] = ownHeroes(chart).toSorted((a, b) => strength(b) - strength(a));
  if (!customer?.at) return [];

  return chart
    .objectsAt(customer.at)
    .flatMap((place) => Object.keys(services.seen(place)?.sells ?? {}))
    .filter(
      (name) => gold >= (named(EQUIPMENT, name) ?? Infinity) && !customer.props.artifacts?.includes(name),
    )
    .map((artifact) => ({ type: 'buy-artifact', hero: customer.id, artifact }));
};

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

/** A rich player keeps a boat ready at each yard, until more lie empty than its heroes and a few spares. */
const launching: Chores = (chart, { gold = 0, wood = 0 }) => {
  if (gold < RICH || wood < SCARCE || chart.day <= contentOf(chart).settings.daysPerWeek) return [];

  const empty = chart.select({ kind: boat.name }).filter(({ at }) => at && chart.objectsAt(at).length === 1);
  return empty.length > ownHeroes(chart).length + SPARE_BOATS ? [] : buildBoat.candidates(chart);
};

/** When bots give each order of `heroes3`. */
export const ORDERS: ByName<OrderAdvice> = {
  'buy-artifact': { now: equipping, first: true },
  trade: { now: trading },
  assemble: { now: assembling },
  dig: { now: digging, only: true },
  cast: { now: scouting, first: true },
  convert: { now: converting },
  'build-boat': { now: launching },
  // A patrol is the map maker's rule for a computer's hero, and a gift wins nothing for the giver.
  'end-patrol': 'never',
  send: 'never',
  'take-off': 'never',
  wear: 'never',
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
