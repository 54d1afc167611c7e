import { isLeft, type Refusal } from '../../base/problem';
import { type Position, samePosition } from '../../grid';
import type { Id } from '../../tile';
import { rulesOf } from '../rulebook';
import type { MoveAction } from '../turn/action';
import type { MapQuery } from '../view/query';
import { NO_HOST, TIRED } from './move';
import type { Stride } from './path';
import { NOT_YOURS, planMove } from './route';
import { canStay, hostIn, isRefusal, NO_STOPPING, pay, strideOf } from './step';

// A move is refused only if the mover gets nowhere. So these follow `move` as far as the first cell that is not only
// passed over, but on a chart. A property checks that the two agree.

const isExplored = (chart: MapQuery, at: Position): boolean =>
  !chart.view.fog ||
  chart.ground(at) !== undefined ||
  (chart.view.holes ?? []).some((hole) => samePosition(hole, at));

/** Why a mover could not set out along some cells. Its own cell stands for a visit. */
export const walkRefusal = (chart: MapQuery, hero: Id, cells: ReadonlyArray<Position>): Refusal | null => {
  const rules = rulesOf(chart);
  const mover = chart.object(hero);
  if (mover?.movement === undefined || mover.at === null) return NOT_YOURS;

  let [from, points] = [mover.at, mover.movement];
  let over: Stride | undefined;
  for (const [index, to] of cells.entries()) {
    if (over && (!isExplored(chart, to) || samePosition(from, to))) return NO_STOPPING;
    if (samePosition(from, to)) return hostIn(rules, chart.objectsAt(to), mover) ? null : NO_HOST;

    const stride = strideOf(rules, chart, mover, from, to, over !== undefined);
    if (isRefusal(stride)) return stride;
    const left = pay(points, stride);
    if (left === null) return TIRED;

    if (!stride.transit || index === cells.length - 1)
      return stride.transit === 'only' || (over && stride.passage === 'beside' && !canStay(over))
        ? NO_STOPPING
        : null;
    [from, points, over] = [to, left, stride];
  }
  return null;
};

/** Why a move would be refused. */
export const moveRefusal = (chart: MapQuery, { hero, to, via }: MoveAction): Refusal | null => {
  const direct = walkRefusal(chart, hero, [...(via ?? []), to]);
  if (via !== undefined || direct === null || direct === TIRED) return direct;

  const route = planMove(chart, hero, to);
  if (!isLeft(route)) return moveRefusal(chart, route.right.action);
  return direct.code === 'not-adjacent' ? route.left : direct;
};
