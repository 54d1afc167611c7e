import { either as E } from 'fp-ts';
import { canonical, named } from '../base/json';
import { type Checked, reject } from '../base/problem';
import type { Ground } from '../map/world/ground';
import type { WrittenScenario } from '../map/scenario/written';

/** Levels of rows of cells. `null` is no cell. */
export type Grounds = ReadonlyArray<ReadonlyArray<ReadonlyArray<Ground | null>>>;

const TERRAINS = {
  grass: '.',
  dirt: ',',
  sand: ':',
  snow: '*',
  swamp: ';',
  rough: '^',
  subterranean: '_',
  lava: '!',
  water: '~',
  rock: 'X',
};

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWYZ0123456789?/|<>()[]{}';

/**
 * Blocks of code points that run left to right, combine with nothing and survive normalisation: Latin letters,
 * ideographs, syllables, more ideographs, and at last the private planes.
 */
const BLOCKS = [
  [0x100, 0x24f],
  [0x4e00, 0x9fff],
  [0xac00, 0xd7a3],
  [0x20000, 0x2a6df],
  [0xf0000, 0xffffd],
  [0x100000, 0x10fffd],
] as const;

/** Characters that suggest nothing, the most readable first. */
function* spareCharacters(): Generator<string, undefined> {
  yield* PLAIN;
  for (const [first, last] of BLOCKS)
    for (let code = first; code <= last; code++) yield String.fromCodePoint(code);
}

/** Characters that suggest this ground. */
const fitting = ({ terrain, road, obstacle }: Ground): string => {
  if (obstacle === true) return '#%&@$';
  return road === undefined ? (named(TERRAINS, terrain) ?? '') : '=+-';
};

/**
 * Draws levels in characters, one for each different ground, with the legend that explains them. It is quickest
 * when cells that are alike share one value.
 */
export const drawLevels = (grounds: Grounds): Checked<Pick<WrittenScenario, 'legend' | 'levels'>> => {
  const legend = new Map<string, Ground>();
  const byText = new Map<string, string>();
  const byIdentity = new Map<Ground | null, string>([[null, ' ']]);
  const spare = spareCharacters();

  const characterOf = (ground: Ground): string | undefined => {
    const text = canonical(ground);
    const character =
      byText.get(text) ??
      fitting(ground)
        .split('')
        .find((fit) => !legend.has(fit)) ??
      spare.next().value;
    if (character === undefined) return undefined;

    legend.set(character, ground);
    byText.set(text, character);
    byIdentity.set(ground, character);
    return character;
  };

  for (const row of grounds.flat())
    for (const ground of row)
      if (ground !== null && !byIdentity.has(ground) && characterOf(ground) === undefined)
        return reject('', `the map has more than the limit of ${legend.size} different tiles`);

  const levels = grounds.map((rows) => rows.map((row) => row.map((cell) => byIdentity.get(cell)).join('')));
  return E.right({ legend: Object.fromEntries(legend), levels });
};
