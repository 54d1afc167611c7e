import { splitProperty } from '../object/property';
import { type Bounds, type Condition, partsOf, type Selector } from './condition';
import { boundsOf, isMet } from './gauge';
import { amount, group, isOne, nameIn, noun, range, traits, type Vocabulary, who } from './phrases';

type Of<Type extends Condition['type']> = Extract<Condition, { readonly type: Type }>;

const BE = { one: 'is', many: 'are' };
const HAVE = { one: 'has', many: 'have' };

/** "The keep is", "the keep is not" or "at least 3 mines are", and then `state`. */
const counted = (of: Selector, bounds: Bounds, verb: typeof BE, state: string, words: Vocabulary): string => {
  const name = nameIn(of, words);
  const one = isOne(bounds);
  if (name === undefined)
    return `${amount(bounds)} ${group(of, words, one)} ${one ? verb.one : verb.many} ${state}`;

  // There is one such object, or none.
  const [without, within] = [0, 1].map((value) => isMet({ value, ...boundsOf(bounds) }));
  if (without === within) return within ? 'always' : 'never';
  return `${group(of, words, one)} ${name === 'you' ? verb.many : verb.one} ${within ? state : `not ${state}`}`;
};

const count = (condition: Of<'count'>, words: Vocabulary): string => {
  const { id, kind, visitor } = condition.of;
  const state = traits({ ...condition.of, visitor: undefined }).join(' and ') || 'in the game';
  const owner = nameIn(condition.of, words) === 'you' ? 'self' : undefined;
  return counted({ id, kind, visitor, owner }, condition, BE, state, words);
};

const erased = (condition: Of<'erased'>, words: Vocabulary): string =>
  condition.by === undefined
    ? counted(condition.of, condition, BE, 'gone', words)
    : counted(condition.of, condition, HAVE, `been removed by ${who(condition.by)}`, words);

/** "The level of the visitor is at least 5", or "you have at least 500 gold in your resources". */
const sum = (condition: Of<'sum'>, words: Vocabulary): string => {
  const [head, rest] = splitProperty(condition.property);
  const name = nameIn(condition.of, words);
  const holders = group(condition.of, words, false);
  if (rest === undefined) {
    const total = name === undefined ? `total ${head}` : head;
    return `${holders === 'you' ? `your ${head}` : `the ${total} of ${holders}`} is ${range(condition)}`;
  }

  const stock = `${amount(condition)} ${rest}`;
  if (name === undefined) return `${holders} have ${stock} in their ${head}`;
  return name === 'you'
    ? `${holders} have ${stock} in your ${head}`
    : `${holders} has ${stock} in its ${head}`;
};

const every = ({ of, is }: Of<'every'>, words: Vocabulary): string => {
  const kind = noun(is, true);
  const what =
    nameIn(is, words) ?? (is.kind === undefined ? [] : `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`);
  const state = [what, traits(is)].flat().join(' and ') || 'in the game';
  const name = nameIn(of, words);
  if (name === undefined) return `every ${group(of, words, true)} is ${state}`;
  return `${group(of, words, true)}, if in the game, ${name === 'you' ? BE.many : BE.one} ${state}`;
};

const day = (bounds: Bounds): string => {
  const { atLeast, atMost } = boundsOf(bounds);
  if (atMost === undefined) return `it is day ${String(atLeast)} or later`;
  if (atLeast === undefined) return `it is day ${atMost} or earlier`;
  return atLeast === atMost ? `it is day ${atMost}` : `it is between days ${atLeast} and ${atMost}`;
};

/** Turns "not at least 3" into "at most 2", which reads better. Any other condition stays as it is. */
export const plainly = (condition: Condition): Condition => {
  if (condition.type !== 'not' || condition.label !== undefined || condition.of.label !== undefined)
    return condition;

  const { of } = condition;
  if (of.type !== 'count' && of.type !== 'sum' && of.type !== 'erased' && of.type !== 'day') return condition;
  if (of.atMost === undefined) return { ...of, atLeast: undefined, atMost: (of.atLeast ?? 1) - 1 };
  return of.atLeast === undefined ? { ...of, atLeast: of.atMost + 1, atMost: undefined } : condition;
};

/** A part of a sentence, in brackets if it has parts of its own. */
const clause = (part: Condition, words: Vocabulary): string =>
  part.label === undefined && partsOf(plainly(part)).length > 0
    ? `(${describe(part, words)})`
    : describe(part, words);

const clauses = (parts: ReadonlyArray<Condition>, joint: string, words: Vocabulary): string =>
  parts.map((part) => clause(part, words)).join(joint);

const statement = (condition: Condition, words: Vocabulary): string => {
  switch (condition.type) {
    case 'count':
      return count(condition, words);
    case 'sum':
      return sum(condition, words);
    case 'every':
      return every(condition, words);
    case 'erased':
      return erased(condition, words);
    case 'day':
      return day(condition);
    case 'custom':
      return words.custom?.(condition.name, condition.args ?? null) ?? condition.name;
    case 'all':
      return clauses(condition.of, ' and ', words) || 'always';
    case 'any':
      return clauses(condition.of, ' or ', words) || 'never';
    case 'atLeast':
      return `at least ${condition.count} of these: ${clauses(condition.of, '; ', words) || 'none'}`;
    case 'not':
      return `it is not true that ${clause(condition.of, words)}`;
    case 'heldFor': {
      const span = condition.count === 1 ? condition.unit.slice(0, -1) : `${condition.unit} in a row`;
      return `${clause(condition.of, words)} for ${condition.count} ${span}`;
    }
  }
};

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
export const describe = (condition: Condition, words: Vocabulary = {}): string =>
  condition.label ?? statement(plainly(condition), words);
