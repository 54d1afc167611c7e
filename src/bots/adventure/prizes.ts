import { changesOf, type Effect, isSpent, type Seen, type SeenSite, site } from '../../map';
import { entry } from '../../classic/content/content';
import { dwelling } from '../../classic/kinds/dwelling';
import { garrison } from '../../classic/kinds/garrison';
import { gate } from '../../classic/kinds/gate';
import { hero } from '../../classic/kinds/hero';
import { mine } from '../../classic/kinds/mine';
import { monolith } from '../../classic/kinds/monolith';
import { monster } from '../../classic/kinds/monster';
import { town } from '../../classic/kinds/town';
import { forceOf, troopsOf } from './force';
import type { Leader, Outlook } from './outlook';
import { partsOf } from './property';
import { usurps } from './rank';
import { type Gain, gainsAt, handovers, purchases } from './troops';
import { isShut, isUntriedPortal } from './ways';
import { lacksOf } from './wishes';
import { fundsOf } from './works';
import { priceOf, urgeFor, worthOf } from './worth';

/** Worths in gold. A `hunch` is a secret that may be what a goal asks for. */
const WORTH = {
  town: 20_000,
  hunch: 5000,
  hero: 4000,
  portal: 2000,
  secret: 1000,
  dwelling: 500,
  trifle: 300,
};
/** For how many days a mine's yield is counted. */
const MINE_DAYS = 10;
/** The strength of a rival that has not been seen. */
const SMALL_ARMY = 10_000;
/** How much less a prize is worth within a day of an enemy hero that would win. */
export const EXPOSED = 8;

const total = (numbers: ReadonlyArray<number>): number => numbers.reduce((a, b) => a + b, 0);

/** The longer a game has lasted and the less of it is left, the more it matters to end it. */
export const hungerOf = ({ chart, wishes }: Outlook): number =>
  (1 + chart.view.day / 20) * (wishes.daysLeft < 30 ? 10 : 1);

/** What each object is worth to one hero, leaving aside the way there and the fight. */
export const prizesOf = (outlook: Outlook, leader: Leader): ((object: Seen) => number) => {
  const { chart, content, wishes, rules } = outlook;
  const [lead = leader] = outlook.heroes;
  const leading = Math.max(1, forceOf(content, lead));
  const funds = fundsOf(outlook);
  const isSeeking = lacksOf(wishes).length > 0;
  const hunger = hungerOf(outlook);
  // The more the leading army outclasses its rivals, the less anyone's days should go on fetching it troops.
  const rival = Math.max(
    SMALL_ARMY,
    ...chart.select({ kind: hero.name, owner: 'enemy' }).map(outlook.menace),
  );
  const dignity = Math.max(1, leading / (2 * rival)) ** (leader === lead ? 1 : 0.5);

  /** Troops count by how much they add to the leading army, so that it does not turn back for a handful. */
  const ofTroops = (gains: ReadonlyArray<Gain>): number => {
    const strength = total(gains.map((gain) => gain.strength));
    const urge = total(gains.map(({ troop }) => urgeFor(outlook, `army.${troop.creature}`, troop.count)));
    return (
      urge + (strength < leading / 20 ? 0 : (strength * Math.min(4, (3 * strength) / leading)) / dignity)
    );
  };

  const ofTribute = (servant: Leader): number => {
    const artifacts = (servant.props.artifacts ?? []).map((name) => urgeFor(outlook, `artifacts.${name}`, 1));
    return ofTroops(handovers(outlook, servant, lead)) + total(artifacts) + artifacts.length * WORTH.trifle;
  };

  /** It is a servant's business to find the leading hero, more than the other way round. */
  const ofOwn = (object: Seen): number => {
    if (!hero.isSeen(object)) {
      const advised = leader === lead ? outlook.advice(leader, object).worth : 0;
      return ofTroops(gainsAt(outlook, object, leader, funds)) + (advised ?? 0);
    }
    if (leader !== lead)
      return object === lead ? 2 * ofTribute(leader) + (usurps(outlook, leader, lead) ? WORTH.town : 0) : 0;
    return total(outlook.heroes.filter((servant) => servant === object).map(ofTribute)) / 2;
  };

  const reveals = (effect: Effect): boolean =>
    changesOf(chart, effect).some(([property]) => partsOf(property)[0] === 'reveal');

  const ofSite = ({ props: terms, visitors }: Seen<SeenSite>): number => {
    const { gives = [], takes = [], choose = [], secret, once } = terms;
    if (isSpent(terms, leader, chart.view)) return 0;

    // A lookout may be climbed any number of times, but shows its land only once.
    const news = visitors ? gives.filter((effect) => !reveals(effect)) : gives;
    const options = choose.map((option) => worthOf(outlook, option.gives));
    const known = worthOf(outlook, [...news, ...takes]) + Math.max(0, ...options);
    if (!secret) return known;
    return once === 'always' ? 0 : Math.max(0, known) + (isSeeking ? WORTH.hunch : WORTH.secret);
  };

  const ofMine = (resource: string): number => {
    const amount = entry(content.resources, resource).mine * Math.min(MINE_DAYS, wishes.daysLeft);
    return amount * priceOf(content, resource) + urgeFor(outlook, `resources.${resource}`, amount);
  };

  const ofMonster = (object: Seen): number => {
    const health = total(
      troopsOf(object).map(({ creature, count }) => count * entry(content.creatures, creature).health),
    );
    const experience = leader === lead ? health / 2 + urgeFor(outlook, 'experience', health) : 0;
    return experience + (isSeeking ? WORTH.trifle : 0);
  };

  /** A rich enemy can hire scouts for ever, so only an army that matters is worth hunting. */
  const ofRival = (menace: number): number =>
    WORTH.hero + menace * hunger * Math.min(1, (2 * menace) / leading);

  const ofStranger = (object: Seen): number => {
    if (site.isSeen(object)) return ofSite(object);
    if (monster.isSeen(object)) return ofMonster(object);
    if (mine.isSeen(object)) return ofMine(object.props.resource);
    if (dwelling.isSeen(object)) return WORTH.dwelling + ofTroops(purchases(outlook, object, leader, funds));
    if (town.isSeen(object)) return WORTH.town * (object.owner === null ? 1 : hunger);
    if (hero.isSeen(object)) return object.owner === null ? WORTH.trifle : ofRival(outlook.menace(object));
    if (gate.isSeen(object) || monolith.isSeen(object))
      return isUntriedPortal(outlook, object) ? WORTH.portal : 0;

    // A kind that the bot was not written for is tried once.
    const isActive = rules.kinds.some(({ name, active }) => name === object.kind && active !== false);
    return isActive && !garrison.isSeen(object) && object.visitors === undefined ? WORTH.secret : 0;
  };

  return (object) => {
    if (object === leader || isShut(outlook, leader, object)) return 0;
    if (outlook.isFriend(object)) return object.owner === leader.owner ? ofOwn(object) : 0;

    const advised = outlook.advice(leader, object).worth;
    const worth = (advised ?? ofStranger(object)) + (wishes.marks.get(object.id) ?? 0);
    const isExposed = !hero.isSeen(object) && outlook.threat(object.at) > 1.2 * outlook.might(leader);
    return isExposed ? worth / EXPOSED : worth;
  };
};
