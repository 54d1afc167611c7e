import type { Position, Shape } from '../../grid';
import type { Seen } from '../../map';
import { type Atlas, cellOf, DARK, gap, placeOf, WALL } from './atlas';

/** About what a hero can spend in a day, and the price of a step in the dark. */
const DAY_MARCH = 2000;
const DARK_STEP = 100;
/** No road takes a hero farther in a day. */
const FARTHEST = 40;

/** The cells that a foe could enter in a day, if nothing on the way held it up. It may land, but goes no farther. */
const rangeOf = ({ shape, sorts, paces, offsetsAt }: Atlas, from: Position): ReadonlyMap<number, number> => {
  const origin = cellOf(shape, from);
  const costs = new Map([[origin, 0]]);
  const queue = [origin];
  for (const cell of queue) {
    const { x, y } = placeOf(shape, cell);
    const [spent = 0, pace = 0] = [costs.get(cell), sorts[cell] === DARK ? DARK_STEP : paces[cell]];
    for (const { dx, dy, length } of offsetsAt(x, y)) {
      const [next, cost] = [cell + dy * shape.width + dx, spent + Math.floor(pace * length)];
      if (x + dx < 0 || y + dy < 0 || x + dx >= shape.width || y + dy >= shape.height) continue;
      if (sorts[next] === WALL || cost > DAY_MARCH || cost >= (costs.get(next) ?? Infinity)) continue;

      costs.set(next, cost);
      if (sorts[next] === sorts[origin] || sorts[next] === DARK) queue.push(next);
    }
  }
  return costs;
};

/** Gives the menace of the strongest foe that could come to a place in a day. */
export const dangerOf = (
  shape: Shape,
  atlas: () => Atlas,
  foes: ReadonlyArray<Seen>,
  menace: (foe: Seen) => number,
): ((at: Position | null) => number) => {
  const ranges = new Map<Seen, ReadonlyMap<number, number>>();
  const reaches = (foe: Seen, at: Position): boolean => {
    if (!foe.at || gap(shape, foe.at, at) > FARTHEST) return false;

    const range = ranges.get(foe) ?? rangeOf(atlas(), foe.at);
    ranges.set(foe, range);
    return range.has(cellOf(shape, at));
  };
  return (at) => foes.reduce((most, foe) => (at && reaches(foe, at) ? Math.max(most, menace(foe)) : most), 0);
};
