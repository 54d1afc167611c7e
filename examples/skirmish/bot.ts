import { type Bot, randomBot, type Seat, searchBot } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { rivalOf } from './config';
import { unitIn, unitsOn } from './field';
import { type Skirmish, skirmish } from './skirmish';
import { LEADER } from './units';

/** From 0 to 1: fewer losses than the other side, and a leader that is further on with no enemy beside it. */
const evaluate = ({ next }: Skirmish['state'], seat: Seat): number => {
  if (!next?.next) return 0.5;

  const { field, fallen } = next.next;
  const last = G.shape(field).height - 1;
  const sign = (owner: Seat): number => (owner === seat ? 1 : -1);
  const losses = fallen.reduce((sum, { owner }) => sum + sign(owner), 0);
  const leaders = unitsOn(field)
    .filter(({ kind }) => kind === LEADER)
    .map(({ owner, at }) => {
      const advance = (owner === 'south' ? last - at.y : at.y) / last;
      const isThreatened = G.neighbours(field, at).some(
        (cell) => unitIn(G.get(field, cell))?.owner === rivalOf(owner),
      );
      return sign(owner) * (isThreatened ? -2 : advance);
    });
  return 0.5 + 0.45 * Math.tanh(leaders.reduce((sum, worth) => sum + worth, -losses / 3));
};

/** Searches in play. The openings have far more choices than it could try, so there it chooses at random. */
export const skirmishBot = (iterations: number): Bot<Skirmish> => {
  const [opener, searcher] = [
    randomBot(skirmish.board),
    searchBot(skirmish.board, { iterations, depth: 2, evaluate }),
  ];
  return (view, memory) => (view.stage === 'play' ? searcher : opener)(view, memory);
};
