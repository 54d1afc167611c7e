import { isList, isRecord } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { filed } from '../../base/memo';
import type { Problem } from '../../base/problem';
import { byName, decode, type Names, position, reference } from '../../codec';
import { show } from '../../codec/codec';
import type { Position } from '../../grid';
import type { Rulebook } from '../rulebook';
import { peek, peekList } from './names';
import type { Scenario } from './scenario';

/** A map's characters: `[z][y][x]`. */
export type Characters = ReadonlyArray<ReadonlyArray<string | ReadonlyArray<string>>>;

/** Where there is no cell. */
export const NO_CELL = ' ';

const rowsOf = (level: unknown): ReadonlyArray<string> =>
  isList(level) ? level.map((row) => (typeof row === 'string' ? row : '')) : [];

/** A map's rows, which can be indexed by code point. Only a row with a surrogate pair need be split for that. */
export const charactersOf = (levels: ReadonlyArray<unknown>): Characters =>
  levels.map((level) => rowsOf(level).map((row) => (/[\uDC00-\uDFFF]/.test(row) ? Array.from(row) : row)));

/** The problem of a map past the limit. It is found before any row is split, which a huge one would make slow. */
export const sizeProblem = (scenario: unknown): Problem | undefined => {
  const levels = peekList(scenario, 'levels').map(rowsOf);
  const lengthOf = (row: string): number =>
    row.length > 2 * LIMITS.cells ? row.length : row.length - (row.match(/[\uDC00-\uDFFF]/g)?.length ?? 0);
  const width = levels.reduce(
    (most, rows) => rows.reduce((wide, row) => Math.max(wide, lengthOf(row)), most),
    1,
  );
  const height = levels.reduce((most, rows) => Math.max(most, rows.length), 1);

  if (width * height * levels.length > LIMITS.cells)
    return {
      path: 'levels',
      message: `${width} x ${height} x ${levels.length} is past the limit of ${LIMITS.cells} cells.`,
    };
  if (peekList(scenario, 'objects').length > LIMITS.objects)
    return { path: 'objects', message: `too many objects: the limit is ${LIMITS.objects}.` };
  return undefined;
};

/** Each character that the legend lacks, where it first stands. */
const legendProblems = (legend: unknown, characters: Characters): Problem[] => {
  if (!isRecord(legend)) return [];

  const met = new Set([NO_CELL, ...Object.keys(legend)]);
  const problems: Problem[] = [];
  characters.forEach((level, z) => {
    level.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const character = row[x] ?? NO_CELL;
        if (character === row[x - 1] || met.has(character)) continue;

        met.add(character);
        problems.push({
          path: `levels[${z}][${y}]`,
          message: `${show(character)} in column ${x} is not in the legend.`,
        });
      }
    });
  });
  return problems;
};

/** Each property of the legend whose value is not among the names that the rules list for it. */
export const propertyProblems = (scenario: unknown, names: Names): Problem[] => {
  const entriesAt = (value: unknown, key: string): Array<[string, unknown]> => {
    const found = peek(value, key);
    return isRecord(found) ? Object.entries(found) : [];
  };
  return entriesAt(scenario, 'legend').flatMap(([sign, ground]) =>
    entriesAt(ground, 'properties').flatMap(([key, value]) => {
      const sort = `${key} property`;
      const read =
        names[sort] && decode(byName(byName(reference(sort))), { legend: { [sign]: value } }, names);
      return read?._tag === 'Left'
        ? read.left.map(({ path, message }) => ({ path: `${path}.properties.${key}`, message }))
        : [];
    }),
  );
};

/** Complains of each item that claims a name or a cell that an earlier one has. One with no claim gives no text. */
const repeats = <A>(
  items: ReadonlyArray<A>,
  claimOf: (item: A, index: number) => unknown,
  pathOf: (index: number) => string,
  complaint: string,
): Problem[] => {
  const firsts = new Map<string, number>();
  const problems: Problem[] = [];
  items.forEach((item, index) => {
    const claim = claimOf(item, index);
    const first = typeof claim === 'string' ? filed(firsts, claim, () => index) : index;
    if (first !== index) problems.push({ path: pathOf(index), message: `${pathOf(first)} ${complaint}` });
  });
  return problems;
};

/** A position as in a message or an id. */
export const showPosition = ({ x, y, z }: Position): string => `${x},${y},${z}`;

/**
 * What is wrong with how a scenario's parts fit together. Like the names, this reads the scenario leniently and
 * passes over whatever the codec will report. `read` is what the codec made of it, if anything.
 */
export const structureProblems = (rules: Rulebook, scenario: unknown, read?: Scenario): Problem[] => {
  const characters = charactersOf(peekList(scenario, 'levels'));
  const objects = peekList(scenario, 'objects');
  const players = peekList(scenario, 'players');
  const places = objects.map((object, index) => {
    const at = read?.objects[index]?.at;
    if (at) return at;

    const decoded = decode(position, peek(object, 'at'));
    return decoded._tag === 'Right' ? decoded.right : null;
  });
  const placePath = (index: number): string => `objects[${index}].at`;
  const isMover = (index: number): boolean => {
    const kind = peek(objects[index], 'kind');
    return typeof kind === 'string' && rules.kinds.get(kind)?.mobile === true;
  };

  return [
    ...legendProblems(peek(scenario, 'legend'), characters),
    ...repeats(
      [...players, ...objects],
      (item, index) => peek(item, index < players.length ? 'name' : 'id'),
      (index) =>
        index < players.length ? `players[${index}].name` : `objects[${index - players.length}].id`,
      'has this name already.',
    ),
    ...places
      .map((at, index) =>
        at && (characters[at.z]?.[at.y]?.[at.x] ?? NO_CELL) === NO_CELL
          ? { path: placePath(index), message: `the map has no cell at ${showPosition(at)}.` }
          : null,
      )
      .filter((problem) => problem !== null),
    ...repeats(
      places,
      (at, index) => at && isMover(index) && showPosition(at),
      placePath,
      'is the same cell, and two that move cannot share one.',
    ),
  ];
};
