import type { option as O } from 'fp-ts';

// An Option is plain data. Making it here keeps fp-ts's module, of which a bundler can drop little, out of a game's bundle.

export const none: O.Option<never> = { _tag: 'None' };

export const some = <A>(value: A): O.Option<A> => ({ _tag: 'Some', value });

export const toNullable = <A>(option: O.Option<A>): A | null =>
  option._tag === 'Some' ? option.value : null;
