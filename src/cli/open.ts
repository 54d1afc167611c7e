import { dirname, extname, resolve } from 'node:path';
import { either as E } from 'fp-ts';
import { isList, isRecord } from '../base/json';
import { type Checked, isLeft } from '../base/problem';
import { readH3m } from '../formats/h3m';
import { readScenario } from '../formats/json';
import type { Reading } from '../formats/reading';
import { readTiled } from '../formats/tiled';
import { readBytes } from './files';
import type { Request } from './request';

/** What was in a map file. The scenario has not been checked yet. */
export interface Opened extends Omit<Reading, 'scenario'> {
  readonly scenario: unknown;
}

const openTiled = (path: string, bytes: Uint8Array): Checked<Opened> =>
  readTiled(bytes, {
    file: (reference) => {
      const other = readBytes(resolve(dirname(path), reference));
      return isLeft(other) ? undefined : other.right;
    },
  });

/** Tiled saves `.json` too. Its maps, tilesets and templates have keys that no scenario has. */
const TILED_KEYS = ['layers', 'tilewidth', 'type'];

const isTiled = (value: unknown): boolean =>
  isRecord(value) && !('levels' in value) && TILED_KEYS.some((key) => key in value);

const openJson = (path: string, bytes: Uint8Array): Checked<Opened> => {
  const read = readScenario(bytes);
  if (isLeft(read)) return read;

  const scenario = read.right;
  if (isTiled(scenario)) return openTiled(path, bytes);

  const objects = isRecord(scenario) ? scenario.objects : undefined;
  return E.right({ scenario, sourceObjects: isList(objects) ? objects.length : 0, warnings: [] });
};

/** Reads a map in the format that its extension names. With any other extension, it is taken for JSON. */
export const open = ({ file, encoding }: Pick<Request, 'file' | 'encoding'>): Checked<Opened> => {
  const bytes = readBytes(file);
  if (isLeft(bytes)) return bytes;

  switch (extname(file).toLowerCase()) {
    case '.h3m':
      return readH3m(bytes.right, { encoding });
    case '.tmx':
    case '.tmj':
    case '.xml':
      return openTiled(file, bytes.right);
    default:
      return openJson(file, bytes.right);
  }
};
