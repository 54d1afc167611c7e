import * as t from 'io-ts';
import { isLeft } from '../../base/problem';
import { type Codec, Described, isMisspelling, type Misspelling } from '../../codec/codec';

const unknownType = ([error]: t.Errors): Misspelling | undefined =>
  error !== undefined && isMisspelling(error) && error.context.at(-1)?.key === 'type' ? error : undefined;

/** Reads the actions of two boards. A failure speaks of the board that knows the action's type. */
export const eitherAction = <A, B>(first: Codec<A>, next: Codec<B>): Codec<A | B> =>
  new Described<A | B>('an action', (value, context) => {
    const asNext = next.validate(value, context);
    if (!isLeft(asNext)) return asNext;
    const asFirst = first.validate(value, context);
    if (!isLeft(asFirst)) return asFirst;

    const [notFirst, notNext] = [unknownType(asFirst.left), unknownType(asNext.left)];
    if (notNext === undefined) return asNext;
    if (notFirst === undefined) return asFirst;
    const neither: Misspelling = { ...notNext, known: [...notFirst.known, ...notNext.known] };
    return t.failures([neither]);
  });
