// Keeping out of the reach of a stronger hero.
import { cellOf, placeOf } from './atlas';
import type { Find } from './search';
import type { Sortie } from './sortie';

/** A hero flees from an enemy that is this much stronger, unless its prize is worth this much. */
const FEAR = 1.3;
const WORTH_A_RISK = 10_000;

const isSafe = ({ outlook, leader }: Sortie, cell: number): boolean =>
  outlook.threat(placeOf(outlook.chart.shape, cell)) <= FEAR * outlook.might(leader);

/** Whether a find would leave a hero within reach of a stronger enemy, and is not worth that. */
export const isRash = (sortie: Sortie, find: Find | null): boolean => {
  const end = find?.route.at(-1) ?? cellOf(sortie.atlas.shape, sortie.leader.at);
  return (find?.worth ?? 0) < WORTH_A_RISK && !isSafe(sortie, end);
};

/** The way to the nearest safe cell, for a hero that is in danger and whose prize would leave it so. */
export const escape = (sortie: Sortie, prize: Find | null): Find | null =>
  isRash(sortie, null) && isRash(sortie, prize)
    ? sortie.seek({ top: 1, meeting: () => 0, standing: (cell) => Number(isSafe(sortie, cell)) })
    : null;
