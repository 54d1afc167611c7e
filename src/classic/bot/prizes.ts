import { isSpent, type Seen, type SeenSite, site } from '../../map';
import { strengthOf } from '../army';
import { entry } from '../content/content';
import type { Resources } from '../content/settings';
import { dwelling } from '../kinds/dwelling';
import { hero } from '../kinds/hero';
import { mine } from '../kinds/mine';
import { monster } from '../kinds/monster';
import { town } from '../kinds/town';
import { mightOf, troopsOf } from './force';
import type { Leader, Outlook } from './outlook';
import { type Gain, handovers, purchases } from './troops';
import { admits, isUntriedPortal } from './ways';
import { PRESSING } from './wishes';
import { fundsOf } from './works';
import { priceOf, urgeFor, worthOf } from './worth';

/** Worths in gold. */
const WORTH = { town: 20_000, hero: 4000, secret: 1000, portal: 2000, stranger: 300, dwelling: 500 };
/** For how many days a mine's yield is counted. */
const MINE_DAYS = 10;

/** What each object is worth to one hero, leaving aside the way there and the fight. */
export const prizesOf = (outlook: Outlook, leader: Leader): ((object: Seen) => number) => {
  const { chart, content, wishes, heroes } = outlook;
  const [lead = leader] = heroes;
  const isLead = lead === leader;
  const army = Math.max(1, strengthOf(content, lead.props.army));
  const funds: Resources = fundsOf(outlook);
  const lacks = [...wishes.needs.values()].some(({ lack }) => lack > 0);
  // The longer a game lasts and the less of it is left, the more it matters to end it.
  const hunger = (1 + chart.view.day / 20) * (wishes.daysLeft < 30 ? 10 : 1);

  /** Troops count by how much they add to the leading army, so that it does not turn back for a handful. */
  const reinforcement = (gains: ReadonlyArray<Gain>): number => {
    const strength = gains.reduce((total, gain) => total + gain.strength, 0);
    const urge = gains.reduce(
      (total, { troop }) => total + urgeFor(outlook, `army.${troop.creature}`, troop.count),
      0,
    );
    return urge + (strength < army / 20 ? 0 : strength * Math.min(4, (3 * strength) / army));
  };

  const ofSite = (terms: SeenSite): number => {
    if (isSpent(terms, leader, chart.view) || !admits(outlook, leader, terms)) return 0;

    const { gives = [], takes = [], choose = [], secret, once } = terms;
    const options = choose.map((option) => worthOf(outlook, option.gives));
    const known = worthOf(outlook, [...gives, ...takes]) + Math.max(0, ...options);
    if (!secret) return known;
    return once === 'always' ? 0 : Math.max(known, 0) + (lacks ? PRESSING / 20 : WORTH.secret);
  };

  const ofOwn = (object: Seen): number => {
    if (!hero.isSeen(object))
      return reinforcement([
        ...(dwelling.isSeen(object) ? [] : handovers(outlook, object, leader)),
        ...purchases(outlook, object, leader, funds),
      ]);
    if (!isLead && object !== lead) return 0;

    const servant = isLead ? object : leader;
    const relics = (servant.props.artifacts ?? []).map(
      (name) => urgeFor(outlook, `artifacts.${name}`, 1) + 300,
    );
    const worth = reinforcement(handovers(outlook, servant, lead)) + relics.reduce((a, b) => a + b, 0);
    return isLead ? worth / 2 : 2 * worth;
  };

  const ofStranger = (object: Seen): number => {
    if (site.isSeen(object)) return ofSite(object.props);
    if (town.isSeen(object)) return WORTH.town * (object.owner === null ? 1 : hunger);
    if (hero.isSeen(object))
      return (
        (object.owner === null ? 0 : WORTH.hero + outlook.menace(object)) * hunger + (lacks ? WORTH.hero : 0)
      );
    if (dwelling.isSeen(object))
      return WORTH.dwelling + reinforcement(purchases(outlook, object, leader, funds));
    if (mine.isSeen(object)) {
      const { resource } = object.props;
      const yielded = entry(content.resources, resource).mine * Math.min(MINE_DAYS, wishes.daysLeft);
      return yielded * priceOf(content, resource) + urgeFor(outlook, `resources.${resource}`, yielded);
    }
    if (monster.isSeen(object)) {
      const health = troopsOf(object).map(
        ({ creature, count }) => count * entry(content.creatures, creature).health,
      );
      const amount = health.reduce((a, b) => a + b, 0);
      return (
        (isLead ? amount / 2 + urgeFor(outlook, 'experience', amount) : 0) + (lacks ? WORTH.stranger : 0)
      );
    }
    if (isUntriedPortal(outlook, object)) return WORTH.portal;

    const isNovel = !CLASSIC.includes(object.kind) && object.visitors === undefined;
    return isNovel ? WORTH.stranger : 0;
  };

  return (object) => {
    if (object.id === leader.id) return 0;
    if (outlook.isFriend(object)) return object.owner === leader.owner ? ofOwn(object) : 0;

    const isShut = site.isSeen(object) && !admits(outlook, leader, object.props);
    const worth = ofStranger(object) + (isShut ? 0 : (wishes.marks.get(object.id) ?? 0));
    const isExposed = !hero.isSeen(object) && outlook.threat(object.at) > mightOf(chart, leader) * 1.2;
    return isExposed ? worth / 8 : worth;
  };
};

/** The kinds that are known to give nothing of themselves. Any other that is not valued above is tried once. */
const CLASSIC = ['gate', 'monolith', 'boat', 'landmark', 'garrison'];
