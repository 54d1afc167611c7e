import type { Game } from '../table/board';
import type { Hosting } from './hosting';

/** A timer cannot count past this many milliseconds, which is 24 days. */
export const LONGEST_TIMER = 2 ** 31 - 1;

/** What a hook gives, or a rejection that names it if it has not settled in time. The hook itself goes on. */
export const inTime = <A>(
  { hookTimeout = 8000 }: Pick<Hosting<Game>, 'hookTimeout'>,
  name: string,
  result: A | PromiseLike<A>,
): Promise<A> =>
  new Promise((resolve, reject) => {
    const expire = (): void => {
      reject(new Error(`${name} did not settle within ${hookTimeout} ms.`));
    };
    const timer = setTimeout(expire, Math.min(hookTimeout, LONGEST_TIMER));
    void Promise.resolve(result)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
      });
  });
