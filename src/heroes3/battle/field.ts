import { type Field, type Side, SIDES } from '../../battle';
import type { Position } from '../../grid';
import { COLUMNS, hex } from './hexes';
import { placeOf } from './siege/machines';
import { type Fortifications, moatCells, SOLID_WALL, TOWERS, WALLS } from './siege/state';

/** The first and last hex of each stretch of water between two ships. */
const BETWEEN_SHIPS = [
  [6, 9],
  [24, 26],
  [58, 60],
  [75, 77],
  [92, 94],
  [109, 111],
  [126, 128],
  [159, 163],
  [176, 180],
] as const;

/**
 * A town under siege.
 *
 * @category Battle
 */
export interface Siege {
  /** The best of its fortifications. */
  readonly fort: 'fort' | 'citadel' | 'castle';
  /** It decides the moat. */
  readonly faction?: string;
  /** How many buildings add an archer to the keep. By default none. */
  readonly structures?: number;
}

/** A town's defences before the first shot. */
export const fortificationsOf = ({ fort, faction = '', structures = 0 }: Siege): Fortifications => ({
  parts: {
    ...Object.fromEntries(Object.keys(WALLS).map((wall) => [wall, fort === 'castle' ? 3 : 2])),
    gate: 2,
    ...(fort !== 'fort' && { keep: 2 }),
    ...(fort === 'castle' && { 'upper-tower': 2, 'lower-tower': 2 }),
  },
  moat: fort === 'fort' ? 'none' : faction === 'tower' ? 'mines' : faction === 'fortress' ? 'wide' : 'single',
  moatDamage: faction === 'tower' ? 150 : ['inferno', 'dungeon', 'fortress'].includes(faction) ? 90 : 70,
  archers: 5 + structures,
  isOpen: false,
});

/** The original's field: a classic one between two edge columns, with its walls, ships and room for machines. */
export const fieldFrom = (
  plain: Field,
  walls: Fortifications | undefined,
  ships: boolean,
  machines: Readonly<Record<Side, ReadonlyArray<string>>>,
): Field => {
  const rows = plain.rows.map((row) => Array.from(` ${row}   `));
  const draw = (mark: string, cells: ReadonlyArray<Position>): void => {
    for (const { x, y } of cells) rows[y]?.splice(x, 1, mark);
  };
  for (const side of SIDES) {
    const wide = machines[side].filter((machine) => machine !== 'ammo-cart');
    draw(
      '.',
      wide.map((machine) => ({ ...placeOf(side, machine), x: side === 'attacker' ? 0 : COLUMNS - 1 })),
    );
  }
  if (ships)
    draw(
      '~',
      BETWEEN_SHIPS.flatMap(([first, last]) =>
        Array.from({ length: last - first + 1 }, (_, step) => hex(first + step)),
      ),
    );
  if (walls) {
    draw('W', [...SOLID_WALL, ...Object.values(WALLS)].map(hex));
    draw('M', walls.moat === 'mines' ? [] : moatCells(walls));
    draw(
      '.',
      Object.entries(TOWERS).flatMap(([part, at]) => (part in walls.parts ? at : [])),
    );
  }
  return {
    topology: plain.topology,
    rows: rows.map((row) => row.join('').trimEnd()),
    legend: {
      ...(ships && { '~': { obstacle: true, picture: 'water' } }),
      ...(walls && { W: { obstacle: true, picture: 'wall' }, M: { picture: 'moat' } }),
    },
  };
};
