import type { Outcome } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { rivalOf, SEATS, type Side } from './config';
import { unitsOn } from './field';
import type { State } from './game';
import { movesOf } from './moves';
import { LEADER } from './units';

export const defeatOf = (loser: string, reason: string): Outcome => ({
  winners: [rivalOf(loser)],
  losers: [loser],
  reason,
});

/** How the game ends, if it does, with the turn about to be taken. */
export const judge = ({ field, reserves, turn }: State): Outcome | null => {
  const leaders = unitsOn(field).filter(({ kind }) => kind === LEADER);
  if (leaders.length === 0) return { winners: [], losers: SEATS, reason: 'Both leaders fell.' };

  const leaderless = SEATS.find((side) => !leaders.some(({ owner }) => owner === side));
  if (leaderless !== undefined) return defeatOf(leaderless, `The leader of ${leaderless} fell.`);

  const farRow = (side: Side): number => (side === 'south' ? 0 : G.shape(field).height - 1);
  const across = leaders.find(({ owner, at }) => at.y === farRow(owner));
  if (across !== undefined)
    return defeatOf(rivalOf(across.owner), `The leader of ${across.owner} reached the far row.`);

  return movesOf(field, turn, reserves[turn]).length === 0
    ? defeatOf(turn, `No move is left to ${turn}.`)
    : null;
};
