import * as G from '../../grid';
import { rulesOf } from '../rulebook';
import type { MoveAction } from '../turn/action';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import { isRefusal, pay, strideOf } from './step';

/** A mover's shortest move in each direction: one step, or straight on to the first cell on which it can stop. */
export const firstMoves = (chart: MapQuery, mover: Seen, start: G.Position): MoveAction[] => {
  const { directions, step } = G.topology(chart.shape.topology);
  return directions.flatMap((direction): MoveAction[] => {
    const via: G.Position[] = [];
    for (let from = start, points = mover.movement ?? 0; ;) {
      const to = step(from, direction);
      const isPassing = via.length > 0;
      const stride = strideOf(rulesOf(chart), chart, mover, from, to, isPassing);
      if (isRefusal(stride)) return [];

      const left = pay(points, stride);
      if (left === null || (isPassing && stride.passage === 'beside')) return [];
      if (stride.transit !== 'only') return [{ type: 'move', hero: mover.id, to, ...(isPassing && { via }) }];
      via.push(to);
      [from, points] = [to, left];
    }
  });
};
