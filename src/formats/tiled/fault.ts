import { either as E } from 'fp-ts';
import { LIMITS } from '../../base/limits';
import { type Checked, isLeft, type Problem } from '../../base/problem';

/** Ends a reading from deep inside it. It never leaves this folder: {@link caught} makes a value of it. */
class Fault extends Error {
  constructor(readonly problems: ReadonlyArray<Problem>) {
    super();
  }
}

/** Ends the reading with one problem. */
export const fail = (path: string, message: string): never => {
  throw new Fault([{ path, message }]);
};

/** A result's value. If it has none the reading ends, with its problems placed in `where`. */
export const must = <A>(result: Checked<A>, where = ''): A => {
  if (!isLeft(result)) return result.right;
  throw new Fault(
    result.left.map(({ path, message }) => ({ path: [where, path].filter(Boolean).join(', '), message })),
  );
};

/** What a reading gives, or the problems that ended it. */
export const caught = <A>(read: () => A): Checked<A> => {
  try {
    return E.right(read());
  } catch (error) {
    if (error instanceof Fault) return E.left(error.problems);
    throw error;
  }
};

/** Counts bytes that are about to be read, unpacked or written. */
export type Spend = (bytes: number, where: string) => void;

/**
 * One allowance for every way in which a small map can stand for a great deal: referenced files, compressed
 * layers, large shapes, and tiles and templates whose properties are copied at each use.
 */
export const allowance = (): Spend => {
  let left: number = LIMITS.bytes;
  return (bytes, where) => {
    left -= bytes;
    if (left < 0) fail(where, `the map unpacks to more than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
  };
};
