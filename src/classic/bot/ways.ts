import { appliesTo } from '../../conditions';
import { type Position, samePosition } from '../../grid';
import { isSpent, type Seen, type SeenSite, site, type Stride } from '../../map';
import { gate } from '../kinds/gate';
import { hero } from '../kinds/hero';
import { monolith } from '../kinds/monolith';
import { monster } from '../kinds/monster';
import { town } from '../kinds/town';
import { mightOf } from './force';
import type { Leader, Outlook } from './outlook';
import type { Way } from './search';

/** How much a hero will risk. */
export interface Nerve {
  /** The least ratio of its might to a neutral's at which it fights. */
  readonly neutrals: number;
  /** The same against another player. */
  readonly players: number;
  /** Whether it plans as if closed sites would open. */
  readonly hopes: boolean;
}

/** What a fight at even odds is reckoned to cost, in movement points. Losses fall with the square of the odds. */
const EVEN_FIGHT = 4000;
const DETOUR = 600;
const FAR = 20_000;

/** Whether a site would serve a hero, or let it by. */
export const admits = ({ chart }: Outlook, leader: Leader, terms: SeenSite): boolean =>
  chart.players.some((player) => player.name === leader.owner && appliesTo(terms.for, player)) &&
  (!terms.requires || chart.holds(terms.requires, leader.id));

/** Whether an object may move its visitor to somewhere that the seat does not know. */
export const isUntriedPortal = ({ chart }: Outlook, host: Seen): boolean =>
  chart.view.fog &&
  (gate.isSeen(host) || (monolith.isSeen(host) && host.props.way !== 'out')) &&
  host.visitors === undefined &&
  chart.exits(host).length === 0;

/** The strength that a hero would have to beat on a cell. */
export const defenceOf = (outlook: Outlook, leader: Leader, objects: ReadonlyArray<Seen>): number =>
  objects.reduce((total, object) => {
    const isQuiet =
      site.isSeen(object) &&
      (isSpent(object.props, leader, outlook.chart.view) || !admits(outlook, leader, object.props));
    return isQuiet || outlook.isFriend(object) ? total : total + outlook.menace(object);
  }, 0);

/** Judges the steps of one hero onto cells where there is something to meet. */
export const waysOf = (outlook: Outlook, leader: Leader, nerve: Nerve) => {
  const { chart } = outlook;
  const might = mightOf(chart, leader);
  const othersAt = (at: Position): ReadonlyArray<Seen> =>
    chart.objectsAt(at).filter(({ id }) => id !== leader.id);

  const tollOf = (foes: ReadonlyArray<Seen>): number => {
    const defence = defenceOf(outlook, leader, foes);
    if (defence === 0) return 0;

    const odds = might / defence;
    const least = foes.some(({ owner }) => owner !== null) ? nerve.players : nerve.neutrals;
    return odds < least ? Infinity : Math.ceil(Math.min(FAR, EVEN_FIGHT / odds ** 2));
  };

  /** What it costs to get past an object that is met from beside, if that can be done. */
  const passing = (host: Seen): number => {
    if (hero.isSeen(host) && outlook.isFriend(host)) return host.owner === leader.owner ? DETOUR : Infinity;
    if (hero.isSeen(host) || monster.isSeen(host) || town.isSeen(host)) return 0;
    if (!site.isSeen(host) || (!host.props.vanishes && host.props.entry !== 'through')) return Infinity;
    if (admits(outlook, leader, host.props)) return host.props.takes ? DETOUR : 0;
    return nerve.hopes ? FAR : Infinity;
  };

  const isClear = (exit: Position): boolean =>
    othersAt(exit).every(
      (other) => !hero.isSeen(other) || other.owner === leader.owner || !outlook.isFriend(other),
    ) && tollOf(othersAt(exit)) < Infinity;

  const guards = new Map<string, Seen | undefined>();
  const guardAt = (at: Position): Seen | undefined => {
    const key = `${at.x},${at.y},${at.z}`;
    if (!guards.has(key)) guards.set(key, chart.guard(leader, at));
    return guards.get(key);
  };

  return (from: Position, to: Position, stride: Stride | null): Way | null => {
    const objects = othersAt(to);
    const exits = objects.flatMap(chart.exits);
    const jump = { toll: DETOUR * (exits.length - 1), onward: exits.filter(isClear) };
    if (stride === null) {
      if (exits.length > 0) return jump;
      const isHere = leader.at !== null && samePosition(leader.at, to);
      return isHere && objects.length > 0 && tollOf(objects) < Infinity ? { toll: 0, onward: [] } : null;
    }

    const isBeside = stride.passage === 'beside';
    const guard = isBeside || stride.crossing === 'boarding' ? undefined : guardAt(to);
    // A guard that was met on the cell before is beaten by now.
    const beaten = leader.at && samePosition(from, leader.at) ? undefined : guardAt(from);
    const toll =
      tollOf(objects.filter((object) => object !== beaten)) +
      (guard && guard !== beaten ? tollOf([guard]) : 0);
    if (toll === Infinity) return null;

    const host = objects.at(-1);
    if (isBeside && host) {
      const delay = passing(host);
      return delay === Infinity
        ? { toll, onward: [] }
        : { toll: toll + delay, onward: exits.length > 0 ? jump.onward : [to] };
    }
    if (exits.length > 0) return { ...jump, toll: toll + jump.toll };
    return { toll, onward: host && isUntriedPortal(outlook, host) ? [] : [to] };
  };
};
