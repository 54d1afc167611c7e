import { memo } from 'tilemarch';
import * as G from 'tilemarch/grid';
import type { Config, Side } from './config';
import type { Kind } from './units';

/** A unit. In a view, `Name` includes `null`, which stands for a kind that the viewer does not know. */
export interface Unit<Name = Kind> {
  readonly owner: Side;
  readonly kind: Name;
  /** Whether everyone knows its kind. */
  readonly revealed: boolean;
}

export interface Cell<Name = Kind> {
  readonly water: boolean;
  /** Adds to the defence of a unit that stands here. */
  readonly bonus: number;
  readonly home: Side | null;
  readonly piece: Unit<Name> | 'block' | null;
}

export type Field<Name = Kind> = G.Grid<Cell<Name>>;

/** The field as some viewer knows it. */
export type SeenField = Field<Kind | null>;

const COVER = 2;

/** The field before any unit has landed. */
export const emptyField = memo(({ topology, rows, homeRows }: Config): Field => {
  const homeOf = (y: number): Side | null =>
    y < homeRows ? 'north' : y >= rows.length - homeRows ? 'south' : null;
  const cellOf = (mark: string, y: number): Cell => ({
    water: mark === '~',
    bonus: mark === '^' ? COVER : 0,
    home: homeOf(y),
    piece: mark === '#' ? 'block' : null,
  });
  return G.fromRows(
    topology,
    rows.map((row, y) => [...row].map((mark) => (mark === ' ' ? null : cellOf(mark, y)))),
  );
});

export const isFree = (cell: Cell<unknown> | undefined): boolean =>
  cell?.water === false && cell.piece === null;

export const unitIn = <Name>(cell: Cell<Name> | undefined): Unit<Name> | null =>
  cell === undefined || cell.piece === 'block' ? null : cell.piece;

export const withPiece = (field: Field, at: G.Position, piece: Cell['piece']): Field =>
  G.modifyAt(at, (cell: Cell) => ({ ...cell, piece }))(field);

/** Every unit on the field, with its place. */
export const unitsOn = <Name>(field: Field<Name>): ReadonlyArray<Unit<Name> & { readonly at: G.Position }> =>
  G.entries(field).flatMap(([at, cell]) => {
    const unit = unitIn(cell);
    return unit === null ? [] : [{ ...unit, at }];
  });

export const freeHomeCells = (field: SeenField, side: Side): ReadonlyArray<G.Position> =>
  G.entries(field)
    .filter(([, cell]) => cell.home === side && isFree(cell))
    .map(([at]) => at);
