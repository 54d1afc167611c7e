import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { type ByName, named } from '../base/json';
import type { Checked, Problem } from '../base/problem';
import { type Codec, isMisspelling, mismatch, quote } from './codec';
import { advice } from './spelling';

/** The names that a `reference` may use, by sort: `{ creature: new Set(['wolf']) }`. */
export type Names = ByName<ReadonlySet<string>>;

/** The first entry of a validation's context. io-ts hands it down to every codec, and the names with it. */
interface Root extends t.ContextEntry {
  readonly names: Names;
  /** The levels that stand around the data without counting toward the limit on nesting. */
  readonly wrapping: number;
}

const isRoot = (entry: t.ContextEntry | undefined): entry is Root => entry !== undefined && 'names' in entry;

/** The names of one sort that this validation was given, if any. */
export const namesIn = ([root]: t.Context, sort: string): ReadonlySet<string> | undefined =>
  isRoot(root) ? named(root.names, sort) : undefined;

/** How deep a validation has gone. */
export const depthOf = (context: t.Context): number =>
  context.length - (isRoot(context[0]) ? context[0].wrapping : 0);

/** io-ts numbers the members of these in a context, though they are no step into the input. */
const isCombination = ({ type }: t.ContextEntry): boolean =>
  '_tag' in type && (type._tag === 'UnionType' || type._tag === 'IntersectionType');

const pathOf = (context: t.Context): string =>
  context.reduce((path, { key }, depth) => {
    const parent = context[depth - 1];
    if (parent === undefined || isCombination(parent)) return path;
    if (Array.isArray(parent.actual)) return `${path}[${key}]`;
    if (!/^[A-Za-z_$][\w$-]*$/.test(key)) return `${path}[${quote(key)}]`;
    return path === '' ? key : `${path}.${key}`;
  }, '');

/** Looking for a near word is the one slow part of a report, so it stops after this many problems. */
const MOST_ADVISED = 100;

const toProblem = (error: t.ValidationError, at: number): Problem => {
  const message = error.message ?? mismatch(error.context.at(-1)?.type.name ?? 'another value', error.value);
  const hint = isMisspelling(error) && at < MOST_ADVISED ? advice(String(error.value), error.known) : '';
  return { path: pathOf(error.context), message: message + hint };
};

/** Decodes data that may stand deeper than where it was first read, as a scenario's parts do in a save. */
export const decodeWrapped = <A>(
  codec: Codec<A>,
  input: unknown,
  names: Names,
  wrapping: number,
): Checked<A> => {
  const root: Root = { key: '', type: codec, actual: input, names, wrapping };
  const result = codec.validate(input, [root]);
  return result._tag === 'Right' ? result : E.left(result.left.map(toProblem));
};

/** Checks input against any io-ts codec, and reports every problem with its path. */
export const decode = <A>(codec: Codec<A>, input: unknown, names: Names = {}): Checked<A> =>
  decodeWrapped(codec, input, names, 0);
