import type * as t from 'io-ts';
import * as c from '../codec';
import { type Codec, Described } from '../codec/codec';
import { splitProperty } from '../object/property';
import type { Audience, Condition, Goal, Selector, Who } from './condition';

const someone = c.struct({
  player: c.optional(c.reference('player')),
  team: c.optional(c.reference('team')),
});

const namedOwner = new Described<Exclude<Who, string>>(
  'a player or a team',
  (value, context) => {
    const result = someone.validate(value, context);
    if (result._tag === 'Left') return result;

    const { player, team } = result.right;
    if (player !== undefined && team === undefined) return { _tag: 'Right', right: { player } };
    if (team !== undefined && player === undefined) return { _tag: 'Right', right: { team } };
    return { _tag: 'Left', left: [{ value, context, message: 'name either a "player" or a "team".' }] };
  },
  { like: someone, minProperties: 1, maxProperties: 1 },
);

const who: Codec<Who> = c.wordOr(c.oneOf('self', 'team', 'enemy', 'neutral'), namedOwner);

const selector: Codec<Selector> = c.struct({
  id: c.optional(c.reference('object')),
  kind: c.optional(c.wordOr(c.reference('kind'), c.list(c.reference('kind'), { min: 1 }))),
  tag: c.optional(c.reference('tag')),
  owner: c.optional(who),
  at: c.optional(c.position),
  visitor: c.optional(c.flag),
});

/** `army.wolf` must start with a known `property`, and go on with a known `name in army` if those are listed. */
const property = new Described<string>(
  'a property',
  (value, context) => {
    if (typeof value !== 'string') return c.text.validate(value, context);

    const [head, rest] = splitProperty(value);
    const first = c.reference('property').validate(head, context);
    const checked =
      first._tag === 'Left' || rest === undefined
        ? first
        : c.reference(`name in ${head}`).validate(rest, context);
    return checked._tag === 'Left' ? checked : { _tag: 'Right', right: value };
  },
  { type: 'string' },
);

const label = { label: c.optional(c.text) };
const bound = c.optional(c.integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
const bounded = { ...label, atLeast: bound, atMost: bound };

/** Why a condition could not hold in any game, if its numbers alone show that. */
const flawIn = (condition: Condition): string | null => {
  if (condition.type === 'atLeast' && condition.count > condition.of.length)
    return `it can never hold: "count" is ${condition.count}, but "of" lists only ${condition.of.length}.`;
  if (!('atLeast' in condition)) return null;

  const { atLeast = -Infinity, atMost = Infinity } = condition;
  return atLeast > atMost ? `it can never hold: "atLeast" is ${atLeast}, but "atMost" is ${atMost}.` : null;
};

/**
 * Reads a {@link Condition}. Hand `codec.decode` the known names of the sorts `object`, `kind`, `tag`, `player`,
 * `team`, `property` and `atom`, and it also reports a condition that names something else.
 *
 * @category Conditions
 */
export const conditionCodec: t.Type<Condition> = c.recursive<Condition>('condition', (condition) =>
  c.refine<Condition>(
    c.variant('type', {
      count: { ...bounded, of: selector },
      sum: { ...bounded, property, of: selector },
      every: { ...label, of: selector, is: selector },
      erased: { ...bounded, of: selector, by: c.optional(who) },
      day: bounded,
      custom: { ...label, name: c.reference('atom'), args: c.optional(c.json) },
      all: { ...label, of: c.list(condition) },
      any: { ...label, of: c.list(condition) },
      atLeast: { ...label, count: c.amount, of: c.list(condition) },
      not: { ...label, of: condition },
      heldFor: {
        ...label,
        count: c.amount,
        unit: c.withDefault(c.oneOf('days', 'turns'), 'days'),
        of: condition,
      },
    }),
    flawIn,
  ),
);

/** Reads an {@link Audience}. */
export const audienceCodec: t.Type<Audience> = c.struct({
  players: c.optional(c.list(c.reference('player'))),
  human: c.optional(c.flag),
});

/** Reads a {@link Goal}. */
export const goalCodec: t.Type<Goal> = c.struct({ when: conditionCodec, for: c.optional(audienceCodec) });
