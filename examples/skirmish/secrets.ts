import { memo, type Sight, type Viewer } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { bySide, isSide } from './config';
import { type Cell, type Unit, unitIn } from './field';
import type { Play, State, View } from './game';

const knows = (viewer: Viewer, unit: Unit, state: State): boolean =>
  unit.owner === viewer || unit.revealed || state.outcome !== null;

// Remembered, so that a piece which did not change is the same object from one view to the next.
const masked = memo(({ owner }: Unit): Unit<null> => ({ owner, kind: null, revealed: false }));
const maskedCell = memo((cell: Cell): Cell<null> => {
  const unit = unitIn(cell);
  return { water: cell.water, bonus: cell.bonus, home: cell.home, piece: unit && masked(unit) };
});

const seen = (viewer: Viewer, unit: Unit, state: State): View['fallen'][number] =>
  knows(viewer, unit, state) ? unit : masked(unit);

export const view = (state: State, viewer: Viewer): View => ({
  stage: 'play',
  seat: isSide(viewer) ? viewer : null,
  turn: state.outcome === null ? state.turn : null,
  field: G.map((cell: Cell) => {
    const unit = unitIn(cell);
    return unit === null || knows(viewer, unit, state) ? cell : maskedCell(cell);
  })(state.field),
  reserves: bySide((side) => (side === viewer || state.outcome !== null ? state.reserves[side] : null)),
  fallen: state.fallen.map((unit) => seen(viewer, unit, state)),
});

export const sight: Sight<Play> = {
  landed: ({ type, at, unit }, viewer, state) => ({ type, at, unit: seen(viewer, unit, state) }),
  fell: ({ type, at, unit }, viewer, state) => ({ type, at, unit: seen(viewer, unit, state) }),
  moved: (event) => event,
  pushed: (event) => event,
  attacked: (event) => event,
  revealed: (event) => event,
  exploded: (event) => event,
};
