import { either as E } from 'fp-ts';
import { type ByName, isList, isRecord } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { type Checked, isLeft, reject } from '../../base/problem';
import { mismatch, show } from '../../codec/codec';
import { explain } from './guarded';

/**
 * The layout of saves and records. To change it, raise this, and have `readDocument` rewrite a document of each
 * older format as one of the next before it answers. Nothing else then needs to know of older formats.
 */
export const FORMAT = 1;

/** The levels that a save wraps around data which was itself within the limit on nesting. */
const WRAPPING = 16;

/** How the engine begins a save or a record. A large map's save is several times its scenario, and must still load. */
const OWN_WRITING = /^\uFEFF?\{"format":\d+,"ruleset":/;

const isTooLong = (text: string): boolean =>
  !OWN_WRITING.test(text) &&
  (text.length > LIMITS.bytes ||
    (text.length * 3 > LIMITS.bytes && new TextEncoder().encode(text).length > LIMITS.bytes));

const isDeeperThan = (levels: number, value: unknown): boolean => {
  if (isList(value)) return levels === 0 || value.some((inner) => isDeeperThan(levels - 1, inner));
  if (!isRecord(value)) return false;

  for (const key in value) if (levels > 0 && isDeeperThan(levels - 1, value[key])) return true;
  return levels === 0;
};

const parse = (text: unknown): Checked<unknown> => {
  if (typeof text !== 'string') return reject('', mismatch('JSON text', text));
  if (isTooLong(text)) return reject('', `too long: the limit is ${LIMITS.bytes} bytes.`);

  try {
    return E.right(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (thrown) {
    return reject('', `not JSON: ${explain(thrown)}`);
  }
};

/** Parses a save or a record, and checks that it is within the limits and of a format that can be read. */
export const readDocument = (text: unknown): Checked<ByName<unknown>> => {
  const parsed = parse(text);
  if (isLeft(parsed)) return parsed;

  const document = parsed.right;
  if (!isRecord(document)) return reject('', mismatch('an object', document));
  if (isDeeperThan(LIMITS.nesting + WRAPPING, document))
    return reject('', `nested too deep: the limit is ${LIMITS.nesting} levels.`);

  const { format } = document;
  if (typeof format === 'number' && format > FORMAT)
    return reject(
      'format',
      `format ${show(format)} needs a newer tilemarch. This one reads up to ${FORMAT}.`,
    );
  return format === FORMAT ? E.right(document) : reject('format', mismatch(String(FORMAT), format));
};
