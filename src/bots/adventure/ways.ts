import { named } from '../..';
import { gate } from '../../classic/kinds/gate';
import { hero } from '../../classic/kinds/hero';
import { monolith } from '../../classic/kinds/monolith';
import { monster } from '../../classic/kinds/monster';
import { town } from '../../classic/kinds/town';
import { appliesTo } from '../../conditions';
import { type Position, samePosition } from '../../grid';
import { isSpent, type Seen, site } from '../../map';
import { cellOf } from './atlas';
import type { Leader, Outlook } from './outlook';
import type { RiskTolerance } from './risk';
import type { Quest, Way } from './search';
import { verdictOn } from './verdicts';

// Tolls are in movement points.
/** A fight at even odds. Losses fall with the square of the odds. */
const EVEN_FIGHT = 4000;
/** Waiting for a friend to make way, paying a toll, or coming out of the wrong exit. */
const DELAY = 600;
/** What is most likely hopeless. */
const FORLORN = 20_000;

/** Whether an object is a site that would turn a hero away. */
export const isShut = ({ chart, advice }: Outlook, leader: Leader, object: Seen): boolean => {
  if (advice(leader, object).barred) return true;
  if (!site.isSeen(object)) return false;

  const { for: audience, requires } = object.props;
  const isFor = chart.players.some((player) => player.name === leader.owner && appliesTo(audience, player));
  return !isFor || (requires !== undefined && !chart.holds(requires, leader.id));
};

/** Whether an object may move its visitor to somewhere that the seat has not seen. */
export const isUntriedPortal = ({ chart }: Outlook, host: Seen): boolean =>
  chart.view.fog &&
  (gate.isSeen(host) || (monolith.isSeen(host) && host.props.way !== 'out')) &&
  host.visitors === undefined &&
  chart.exits(host).length === 0;

/** Whether an object would fight a hero that came to it. */
export const wouldFight = (outlook: Outlook, leader: Leader, object: Seen): boolean =>
  outlook.menace(object) > 0 &&
  !outlook.isFriend(object) &&
  !isShut(outlook, leader, object) &&
  !(site.isSeen(object) && isSpent(object.props, leader, outlook.chart.view));

const tollAt = (odds: number, least: number): number =>
  odds < least ? Infinity : Math.ceil(Math.min(FORLORN, EVEN_FIGHT / odds ** 2));

/** What it costs a hero to beat whichever of some objects would fight it: `Infinity` if it does not dare. */
export const tollOf = (
  outlook: Outlook,
  leader: Leader,
  risk: RiskTolerance,
  objects: ReadonlyArray<Seen>,
): number => {
  const foes = objects.filter((object) => wouldFight(outlook, leader, object));
  if (foes.length === 0) return 0;
  if (risk.neutrals > 0 && foes.some((foe) => verdictOn(outlook, leader, foe)?.dares === false))
    return Infinity;

  const odds = outlook.might(leader) / foes.reduce((total, foe) => total + outlook.menace(foe), 0);
  return tollAt(odds, foes.some(({ owner }) => owner !== null) ? risk.players : risk.neutrals);
};

/** The same for the hidden guards that have beaten a hero on a cell. */
export const ambushToll = (outlook: Outlook, leader: Leader, risk: RiskTolerance, at: Position): number => {
  const menace = named(outlook.feared, String(cellOf(outlook.chart.shape, at)));
  return menace ? tollAt(outlook.might(leader) / menace, risk.neutrals) : 0;
};

/** What it costs to get past an object that is met from beside: `Infinity` if it will stay in the way. */
const delayOf = (outlook: Outlook, leader: Leader, risk: RiskTolerance, host: Seen): number => {
  if (hero.isSeen(host) && outlook.isFriend(host)) {
    // Only a junior makes way, or two who met head-on would wait for each other for ever.
    const { heroes } = outlook;
    if (heroes.slice(heroes.indexOf(leader)).some((junior) => junior === host)) return DELAY;
    return risk.hopes ? FORLORN : Infinity;
  }
  if (hero.isSeen(host) || monster.isSeen(host) || town.isSeen(host)) return 0;
  if (!site.isSeen(host) || (!host.props.vanishes && host.props.entry !== 'through')) return Infinity;
  if (isShut(outlook, leader, host)) return risk.hopes ? FORLORN : Infinity;
  return host.props.takes ? DELAY : 0;
};

/** Judges the steps of one hero onto cells where there is something to meet. */
export const waysOf = (outlook: Outlook, leader: Leader, risk: RiskTolerance): Quest['way'] => {
  const { chart } = outlook;
  const toll = (objects: ReadonlyArray<Seen>): number => tollOf(outlook, leader, risk, objects);
  const othersAt = (at: Position): ReadonlyArray<Seen> =>
    chart.objectsAt(at).filter((other) => other !== leader);

  const guards = new Map<number, Seen | undefined>();
  const guardAt = (at: Position): Seen | undefined => {
    const cell = cellOf(chart.shape, at);
    if (!guards.has(cell)) guards.set(cell, chart.guard(leader, at));
    return guards.get(cell);
  };

  const isPassable = (objects: ReadonlyArray<Seen>): boolean =>
    toll(objects) < Infinity &&
    objects.every((other) => !hero.isSeen(other) || delayOf(outlook, leader, risk, other) < Infinity);

  const jumpFrom = (objects: ReadonlyArray<Seen>): Way | null => {
    const exits = objects.flatMap((host) => chart.exits(host));
    if (exits.length === 0) return null;
    return {
      toll: DELAY * (exits.length - 1),
      onward: exits.filter((exit) => isPassable(othersAt(exit))),
    };
  };

  return (from, to, stride) => {
    const objects = othersAt(to);
    const host = objects.at(-1);
    const jump = jumpFrom(objects);
    const isStart = samePosition(from, leader.at);
    if (stride === null)
      return jump ?? (isStart && host && toll(objects) < Infinity ? { toll: 0, onward: [] } : null);

    // A guard that was met on the cell before is beaten by now. None is met in coming out of a portal.
    const near = isStart ? undefined : guardAt(from);
    const beaten = near && toll([near]) < Infinity ? near : undefined;
    const isBeside = stride.passage === 'beside';
    const guard = isBeside || stride.crossing === 'boarding' ? undefined : guardAt(to);
    const fights =
      toll(objects.filter((foe) => foe !== beaten)) +
      (guard && guard !== beaten ? toll([guard]) : 0) +
      ambushToll(outlook, leader, risk, to);
    if (fights === Infinity) return null;

    const delay = isBeside && host ? delayOf(outlook, leader, risk, host) : 0;
    if (delay === Infinity || (host && isUntriedPortal(outlook, host))) return { toll: fights, onward: [] };
    return { toll: fights + delay + (jump?.toll ?? 0), onward: jump?.onward ?? [to] };
  };
};
