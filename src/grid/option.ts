import type { option as O } from 'fp-ts';

// An Option is plain data. Making it here keeps fp-ts out of the bundle of a game that needs only the grid.

export const none: O.Option<never> = { _tag: 'None' };

export const some = <A>(value: A): O.Option<A> => ({ _tag: 'Some', value });
