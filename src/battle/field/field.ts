import type * as t from 'io-ts';
import { type ByName, type Json, named } from '../../base/json';
import { memo } from '../../base/memo';
import * as c from '../../codec';
import { show } from '../../codec/codec';
import * as G from '../../grid';
import { type Modifier, modifierCodec } from '../../rules/modifier';
import { emptyTile, type Tile } from '../../tile';

/**
 * A sort of cell.
 *
 * @category Field
 */
export interface Ground {
  /** Nothing walks over it or lands on it. Shots pass. */
  readonly obstacle?: boolean;
  /** The price of a step onto it, 100 by default. A walker has 100 to spend for each point of speed. */
  readonly movementCost?: number;
  /** They apply to a stack while its head is here. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** For a front end. No rule reads it. */
  readonly picture?: Json;
}

/**
 * A battlefield, drawn as text.
 *
 * @category Field
 */
export interface Field {
  /** How its cells touch. */
  readonly topology: G.TopologyName;
  /** A character for each cell. Unless the legend says otherwise `.` is open, `#` an obstacle and a space no cell. */
  readonly rows: ReadonlyArray<string>;
  /** What other characters stand for. */
  readonly legend: ByName<Ground>;
}

/**
 * A cell of the field. Its properties are the modifiers of its ground.
 *
 * @category Field
 */
export type BattleTile = Tile<ReadonlyArray<Modifier>>;

/** What never changes about a field, worked out once. Cells are numbered in reading order, holes included. */
export interface Layout {
  readonly topology: G.Topology;
  readonly width: number;
  /** With nothing on them. */
  readonly tiles: G.Grid<BattleTile>;
  readonly positions: ReadonlyArray<G.Position>;
  /** For each number, those beside it. */
  readonly neighbours: ReadonlyArray<ReadonlyArray<number>>;
  /** `Infinity` for each number. A search starts from a copy. */
  readonly unreached: ReadonlyArray<number>;
  /** For each number, what it costs to fly over. */
  readonly air: ReadonlyArray<number>;
  /** No step costs less, on foot or in the air. */
  readonly cheapestStep: number;
}

/** What a step onto plain ground costs. */
export const PLAIN_STEP = 100;

const LONGEST_SIDE = 64;
const USUAL: ByName<Ground | null> = { '.': {}, '#': { obstacle: true }, ' ': null };

const groundOf = ({ legend }: Field, mark: string): Ground | null | undefined =>
  named(legend, mark) ?? named(USUAL, mark);

/** A cell's number. The position must be on the field. */
export const numberOf = ({ width }: Pick<Layout, 'width'>, { x, y }: G.Position): number => x + y * width;

/** The layout of a field. */
export const layoutOf: (field: Field) => Layout = memo((field) => {
  const marks = field.rows.map((row) => Array.from(row));
  const width = Math.max(...marks.map((row) => row.length));
  const rows = marks.map((row) =>
    Array.from({ length: width }, (_, x) => {
      const ground = groundOf(field, row[x] ?? '');
      return ground ? emptyTile(ground.modifiers ?? [], ground) : null;
    }),
  );
  const tiles = G.fromRows(field.topology, rows);
  const box = G.fromRows(
    field.topology,
    rows.map((row) => row.map(() => true)),
  );
  const positions = rows.flatMap((row, y) => row.map((_, x) => ({ x, y, z: 0 })));
  return {
    topology: G.topology(field.topology),
    width,
    tiles,
    positions,
    neighbours: positions.map((at) => G.neighbours(box, at).map((next) => numberOf({ width }, next))),
    unreached: positions.map(() => Infinity),
    air: positions.map(() => PLAIN_STEP),
    cheapestStep: Math.min(PLAIN_STEP, ...rows.flat().map((tile) => tile?.movementCost ?? Infinity)),
  };
});

const complaint = (field: Field): string | null => {
  for (const [y, row] of field.rows.entries()) {
    const marks = Array.from(row);
    if (marks.length > LONGEST_SIDE) return `row ${y} is too long: the limit is ${LONGEST_SIDE} cells.`;

    const unknown = marks.find((mark) => groundOf(field, mark) === undefined);
    if (unknown !== undefined) return `row ${y} has ${show(unknown)}, which is not in the legend.`;
  }
  return field.rows.some((row) => row.trim() !== '') ? null : 'it has no cell.';
};

/** Reads a {@link Ground}. */
export const groundCodec: t.Type<Ground> = c.struct({
  obstacle: c.optional(c.flag),
  movementCost: c.optional(c.integer(1)),
  modifiers: c.optional(c.list(modifierCodec)),
  picture: c.optional(c.json),
});

const markCodec = c.refine(c.text, (mark) =>
  Array.from(mark).length === 1 ? null : 'a key of the legend must be one character.',
);

/** Reads a {@link Field}. */
export const fieldCodec: t.Type<Field> = c.refine(
  c.struct({
    topology: c.withDefault(c.oneOf(...G.TOPOLOGIES), 'hex-even-r'),
    rows: c.list(c.text, { min: 1, max: LONGEST_SIDE }),
    legend: c.withDefault(c.byName(groundCodec, markCodec), {}),
  }),
  complaint,
);
