import * as t from 'io-ts';
import { type ByName, named } from '../base/json';
import type { Codec, Validation } from './codec';

/** The names that a `reference` may use, by sort: `{ creature: new Set(['wolf']) }`. */
export type Names = ByName<ReadonlySet<string>>;

/** What one validation is run with. */
interface Run {
  readonly names: Names;
  /** It keeps no path, and stops at the first failure, of which nothing can then be said. */
  readonly isQuick: boolean;
  /** The levels of nesting that the context does not show. */
  depth: number;
}

/** The first entry of a validation's context. io-ts hands it down to every codec. */
interface Root extends t.ContextEntry {
  readonly run?: Run;
}

const runOf = (context: t.Context): Run | undefined => {
  const root: Root | undefined = context[0];
  return root?.run;
};

/** The context with which a validation starts. */
export const rootOf = (
  type: Codec<unknown>,
  actual: unknown,
  names: Names,
  depth: number,
  isQuick: boolean,
): t.Context => {
  const root: Root = { key: '', type, actual, run: { names, isQuick, depth } };
  return [root];
};

/** The names of one sort that this validation was given, if any. */
export const namesIn = (context: t.Context, sort: string): ReadonlySet<string> | undefined =>
  named(runOf(context)?.names ?? {}, sort);

/** How deep a validation has gone. */
export const depthOf = (context: t.Context): number => context.length + (runOf(context)?.depth ?? 0);

/** Whether a validation should stop at its first failure. */
export const isQuick = (context: t.Context): boolean => runOf(context)?.isQuick === true;

/** Validates a value that stands under a key or an index. */
export const validateAt = <A>(
  codec: Codec<A>,
  value: unknown,
  key: string | number,
  context: t.Context,
): Validation<A> => {
  const run = runOf(context);
  if (!run?.isQuick) return codec.validate(value, t.appendContext(context, String(key), codec, value));

  run.depth++;
  const result = codec.validate(value, context);
  run.depth--;
  return result;
};
