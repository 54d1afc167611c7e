import { either as E } from 'fp-ts';
import type * as t from 'io-ts';
import type { Checked, Problem } from '../base/problem';
import { type Codec, isMisspelling, mismatch, quote } from './codec';
import { type Names, rootOf } from './context';
import { advice } from './spelling';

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
  // Nearly all input is right, and tracking the path to every value would take longer than checking it.
  const first = codec.validate(input, rootOf(codec, input, names, -wrapping, true));
  const result =
    first._tag === 'Right' ? first : codec.validate(input, rootOf(codec, input, names, -wrapping, false));
  return result._tag === 'Right' ? result : E.left(result.left.map(toProblem));
};

/** Checks input against any io-ts codec, and reports every problem with its path. */
export const decode = <A>(codec: Codec<A>, input: unknown, names: Names = {}): Checked<A> =>
  decodeWrapped(codec, input, names, 0);
