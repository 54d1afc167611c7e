import type { Json } from '../base/json';
import type { Id } from '../tile';
import { type Bounds, type Condition, partsOf, type Selector, type Who } from './condition';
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

const WHO = { self: 'you', team: 'your team', enemy: 'an enemy', neutral: 'nobody' };

const who = (owner: Who): string => {
  if (typeof owner === 'string') return WHO[owner];
  return 'player' in owner ? owner.player : `team ${owner.team}`;
};

const plural = (noun: string): string => {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|ch|sh|ro)$/.test(noun) ? `${noun}es` : `${noun}s`;
};

const amount = (bounds: Bounds): string => {
  const { atLeast, atMost } = boundsOf(bounds);
  if (atMost === undefined) return `at least ${String(atLeast)}`;
  if (atLeast === undefined) return atMost === 0 ? 'no' : `at most ${atMost}`;
  return atLeast === atMost ? `exactly ${atMost}` : `${atLeast} to ${atMost}`;
};

const isOne = (bounds: Bounds): boolean => {
  const { atLeast, atMost } = boundsOf(bounds);
  return (atMost ?? atLeast) === 1;
};

/** The one object that a selector names, if it names one. */
const nameIn = ({ id, visitor }: Selector, words: Vocabulary): string | undefined => {
  if (id !== undefined) return words.object?.(id) ?? id;
  return visitor === true ? 'the visitor' : undefined;
};

const noun = ({ kind = 'object' }: Selector, one: boolean): string =>
  [kind]
    .flat()
    .map((word) => (one ? word : plural(word)))
    .join(' or ');

/** What a selector asks beside kind and id: "tagged sacred", "held by you". */
const traits = ({ tag, owner, at, visitor }: Selector): string[] => [
  ...(tag === undefined ? [] : [`tagged ${tag}`]),
  ...(owner === undefined ? [] : [`held by ${who(owner)}`]),
  ...(at === undefined ? [] : [`at ${at.x},${at.y}${at.z === 0 ? '' : ` on level ${at.z}`}`]),
  ...(visitor === false ? ['other than the visitor'] : []),
];

const group = (selector: Selector, words: Vocabulary, one: boolean): string =>
  [nameIn(selector, words) ?? noun(selector, one), ...traits(selector)].join(' ');

/** "The keep is held by you", or "at least 3 mines are held by you". */
const counted = (of: Selector, bounds: Bounds, state: string, words: Vocabulary): string => {
  const name = nameIn(of, words);
  const one = isOne(bounds);
  if (name === undefined) return `${amount(bounds)} ${group(of, words, one)} ${one ? 'is' : 'are'} ${state}`;
  return `${group(of, words, true)} is ${boundsOf(bounds).atMost === 0 ? 'not ' : ''}${state}`;
};

const days = (bounds: Bounds): string => {
  const { atLeast, atMost } = boundsOf(bounds);
  if (atMost === undefined) return `it is day ${String(atLeast)} or later`;
  if (atLeast === undefined) return `it is day ${atMost} or earlier`;
  return atLeast === atMost ? `it is day ${atMost}` : `it is between days ${atLeast} and ${atMost}`;
};

const clause = (part: Condition, words: Vocabulary): string =>
  part.label === undefined && partsOf(part).length > 1 ? `(${describe(part, words)})` : describe(part, words);

const clauses = (parts: ReadonlyArray<Condition>, joint: string, words: Vocabulary): string =>
  parts.map((part) => clause(part, words)).join(joint);

/**
 * A condition as an English statement, addressed to the player. A `label` is used wherever there is one, which is
 * also the way to other languages.
 *
 * @example
 * ```ts
 * describe(count({ kind: 'mine', owner: 'team' }, { atLeast: 3 })); // at least 3 mines are held by your team
 * ```
 * @category Evaluating
 */
export const describe = (condition: Condition, words: Vocabulary = {}): string => {
  if (condition.label !== undefined) return condition.label;

  switch (condition.type) {
    case 'count': {
      const { tag, owner, at, ...rest } = condition.of;
      return counted(rest, condition, traits({ tag, owner, at }).join(' and ') || 'in the game', words);
    }
    case 'erased':
      return counted(
        condition.of,
        condition,
        condition.by ? `removed by ${who(condition.by)}` : 'gone',
        words,
      );
    case 'sum': {
      const verb = nameIn(condition.of, words) === undefined ? 'have' : 'has';
      return `${group(condition.of, words, false)} ${verb} ${amount(condition)} ${condition.property}`;
    }
    case 'every': {
      const { is } = condition;
      const what = nameIn(is, words) ?? (is.kind === undefined ? [] : `a ${noun(is, true)}`);
      return `every ${group(condition.of, words, true)} is ${[what, traits(is)].flat().join(' and ') || 'there'}`;
    }
    case 'day':
      return days(condition);
    case 'custom':
      return words.custom?.(condition.name, condition.args ?? null) ?? condition.name;
    case 'all':
      return clauses(condition.of, ' and ', words) || 'always';
    case 'any':
      return clauses(condition.of, ' or ', words) || 'never';
    case 'atLeast':
      return `at least ${condition.count} of these: ${clauses(condition.of, '; ', words)}`;
    case 'not':
      return `it is not so that ${clause(condition.of, words)}`;
    case 'heldFor': {
      const unit = condition.count === 1 ? condition.unit.slice(0, -1) : condition.unit;
      return `${clause(condition.of, words)} for ${condition.count} ${unit}`;
    }
  }
};
