import { makeWay, probe, stroll } from './idle';
import { EVEN, RECKLESS } from './nerve';
import type { Find } from './search';
import type { Sortie } from './sortie';
import { PRESSING } from './wishes';

/** Where a hero is to go, and whether that is worth doing or only better than nothing. */
export interface Errand {
  readonly find: Find | null;
  readonly isIdle: boolean;
}

/** After this many days with nothing to do, any chance is better than none. */
const PATIENCE = 28;
/** About what a step costs, with some to spare. */
const STEP = 150;

/** With time running out: a fair chance at what decides the game, or any chance on the last day that allows it. */
const lastChance = ({ outlook, leader, seekDecision }: Sortie): Find | null => {
  const { chart, wishes, heroes } = outlook;
  const fair = seekDecision(EVEN);
  if (fair !== null || leader !== heroes[0]) return fair;

  const gamble = seekDecision(RECKLESS);
  const tomorrowOn = wishes.daysLeft * chart.allowance(leader, leader.at);
  return gamble && gamble.route.length * STEP > tomorrowOn ? gamble : null;
};

/** Chooses what a hero does next: the best prize that it can win, or failing that whatever may turn one up. */
export const errandOf = (sortie: Sortie): Errand => {
  const { outlook, notes, leader } = sortie;
  const { chart, content, wishes, heroes } = outlook;
  const prize = sortie.seekPrize();
  const isLate = wishes.daysLeft < content.settings.daysPerWeek && (prize?.worth ?? 0) < PRESSING / 10;
  const find = (isLate ? lastChance(sortie) : null) ?? prize;
  if (find) return { find, isIdle: false };

  const idleDays = chart.view.day - notes.busy;
  if (leader !== heroes[0])
    return { find: (idleDays > 0 ? stroll(sortie) : null) ?? makeWay(sortie), isIdle: true };

  const gamble = idleDays > PATIENCE ? sortie.seekDecision(RECKLESS) : null;
  return { find: probe(sortie) ?? stroll(sortie) ?? gamble ?? makeWay(sortie), isIdle: true };
};
