import { dirname, extname, resolve } from 'node:path';
import { either as E } from 'fp-ts';
import { isList, isRecord } from '../base/json';
import { type Checked, isLeft, reject } from '../base/problem';
import { quote } from '../codec/codec';
import { readH3m } from '../formats/h3m';
import { readScenario } from '../formats/json';
import type { Reading } from '../formats/reading';
import { readTiled, tiledVocabulary } from '../formats/tiled';
import { readBytes } from './files';
import type { Request } from './request';
import { builtIn, heroes3Hint, type Rules } from './rules';

/** What was in a map file. The scenario has not been checked yet. */
interface Read extends Omit<Reading, 'scenario'> {
  readonly scenario: unknown;
  readonly keptByHeroes3?: ReadonlyArray<string>;
}

/** A map file, with the rules that it is to be played by. */
export interface Opened extends Required<Read> {
  readonly rules: Rules;
}

/** A Tiled map names its rules in a property. Unless others were chosen, it is then read again in their words. */
const openTiled = (path: string, bytes: Uint8Array, chosen: Rules | undefined): Checked<Read> => {
  const file = (reference: string): Uint8Array | undefined => {
    const other = readBytes(resolve(dirname(path), reference));
    return isLeft(other) ? undefined : other.right;
  };
  const isClassic = chosen === undefined || chosen.ruleset.name === 'classic';
  const first = readTiled(bytes, { ...(!isClassic && tiledVocabulary(chosen.ruleset)), file });
  const wanted = isLeft(first) || chosen ? undefined : first.right.scenario.rules;
  return wanted === undefined ? first : openTiled(path, bytes, builtIn(wanted));
};

/** Tiled saves `.json` too. Its maps, tilesets and templates have keys that no scenario has. */
const TILED_KEYS = ['layers', 'tilewidth', 'type'];

const isTiled = (value: unknown): boolean =>
  isRecord(value) && !('levels' in value) && TILED_KEYS.some((key) => key in value);

const openJson = (path: string, bytes: Uint8Array, chosen: Rules | undefined): Checked<Read> => {
  const value = readScenario(bytes);
  if (isLeft(value)) return value;

  const scenario = value.right;
  if (isTiled(scenario)) return openTiled(path, bytes, chosen);

  const objects = isRecord(scenario) ? scenario.objects : undefined;
  return E.right({ scenario, sourceObjects: isList(objects) ? objects.length : 0, warnings: [] });
};

/** Reads a map in the format that its extension names. With any other extension, it is taken for JSON. */
const read = ({ file, encoding }: Request, chosen: Rules | undefined): Checked<Read> => {
  const bytes = readBytes(file);
  if (isLeft(bytes)) return bytes;

  switch (extname(file).toLowerCase()) {
    case '.h3m':
      return readH3m(bytes.right, { encoding, rules: chosen?.base ?? 'classic' });
    case '.h3c':
      return reject('', 'this is a campaign, which only the command check reads.');
    case '.tmx':
    case '.tmj':
    case '.xml':
      return openTiled(file, bytes.right, chosen);
    default:
      return openJson(file, bytes.right, chosen);
  }
};

/** Reads a map. With no `--rules` it is played by the built-in rules that it names, or else by the classic ones. */
export const open = (request: Request, chosen: Rules | undefined): Checked<Opened> => {
  const opened = read(request, chosen);
  if (isLeft(opened)) return opened;

  const { scenario, keptByHeroes3 = [] } = opened.right;
  const wanted = isRecord(scenario) ? scenario.rules : undefined;
  const rules = chosen ?? builtIn(wanted);
  if (chosen === undefined && typeof wanted === 'string' && wanted !== rules.ruleset.name)
    return reject(
      'rules',
      `${quote(wanted)} is not built in. To load a module of rules, give its path with --rules.`,
    );
  return E.right({
    ...opened.right,
    rules,
    keptByHeroes3: rules.ruleset.name === 'classic' ? keptByHeroes3 : [],
  });
};

/** A file's warnings, as lines for standard error. */
export const warningsOf = (
  file: string,
  { warnings, keptByHeroes3 }: Pick<Opened, 'warnings' | 'keptByHeroes3'>,
): ReadonlyArray<string> => [
  ...warnings.map((warning) => `${file}: warning: ${warning}`),
  ...heroes3Hint(keptByHeroes3.length),
];
