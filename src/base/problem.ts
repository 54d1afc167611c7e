import { either as E } from 'fp-ts';
import type { ByName, Json } from './json';

/**
 * Something wrong with a file or a value that came from outside.
 *
 * @category Results
 */
export interface Problem {
  /** Where it is, such as `objects[12].kind`. Empty when it concerns the whole input. */
  readonly path: string;
  /** What is wrong, and if possible what to do about it. */
  readonly message: string;
}

/**
 * Why an action was not taken. A refusal changes nothing, not even the dice.
 *
 * @category Results
 */
export interface Refusal {
  /** For programs, such as `not-your-turn`. */
  readonly code: string;
  /** For players, in English. */
  readonly message: string;
  /** Names the sentence, for a translation. Your own rules may leave it out, and the engine then gives the `code`. */
  readonly key?: string;
  /** What varies in the sentence. The engine always gives it. */
  readonly args?: ByName<Json>;
}

/**
 * A value, or every problem that was found in its source.
 *
 * @category Results
 */
export type Checked<A> = E.Either<ReadonlyArray<Problem>, A>;

/**
 * What an action led to, or why it was refused.
 *
 * @category Results
 */
export type Result<A> = E.Either<Refusal, A>;

/**
 * Makes a {@link Refusal}. Give a `key` of its own where one code has several sentences.
 *
 * @example
 * ```ts
 * refusal('out-of-stock', `Only ${stock} are left.`, { stock });
 * ```
 * @category Results
 */
export const refusal = (
  code: string,
  message: string,
  args: ByName<Json> = {},
  key: string = code,
): Refusal => ({
  code,
  message,
  key,
  args,
});

/**
 * The result of an action that the rules do not allow. It takes what {@link refusal} takes.
 *
 * @category Results
 */
export const refuse = (code: string, message: string, args?: ByName<Json>, key?: string): Result<never> =>
  E.left(refusal(code, message, args, key));

/** A refusal with its key and arguments, even if the rules that made it gave none. */
export const keyed = (given: Refusal): Refusal =>
  given.key !== undefined && given.args !== undefined
    ? given
    : { ...given, ...refusal(given.code, given.message, given.args, given.key) };

/**
 * The result of input with one thing wrong.
 *
 * @category Results
 */
export const reject = (path: string, message: string): Checked<never> => E.left([{ path, message }]);

/**
 * A problem as one line: where, then why.
 *
 * @category Results
 */
export const showProblem = ({ path, message }: Problem): string =>
  path === '' ? message : `${path}: ${message}`;

/** Problems found in a part, addressed from the whole. */
export const under = (prefix: string, problems: ReadonlyArray<Problem>): ReadonlyArray<Problem> =>
  problems.map(({ path, message }) => ({
    path: prefix === '' || path === '' || path.startsWith('[') ? prefix + path : `${prefix}.${path}`,
    message,
  }));

/**
 * Whether a result is a failure. If so `result.left` says why; if not, `result.right` is the value.
 *
 * @category Results
 */
export const isLeft = <L>(result: E.Either<L, unknown>): result is E.Left<L> => result._tag === 'Left';

/**
 * The value of a result that should not have failed. Throws an `Error` with the reasons if it did.
 *
 * @example
 * ```ts
 * const table = orThrow(engine.start(scenario, { seed: 7 }));
 * ```
 * @category Results
 */
export const orThrow = <A>(result: E.Either<Refusal | ReadonlyArray<Problem>, A>): A => {
  if (!isLeft(result)) return result.right;

  const cause = result.left;
  const text = 'code' in cause ? `${cause.code}: ${cause.message}` : cause.map(showProblem).join('\n');
  throw new Error(text, { cause });
};
