import { memo, named } from '../..';
import type { Army } from '../../battle';
import { contentOf, entry, garrison, hero, strengthOf, town } from '../../classic';
import { type MapQuery, type Seen, type SeenArmy, weekOf } from '../../map';
import { prospectsOf, type SiteRow, siteRowOf } from '../sites';

/** A bot is ready for the guards that a secret site has with this chance, or for weaker ones. */
const CAUTION = 0.85;
/** How many of a faction's lowest tiers are taken to hold a place about which nothing is known. */
const TIERS = 3;
/** How much walls and towers multiply the troops behind them. */
const WALLS = 1.4;

const isGuarded = memo((row: SiteRow) => [row, ...(row.outcomes ?? [])].some(({ guards }) => guards?.length));

/** The guards to expect of a secret site. */
export const likelyGuards = (chart: MapQuery, host: Seen): Army | undefined => {
  const row = siteRowOf(chart, host);
  if (!row || !isGuarded(row)) return undefined;

  const strength = (army: Army): number => strengthOf(contentOf(chart), army);
  let chance = 0;
  const likely = prospectsOf(chart, host)
    .toSorted((a, b) => strength(a.guards) - strength(b.guards))
    .find((prospect) => (chance += prospect.chance) >= CAUTION);
  return likely?.guards.length ? likely.guards : undefined;
};

const isDefended = ({ props }: Seen<object>): boolean => 'defended' in props && props.defended === true;

/** The troops to expect of a town, a garrison or a hero that hides their numbers, or what they are. */
export const likelyTroops = (chart: MapQuery, holder: Seen): Army | undefined => {
  if (!town.isSeen(holder) && !garrison.isSeen(holder) && !hero.isSeen(holder)) return undefined;

  const { army } = holder.props;
  const isKnown = army.length > 0 ? army.some(({ count }) => count > 0) : !isDefended(holder);
  if (isKnown || holder.owner === chart.view.seat) return undefined;

  const content = contentOf(chart);
  const faction = town.isSeen(holder) ? named(content.factions, holder.props.faction) : undefined;
  const { tiers = [] } = faction ?? Object.values(content.factions)[0] ?? {};
  const creatures =
    army.length > 0
      ? army.map(({ creature }) => creature)
      : tiers.slice(0, TIERS).flatMap(([base]) => base ?? []);
  const weeks = 1 + (weekOf(content, chart.day) - 1) / Math.max(2, creatures.length);
  return creatures.map((creature) => ({
    creature,
    count: Math.ceil(weeks * Math.max(1, entry(content.creatures, creature).growth)),
  }));
};

const middleOf = (army: SeenArmy): Army =>
  army.map(({ creature, count, upTo = count }) => ({
    creature,
    count: (count + Math.min(upTo, 3 * count)) / 2,
  }));

/** An army that is as hard to beat in the field as a defender is where it stands, if that is not the one that it shows. */
export const defendersOf = (chart: MapQuery, holder: Seen, read?: Army): Army | undefined => {
  const army = read ?? likelyTroops(chart, holder);
  const isWalled =
    !!holder.at && chart.objectsAt(holder.at).some((post) => town.isSeen(post) && post.props.fortified);
  if (!isWalled || (!town.isSeen(holder) && !hero.isSeen(holder))) return army;

  return (army ?? middleOf(holder.props.army)).map((troop) => ({
    ...troop,
    count: Math.ceil(WALLS * troop.count),
  }));
};
