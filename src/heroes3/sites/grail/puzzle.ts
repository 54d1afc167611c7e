import { codec as c } from '../../..';
import { areAllies } from '../../../conditions';
import type { Position } from '../../../grid';
import {
  defineEffect,
  defineGameComponent,
  type EffectType,
  type GameComponent,
  type World,
  packsOf,
} from '../../../map';

/**
 * What a puzzle shows of one cell.
 *
 * @category Grail
 */
export interface PuzzleCell {
  /** Columns east of the Grail. */
  readonly dx: number;
  /** Rows south of the Grail. */
  readonly dy: number;
  /** What it is made of. */
  readonly terrain: string;
  /** Whether it was blocked when the game began. */
  readonly obstacle: boolean;
}

/**
 * The Grail of a game. A scenario writes `near` and `radius`, and the rest follows.
 *
 * @category Grail
 */
export interface Grail {
  /** It is buried within `radius` of here. By default it is buried anywhere, but only on a map with an obelisk. */
  readonly near?: Position;
  /** See `near`. */
  readonly radius: number;
  /** Where it was buried. */
  readonly at?: Position;
  /** Whether it has been dug up. */
  readonly found: boolean;
  /** The land around it. */
  readonly land: ReadonlyArray<PuzzleCell>;
  /** How many obelisks uncover the whole puzzle. */
  readonly obelisks: number;
  /** A player's name for each obelisk that it was the first of its team to read. */
  readonly readers: ReadonlyArray<string>;
}

/**
 * The puzzle as one team has it.
 *
 * @category Grail
 */
export interface Puzzle {
  /** How many obelisks the team has read. */
  readonly visited: number;
  /** How many there are. */
  readonly obelisks: number;
  /** How many of the 48 pieces are uncovered. */
  readonly pieces: number;
  /** The cells on those pieces. */
  readonly land: ReadonlyArray<PuzzleCell>;
  /** Where to dig, once all are uncovered. */
  readonly at?: Position;
}

/** The puzzle has 8 × 6 pieces, each of 2 × 2 cells. */
export const PIECES = 48;
const [ACROSS, DOWN] = [8, 6];

/** The cells of the puzzle, as offsets from the Grail. */
export const WINDOW: ReadonlyArray<readonly [dx: number, dy: number]> = Array.from(
  { length: 4 * PIECES },
  (_, at) => [(at % (2 * ACROSS)) - ACROSS, Math.floor(at / (2 * ACROSS)) - DOWN],
);

const pieceOf = ({ dx, dy }: PuzzleCell): number => ((dy + DOWN) >> 1) * ACROSS + ((dx + ACROSS) >> 1);

const remoteness = (piece: number): number =>
  ((piece % ACROSS) - ACROSS / 2) ** 2 + (Math.floor(piece / ACROSS) - DOWN / 2) ** 2;

/** Pieces come off from the edge inwards, and the Grail's own last. */
const uncovered = (pieces: number): ReadonlySet<number> =>
  new Set(
    Array.from({ length: PIECES }, (_, piece) => piece)
      .sort((a, b) => remoteness(b) - remoteness(a))
      .slice(0, pieces),
  );

/**
 * The game's component `grail`. A view has its team's {@link Puzzle}, if the map has an obelisk.
 *
 * @category Grail
 */
export const grail: GameComponent<'grail', Grail, Puzzle> = defineGameComponent({
  name: 'grail',
  props: {
    near: c.optional(c.position),
    radius: c.withDefault(c.amount, 0),
    at: c.optional(c.position),
    found: c.withDefault(c.flag, false),
    land: c.withDefault(
      c.list(
        c.struct({ dx: c.integer(), dy: c.integer(), terrain: c.reference('terrain'), obstacle: c.flag }),
      ),
      [],
    ),
    obelisks: c.withDefault(c.amount, 0),
    readers: c.withDefault(c.list(c.reference('player')), []),
  },
  show: ({ at, land, obelisks, readers }, { isAlly }): Puzzle | null => {
    if (obelisks === 0) return null;

    const visited = Math.min(obelisks, readers.filter(isAlly).length);
    const pieces = Math.floor((PIECES * visited) / obelisks);
    const open = uncovered(pieces);
    return {
      ...{ visited, obelisks, pieces, land: land.filter((cell) => open.has(pieceOf(cell))) },
      ...(pieces === PIECES && at && { at }),
    };
  },
});

/** The effect `puzzle`, which is an obelisk's. */
export const readObelisk: EffectType<'puzzle', object> = defineEffect({
  type: 'puzzle',
  fields: {},
  changes: () => [['puzzle', 1]],
  apply: (world, _effect, { player }) =>
    grail.update(world, { readers: [...grail.get(world).readers, player] }),
});

/**
 * How many obelisks a player's team has read, which is none in rules that have no Grail.
 *
 * @category Grail
 */
export const obelisksVisited = (world: World, player: string): number =>
  packsOf(world).includes('heroes3-grail')
    ? grail.get(world).readers.filter((reader) => areAllies(world.players, reader, player)).length
    : 0;
