import { escape } from './escape';
import { makeWay, probe, stroll, venture } from './idle';
import { EVEN, RECKLESS } from './risk';
import type { Find } from './search';
import type { Sortie } from './sortie';
import { PRESSING } from './wishes';

/** Where a hero is to go, and whether that is worth doing or only better than nothing. */
export interface Errand {
  readonly find: Find | null;
  readonly isIdle: boolean;
  readonly flees?: boolean;
}

/** After this many days with nothing to do, any chance is better than none. */
const PATIENCE = 28;
/** About what a step costs, with some to spare. */
const STEP = 150;
/** With this few days left, even odds will do. */
const LATE = 4;

/** With time running out: a fair chance at what decides the game, or any chance on the last day that allows it. */
const lastChance = ({ outlook, leader, seekDecision }: Sortie): Find | null => {
  const { chart, wishes, heroes } = outlook;
  const fair = wishes.daysLeft < LATE ? seekDecision(EVEN) : null;
  if (fair !== null || leader !== heroes[0]) return fair;

  const gamble = seekDecision(RECKLESS);
  const fromTomorrow = wishes.daysLeft * chart.allowance(leader, leader.at);
  return gamble && gamble.route.length * STEP > fromTomorrow ? gamble : null;
};

/** Whether a find is a step toward a goal, or a large part of one. */
const isUrgent = (find: Find | null): boolean => find !== null && find.worth >= PRESSING / 10;

/** Chooses what a hero does next: the best prize that it can win, or failing that whatever may turn one up. */
export const errandOf = (sortie: Sortie): Errand => {
  const { outlook, notes, leader } = sortie;
  const { chart, content, wishes, heroes } = outlook;
  const prize = sortie.seekPrize();
  const isLate = wishes.daysLeft < content.settings.daysPerWeek && !isUrgent(prize);
  const flight = isLate ? null : escape(sortie, prize);
  if (flight) return { find: flight, isIdle: false, flees: true };

  const find = (isLate ? lastChance(sortie) : null) ?? prize;
  if (find) return { find, isIdle: false };

  const idleDays = chart.view.day - notes.busy;
  if (leader !== heroes[0])
    return { find: (idleDays > 0 ? stroll(sortie) : null) ?? makeWay(sortie), isIdle: true };

  const gamble = idleDays > PATIENCE ? sortie.seekDecision(RECKLESS) : null;
  return {
    find: probe(sortie) ?? stroll(sortie) ?? gamble ?? venture(sortie) ?? makeWay(sortie),
    isIdle: true,
  };
};
