// A bot that rehearses its fights sets out at short odds, and turns back from those that would cost too much.
import { named } from '../..';
import type { Seen } from '../../map';
import { placeOf } from './atlas';
import { forceOf } from './force';
import type { Verdict, Verdicts } from './notes';
import type { Leader, Outlook } from './outlook';
import type { Find } from './search';

/** At these odds a fight needs no rehearsal. */
const SURE = 4;
const STANDS = { days: 7, drift: 1.12 };
/** The share of an army that may be lost in any fight, and the most that may be lost to neutrals and to a player. */
const LOSS = { least: 0.1, neutrals: 0.4, players: 0.7 };
/** Beyond that least share, it may lose a neutral's prize up to this worth, or this share of a player's army. */
const MOST_SPOILS = 1500;
const RIVAL_LOSS = 0.7;
/** How much more may be lost for each day with nothing to do. */
const IMPATIENCE = 0.04;

const oddsOf = (outlook: Outlook, leader: Leader, foe: Seen): number =>
  outlook.might(leader) / outlook.menace(foe);

const keyOf = (leader: Seen, foe: Seen): string => `${leader.id} ${foe.id}`;

/** The verdict on a fight, if one still stands. */
export const verdictOn = (outlook: Outlook, leader: Leader, foe: Seen): Verdict | undefined => {
  const verdict = named(outlook.verdicts, keyOf(leader, foe));
  if (!verdict || outlook.chart.day >= verdict.day + STANDS.days) return undefined;

  const odds = oddsOf(outlook, leader, foe);
  const [worse, better] = verdict.dares ? [odds, verdict.odds] : [verdict.odds, odds];
  return better <= STANDS.drift * worse ? verdict : undefined;
};

/** Rehearses the first doubtful fight on a route, unless that has been done. It gives all the verdicts if one is new. */
export const judge = (
  outlook: Outlook,
  leader: Leader,
  { route, walk, worth }: Find,
  idleDays: number,
  fights: (object: Seen) => boolean,
): Verdicts | undefined => {
  const { chart, content, style, verdicts } = outlook;
  if (!style.rehearse) return undefined;

  const cells = [leader.at, ...route.slice(0, walk).map((cell) => placeOf(chart.shape, cell))];
  for (const [index, to] of cells.entries()) {
    const from = cells[index - 1];
    const foe =
      from && [...chart.objectsAt(to).toReversed(), ...[chart.guard(leader, to) ?? []].flat()].find(fights);
    if (!foe || oddsOf(outlook, leader, foe) >= SURE) continue;
    if (verdictOn(outlook, leader, foe)) return undefined;

    const loss = style.rehearse(chart, leader, from, to);
    const spoils = foe.owner === null ? Math.min(worth, MOST_SPOILS) : RIVAL_LOSS * outlook.menace(foe);
    const stake = LOSS.least + spoils / forceOf(content, leader) + IMPATIENCE * idleDays;
    const dares = loss < Math.min(stake, foe.owner === null ? LOSS.neutrals : LOSS.players);
    const fresh = Object.entries(verdicts).filter(([, { day }]) => chart.day < day + STANDS.days);
    const verdict = { dares, odds: oddsOf(outlook, leader, foe), day: chart.day };
    return { ...Object.fromEntries(fresh), [keyOf(leader, foe)]: verdict };
  }
  return undefined;
};
