import { type ByName, isRecord } from '../../base/json';
import { type Checked, reject } from '../../base/problem';
import { decode } from '../../codec';
import { type Codec, show } from '../../codec/codec';
import { parseJson } from '../json/parse';
import { decodeText } from '../json/text';
import { caught, fail, must, type Spend } from './fault';
import { fromXml } from './tmx';
import { parseRoot } from './xml';

/** The sorts of file that Tiled saves. */
type Sort = 'map' | 'tileset' | 'template';

/** Decodes a file that a map refers to, by its path from the map's folder. */
export type Open = <A>(path: string, sort: Sort, codec: Codec<A>) => Checked<A>;

const isAbsolute = (path: string): boolean => /^([a-z]*:)?\//i.test(path);

/** The path of a file that another names: with forward slashes, with no `.`, and with `..` only at its start. */
export const resolve = (from: string, reference: string): string => {
  const path = reference.replaceAll('\\', '/');
  if (isAbsolute(path)) return path;

  const steps = from.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
};

/** A path as a message shows it: whole, unless it is absurdly long. */
export const showPath = (path: string): string => JSON.stringify(path.slice(0, 300));

/** The content of a file in either format, in the shape of Tiled's JSON. */
export const parseFile = (bytes: Uint8Array | string, sort: Sort): ByName<unknown> => {
  const text = must(decodeText(bytes));
  const value = text.trimStart().startsWith('<') ? fromXml(must(parseRoot(text))) : must(parseJson(text));
  if (!isRecord(value)) return fail('', `expected a Tiled ${sort}, but found ${show(value)}.`);

  const { type = sort } = value;
  if (type !== sort) return fail('', `expected a Tiled ${sort}, but this file's type is ${show(type)}.`);
  return value;
};

/** Opens files through the caller's function, which may have nothing to give, or throw. */
export const opener =
  (file: ((path: string) => Uint8Array | undefined) | undefined, spend: Spend): Open =>
  (path, sort, codec) => {
    const where = `${sort} ${showPath(path)}`;
    if (file === undefined)
      return reject(where, 'it is in a file of its own, so the option `file` is needed.');

    let bytes: Uint8Array | undefined;
    try {
      bytes = file(path);
    } catch (error) {
      return reject(where, `the file could not be read: ${showPath(String(error))}.`);
    }
    if (!bytes) return reject(where, 'the file was not found. Its path starts at the folder of the map.');

    spend(bytes.length, where);
    const content = caught(() => must(decode(codec, parseFile(bytes, sort))));
    return caught(() => must(content, where));
  };
