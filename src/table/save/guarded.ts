import { type Checked, reject } from '../../base/problem';

/** What was thrown, as one line that is safe to print. */
export const explain = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message.replace(/\p{Cc}+/gu, ' ') : 'an exception was thrown.';

/** Reads untrusted input. If the reader trips over it, that is one more problem and no exception. */
export const guarded = <A>(read: () => Checked<A>): Checked<A> => {
  try {
    return read();
  } catch (thrown) {
    return reject('', `could not be read: ${explain(thrown)}`);
  }
};
