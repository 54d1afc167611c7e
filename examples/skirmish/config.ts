import { type Checked, codec, isLeft, type Preparation, type Roller, type Seat } from 'tilemarch';
import type { TopologyName } from 'tilemarch/grid';
import { type Kind, RECRUITS } from './units';

/** South sits at the last rows, and moves first. */
export const SEATS = ['south', 'north'] as const;

export type Side = (typeof SEATS)[number];

export const isSide = (seat: Seat | null): seat is Side => seat === 'south' || seat === 'north';

export const rivalOf = (seat: Seat): Side => (seat === 'south' ? 'north' : 'south');

export const bySide = <A>(make: (side: Side) => A): Record<Side, A> => ({
  south: make('south'),
  north: make('north'),
});

/** Everything about a table that is settled before play. */
export interface Config {
  readonly topology: TopologyName;
  /** `.` is land, `^` land with cover, `#` land with a block, `~` water, and a space no cell at all. */
  readonly rows: ReadonlyArray<string>;
  /** How many rows at each end are a side's home. */
  readonly homeRows: number;
  /** The units of an army, not counting its leader. */
  readonly armySize: number;
  readonly candidates: Readonly<Record<Side, ReadonlyArray<Kind>>>;
  /** Without the draft, an army is the first of its candidates. */
  readonly draft: boolean;
}

const LARGEST = 26;
export const SPARE_CANDIDATES = 3;

const topology = codec.oneOf('square4', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q');
const homeRows = codec.integer(1, 3);
const armySize = codec.integer(1, RECRUITS.length);
const rows = codec.list(
  codec.refine(codec.text, (row) =>
    /^[.^#~ ]*$/.test(row) && row.length <= LARGEST
      ? null
      : `a row is at most ${LARGEST} of . ^ # ~ and space.`,
  ),
  { min: 2, max: LARGEST },
);
const candidates = codec.refine(codec.list(codec.oneOf(...RECRUITS)), (kinds) =>
  new Set(kinds).size === kinds.length ? null : 'a candidate is named twice.',
);

const complaint = (config: Config): string | null => {
  if (config.rows.length < 2 * config.homeRows) return 'the two homes overlap.';
  if ([config.rows[0], config.rows.at(-1)].some((row) => !/[.^]/.test(row ?? '')))
    return 'the first row and the last each need free land.';
  const short = SEATS.find((side) => config.candidates[side].length < config.armySize);
  return short === undefined ? null : `${short} has too few candidates for an army.`;
};

const configCodec = codec.refine<Config>(
  codec.struct({
    topology,
    rows,
    homeRows,
    armySize,
    candidates: codec.struct({ south: candidates, north: candidates }),
    draft: codec.flag,
  }),
  complaint,
);

export const loadConfig = (saved: unknown): Checked<Config> => codec.decode(configCodec, saved);

/** A scenario settles as much as it likes. The rest is drawn. */
const scenarioCodec = codec.struct({
  topology: codec.withDefault(topology, 'square4'),
  size: codec.optional(codec.integer(5, LARGEST)),
  rows: codec.optional(rows),
  homeRows: codec.optional(homeRows),
  armySize: codec.optional(armySize),
  draft: codec.withDefault(codec.flag, true),
});

const homeRowsFor = (height: number): number => (height >= 8 ? 3 : Math.min(2, Math.floor(height / 2)));

/** Features lie between the homes, and the board is the same when turned around. */
const drawRows = (size: number, home: number, roll: Roller): ReadonlyArray<string> => {
  const cells = Array.from({ length: size * size }, () => '.');
  for (let at = home * size; at < cells.length / 2; at++)
    cells[at] = cells[cells.length - 1 - at] = roll.pick([...'.....^#~']) ?? '.';
  // One column stays dry, so that the armies can meet.
  const ford = roll.between(0, size - 1);
  const isFord = (at: number): boolean => at % size === ford || at % size === size - 1 - ford;
  const dried = cells.map((cell, at) => (cell === '~' && isFord(at) ? '.' : cell));
  return Array.from({ length: size }, (_, y) => dried.slice(y * size, (y + 1) * size).join(''));
};

export const shuffled = <A>(items: ReadonlyArray<A>, roll: Roller): ReadonlyArray<A> =>
  items.reduce<ReadonlyArray<A>>(
    (dealt, item) => dealt.toSpliced(roll.between(0, dealt.length), 0, item),
    [],
  );

export const configure = (input: unknown, { roll }: Preparation): Checked<Config> => {
  const scenario = codec.decode(scenarioCodec, input);
  if (isLeft(scenario)) return scenario;

  const given = scenario.right;
  const size = given.rows?.length ?? given.size ?? roll.pick([5, 6, 8]) ?? 5;
  const home = given.homeRows ?? homeRowsFor(size);
  const army = given.armySize ?? Math.min(size, 8);
  return loadConfig({
    topology: given.topology,
    rows: given.rows ?? drawRows(size, home, roll),
    homeRows: home,
    armySize: army,
    candidates: bySide(() => shuffled(RECRUITS, roll).slice(0, army + SPARE_CANDIDATES)),
    draft: given.draft,
  });
};
