import { named } from '../..';
import { contentOf, dwelling, monster, town } from '../../classic';
import { areAllies } from '../../conditions';
import {
  type Advice,
  type Effect,
  isSpent,
  type MapQuery,
  type Seen,
  site,
  type VisitAdvice,
} from '../../map';
import {
  canLearnSkill,
  canLearnSpell,
  career,
  hasSpellBook,
  manaLimit,
  offers,
  prison,
  rankOf,
  spellbook,
} from '../heroes';
import { lackFor } from '../sites';
import { entrance } from '../sites/holdings/entrance';
import { refugeeCamp } from '../sites/holdings/refugee-camp';
import { guild, type Keep, services, shop } from '../towns';
import { intelligence } from '../travel';
import { defendersOf, likelyGuards, likelyTroops } from './guards';

// Worths in gold.
const HERO = 5000;
const LOOK_INSIDE = 800;
const MANA = 30;
const SPELL = 600;

/** The temper that stands for what a monster would do. */
const AGGRESSION = { join: -4, fight: 10 };

const readingOf = ({ view }: MapQuery, { id }: Seen) =>
  intelligence.seen(view)?.readings.find(({ object }) => object === id);

/** What a hero would learn in one of its player's towns. */
const lessonsWorth = (chart: MapQuery, mover: Seen, post: Seen): number => {
  const known = spellbook.seen(mover)?.spells ?? [];
  const spells = hasSpellBook(chart, mover) ? (guild.seen(post)?.spells ?? []) : [];
  return (
    SPELL * spells.filter((spell) => !known.includes(spell) && canLearnSpell(chart, mover, spell)).length
  );
};

/** What filling a hero's mana up to some percent of its limit is worth. */
const refillWorth = (chart: MapQuery, mover: Seen, percent: number): number =>
  hasSpellBook(chart, mover)
    ? MANA * Math.max(0, (manaLimit(chart, mover) * percent) / 100 - (spellbook.seen(mover)?.mana ?? 0))
    : 0;

const isLostOn = (chart: MapQuery, mover: Seen, { type, spell, skill }: Effect): boolean =>
  (type === 'spell' && typeof spell === 'string' && !canLearnSpell(chart, mover, spell)) ||
  (type === 'secondary-skill' &&
    typeof skill === 'string' &&
    rankOf(mover, skill) + Number(!canLearnSkill(chart, mover, skill)) > 0);

/** What the visit to an object of `heroes3` promises, where its view does not say. */
export const visit = (chart: MapQuery, mover: Seen, host: Seen): VisitAdvice | undefined => {
  if (prison.isSeen(host)) return { worth: HERO };
  if (shop.isSeen(host)) return { worth: services.seen(host) ? 0 : LOOK_INSIDE };
  if (refugeeCamp.isSeen(host)) return { worth: host.props.creature ? 0 : LOOK_INSIDE };
  if (entrance.isSeen(host)) {
    const home = chart.object(host.props.of);
    const isGuarded = dwelling.isSeen(home) && !areAllies(chart.players, home.owner, mover.owner);
    return { worth: 0, guards: isGuarded ? home.props.army : [] };
  }
  if (town.isSeen(host) && host.owner === mover.owner) return { worth: lessonsWorth(chart, mover, host) };
  if (!site.isSeen(host)) {
    const { army, would } = readingOf(chart, host) ?? {};
    const guards = would === 'join' || would === 'flee' ? [] : defendersOf(chart, host, army);
    return guards && { guards, blind: !army && likelyTroops(chart, host) !== undefined };
  }
  if (isSpent(host.props, mover, chart.view)) return undefined;
  if (lackFor(chart, mover, host)) return { barred: true };

  if (host.props.once === 'always' && host.props.gives?.some((effect) => isLostOn(chart, mover, effect)))
    return { worth: 0 };

  const fill = host.props.gives?.find(({ type }) => type === 'mana')?.fill;
  if (typeof fill === 'number') return { worth: refillWorth(chart, mover, fill) };

  const guards = likelyGuards(chart, host);
  return guards && { guards };
};

/** A town does not show whom its buildings have served, so each is taken to have served every hero who has come. */
const giftsGiven = (chart: MapQuery, post: Seen): Keep['given'] =>
  (post.visitors ?? []).flatMap(({ visitor }) => {
    const hero = career.seen(chart.object(visitor))?.identity;
    const buildings = (town.isSeen(post) && post.props.buildings) || [];
    return buildings.flatMap((building) => [{ building }, { building, hero }]);
  });

/** The hidden data of a site or a monster, and what a spell has read of an army. */
export const guess: Advice['guess'] = (chart, object) => {
  if (site.isSeen(object)) return { props: { guards: likelyGuards(chart, object) } };
  if (refugeeCamp.isSeen(object))
    return {
      props: {
        creature: object.props.creature ?? Object.keys(contentOf(chart).creatures)[0],
        knownTo: object.props.creature ? [chart.view.seat] : [],
      },
    };
  if (prison.isSeen(object)) {
    // A hero who is for hire stands in for the prisoner.
    const [hero] = offers.seen(chart.object(chart.view.seat))?.heroes.filter(({ left }) => !left) ?? [];
    return { props: { hero } };
  }
  if (services.seen(object))
    return {
      components: { services: { patrons: [chart.view.seat] }, keep: { given: giftsGiven(chart, object) } },
    };

  const { army, would = 'fight' } = readingOf(chart, object) ?? {};
  // No plan counts on a monster's goodwill that has not been read.
  const temper = { aggression: named(AGGRESSION, would) ?? AGGRESSION.fight, neverFlees: would === 'fight' };
  return monster.isSeen(object)
    ? { props: { ...army?.[0] }, components: { temper } }
    : { props: { army: army ?? likelyTroops(chart, object) } };
};
