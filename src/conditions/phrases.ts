import type { Json } from '../base/json';
import type { Position } from '../grid';
import { PLAYER } from '../object/player';
import type { Id } from '../tile';
import type { Bounds, Selector, Who } from './condition';
import { boundsOf } from './gauge';

/**
 * Better words for the names in a condition. Each may answer `undefined`, and the name is then used as it is.
 *
 * @category Evaluating
 */
export interface Vocabulary {
  /** What to call the object with an id. */
  readonly object?: (id: Id) => string | undefined;
  /** A `custom` atom as a statement. */
  readonly custom?: (name: string, args: Json) => string | undefined;
}

const NAMES = { self: 'you', team: 'your team', enemy: 'an enemy', neutral: 'nobody' };

/** Some players as a noun: "your team". */
export const who = (owner: Who): string => {
  if (typeof owner === 'string') return NAMES[owner];
  return 'player' in owner ? owner.player : `team ${owner.team}`;
};

/** Bounds as they come after "is": "at least 3", "2 to 4". */
export const range = (bounds: Bounds): string => {
  const { atLeast, atMost } = boundsOf(bounds);
  if (atMost === undefined) return `at least ${String(atLeast)}`;
  if (atLeast === undefined) return `at most ${atMost}`;
  return atLeast === atMost ? `exactly ${atMost}` : `${atLeast} to ${atMost}`;
};

/** Bounds as they come before a noun: "at least 3", "no". */
export const amount = (bounds: Bounds): string => (bounds.atMost === 0 ? 'no' : range(bounds));

/** Whether the noun after an {@link amount} is singular. */
export const isOne = (bounds: Bounds): boolean => (bounds.atMost ?? bounds.atLeast ?? 1) === 1;

const plural = (noun: string): string => {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|ch|sh|ro)$/.test(noun) ? `${noun}es` : `${noun}s`;
};

/** A selector's kinds: "hero or town", "heroes or towns". */
export const noun = ({ kind = 'object' }: Selector, one: boolean): string =>
  [kind]
    .flat()
    .map((word) => (one ? word : plural(word)))
    .join(' or ');

/** What to call the one object that a selector picks, if it picks one. */
export const nameIn = ({ id, kind, owner, visitor }: Selector, words: Vocabulary): string | undefined => {
  if (id !== undefined) return words.object?.(id) ?? id;
  if (visitor === true) return 'the visitor';
  return kind === PLAYER && owner === 'self' ? 'you' : undefined;
};

const place = ({ x, y, z }: Position): string => (z === 0 ? `at ${x},${y}` : `at ${x},${y} on level ${z}`);

/** A player owns itself, but nobody says that it holds itself. */
const side = (owner: Who): string | false => {
  if (owner === 'self') return false;
  if (owner === 'enemy') return 'against you';
  return typeof owner !== 'string' && 'player' in owner ? `named ${owner.player}` : `on ${who(owner)}`;
};

/** What a selector asks beside kind and name: "tagged sacred", "held by you". */
export const traits = ({ kind, tag, owner, at, visitor }: Selector): string[] =>
  [
    tag !== undefined && `tagged ${tag}`,
    owner !== undefined && (kind === PLAYER ? side(owner) : `held by ${who(owner)}`),
    at !== undefined && place(at),
    visitor === false && 'other than the visitor',
  ].filter((trait) => trait !== false);

/** All that a selector picks: "the visitor", "towns tagged sacred". */
export const group = (selector: Selector, words: Vocabulary, one: boolean): string =>
  [nameIn(selector, words) ?? noun(selector, one), ...traits(selector)].join(' ');
