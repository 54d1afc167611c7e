import type * as t from 'io-ts';
import { type ByName, isRecord, named } from '../base/json';
import * as c from '../codec';
import { Described } from '../codec/codec';
import { grantedBy, type Modifier, modifierCodec } from './modifier';

/**
 * When a status ends. The map counts `day` and `battle-end`, and a battle all the others too.
 *
 * | Expiry | It ends |
 * | --- | --- |
 * | `{ rounds }` | when so many more rounds have started |
 * | `{ day }` | as that day starts |
 * | `battle-end` | with its holder's next battle |
 * | `attacked` | when its holder is hurt |
 * | `next-turn` | as its holder's next turn starts |
 * | `never` | only when it is removed. No other status outlasts a stack's death. |
 *
 * @category Modifiers
 */
export type Expiry =
  { readonly rounds: number } | { readonly day: number } | 'battle-end' | 'attacked' | 'next-turn' | 'never';

/**
 * A status effect that a stack or an object bears for a while. What it does is in its {@link StatusRule}.
 *
 * @category Modifiers
 */
export interface Status {
  /** The name of its rule. */
  readonly name: string;
  /** What laid it on, such as a spell. */
  readonly source: string;
  /** Its strength, by which each `perLevel` of its modifiers is multiplied. */
  readonly level: number;
  /** When it ends. */
  readonly until: Expiry;
  /** What it does, in place of its rule's modifiers. A status that has them needs no rule, so a row of data can give it. */
  readonly modifiers?: ReadonlyArray<Modifier>;
}

/**
 * What a status does.
 *
 * @category Modifiers
 */
export interface StatusRule {
  /** They count while it lasts. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** Whether it helps or harms its holder, for whatever removes only one sort. */
  readonly polarity?: 'helpful' | 'harmful';
  /** The statuses that it removes as it is laid on. */
  readonly cancels?: ReadonlyArray<string>;
}

const inRounds = c.struct({ rounds: c.integer(1) });
const onDay = c.struct({ day: c.integer(1) });

const countdown = new Described<Expiry>(
  'an object',
  (value, context) => (isRecord(value) && 'day' in value ? onDay : inRounds).validate(value, context),
  { anyOf: [inRounds, onDay] },
);

/** Reads a {@link Status}. */
export const statusCodec: t.Type<Status> = c.struct({
  name: c.reference('status'),
  source: c.withDefault(c.text, ''),
  level: c.withDefault(c.integer(), 1),
  until: c.wordOr(c.oneOf('battle-end', 'attacked', 'next-turn', 'never'), countdown),
  modifiers: c.optional(c.list(modifierCodec)),
});

/** Some statuses with one more, in place of an older one of its name and of those that it cancels. */
export const withStatus = (
  rules: ByName<StatusRule>,
  statuses: ReadonlyArray<Status>,
  status: Status,
): ReadonlyArray<Status> => {
  const cancels = named(rules, status.name)?.cancels ?? [];
  return [...statuses.filter(({ name }) => name !== status.name && !cancels.includes(name)), status];
};

/** The modifiers that some statuses give. */
export const statusModifiers = (
  rules: ByName<StatusRule>,
  statuses: ReadonlyArray<Status>,
): ReadonlyArray<Modifier> =>
  statuses.flatMap(({ name, level, modifiers }) =>
    grantedBy(`status:${name}`, modifiers ?? named(rules, name)?.modifiers ?? [], level),
  );
