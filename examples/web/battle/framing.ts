import type { BattleView } from 'tilemarch/battle';
import { entries, shape } from 'tilemarch/grid';
import { type Camera, fitted } from '../camera';
import { layoutOf, type Size } from '../layout';

/** The camera that shows every cell of a field. Columns with no cell are left out, which a phone has no room for. */
export const framing = ({ tiles }: BattleView, canvas: Size): Camera => {
  const layout = layoutOf(shape(tiles));
  const edges = entries(tiles).flatMap(([at]) => layout.corners(at).map(({ x }) => x));
  const [left, right] = [Math.min(...edges), Math.max(...edges)];
  return { ...fitted({ width: right - left, height: layout.height }, canvas), x: (left + right) / 2 };
};
