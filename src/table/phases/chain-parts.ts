import * as t from 'io-ts';
import { isLeft } from '../../base/problem';
import { type Codec, Described, isMisspelling, type Misspelling } from '../../codec/codec';
import { type Game, noticeOf, type Sight, type Viewer } from '../board';
import type { Chain, ChainState } from './chain';

const unknownType = ([error]: t.Errors): Misspelling | undefined =>
  error !== undefined && isMisspelling(error) && error.context.at(-1)?.key === 'type' ? error : undefined;

/** Reads the actions of two boards. A failure speaks of the board that knows the action's type. */
export const eitherAction = <A, B>(first: Codec<A>, next: Codec<B>): Codec<A | B> =>
  new Described<A | B>(
    'an action',
    (value, context) => {
      const asNext = next.validate(value, context);
      if (!isLeft(asNext)) return asNext;
      const asFirst = first.validate(value, context);
      if (!isLeft(asFirst)) return asFirst;

      const [notFirst, notNext] = [unknownType(asFirst.left), unknownType(asNext.left)];
      if (notNext === undefined) return asNext;
      if (notFirst === undefined) return asFirst;
      const neither: Misspelling = { ...notNext, known: [...notFirst.known, ...notNext.known] };
      return t.failures([neither]);
    },
    (schemaOf) => ({ anyOf: [schemaOf(first), schemaOf(next)] }),
  );

/** The sight of two boards. Each rule is shown the state of its own board. */
export const eitherSight = <First extends Game, Next extends Game>(
  first: Sight<First>,
  next: Sight<Next>,
): Sight<Chain<First, Next>> => {
  const shared = Object.keys(first).find((type) => Object.hasOwn(next, type));
  if (shared !== undefined) throw new Error(`Two boards in a chain both have events of type "${shared}".`);

  const rule = (
    event: Game['event'],
    viewer: Viewer,
    state: ChainState<First, Next>,
  ): Game['notice'] | null =>
    Object.hasOwn(first, event.type)
      ? noticeOf(first, event, viewer, state.first)
      : noticeOf(next, event, viewer, state.next);
  const rules = Object.keys({ ...first, ...next }).map((type) => [type, rule]);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The keys are those of both sights.
  return Object.fromEntries(rules) as Sight<Chain<First, Next>>;
};
