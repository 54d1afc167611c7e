import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../../base/problem';
import { show } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import type { Audience, Condition, Goal } from '../../conditions/condition';
import type { WrittenObject } from '../../map/scenario/written';
import { each, partsOf, unlike } from './shorthand';

const EXAMPLES = '"capture Keep", "defeat Troll", "lose Keep", "own 3 mine", "gather 5000 gold" or "day 28"';

/** Objects by their ids. */
type Named = ReadonlyMap<string, WrittenObject>;

/** Goals about one object. */
const ABOUT: ReadonlyMap<string, (id: string, object: WrittenObject) => Goal> = new Map([
  ['capture', (id): Goal => ({ when: { type: 'count', of: { id, owner: 'team' }, atLeast: 1 } })],
  ['defeat', (id): Goal => ({ when: { type: 'erased', of: { id }, by: 'team', atLeast: 1 } })],
  [
    'lose',
    // Everyone else lacks it from the start, so it is for its first owner alone.
    (id: string, { owner }: WrittenObject): Goal => ({
      when: { type: 'count', of: { id, owner: 'team' }, atMost: 0 },
      for: { players: owner === undefined ? [] : [owner] },
    }),
  ],
]);

const tally = (verb: string, words: string): Condition | undefined => {
  const [, count, name] = /^(all|\d{1,15})(?: (.+))?$/.exec(words) ?? [];
  const atLeast = Number(count);
  if (verb === 'find')
    return { type: 'sum', property: `artifacts.${words}`, of: { owner: 'self' }, atLeast: 1 };
  if (name === undefined) return verb === 'day' && atLeast > 0 ? { type: 'day', atLeast } : undefined;
  if (verb === 'own' && count === 'all') return { type: 'every', of: { kind: name }, is: { owner: 'team' } };
  if (verb === 'own') return { type: 'count', of: { kind: name, owner: 'team' }, atLeast };
  if (verb !== 'gather' || count === 'all') return undefined;
  return { type: 'sum', property: `resources.${name}`, of: { kind: 'player', owner: 'self' }, atLeast };
};

const deed = (text: string, objects: Named): Checked<Goal> => {
  const [, word = '', rest = ''] = /^(\S+) (.+)$/.exec(text) ?? [];
  const verb = word.toLowerCase();
  const about = ABOUT.get(verb);
  if (about === undefined) {
    const when = tally(verb, rest);
    return when === undefined ? unlike(EXAMPLES, text) : E.right({ when });
  }

  const object = objects.get(rest);
  if (object === undefined)
    return reject('', `exactly one object must be named ${show(rest)}.${advice(rest, objects.keys())}`);
  if (verb === 'lose' && object.owner === undefined)
    return reject('', `${show(rest)} has no owner to lose it.`);
  return E.right(about(rest, object));
};

const audienceOf = (who: string): Audience =>
  who === 'humans' || who === 'computers' ? { human: who === 'humans' } : { players: partsOf(who) };

/** `red: capture Keep for 3 days`, of which the first part and the last may be left out. */
const goal = (line: string, objects: Named): Checked<Goal> => {
  const [, who, text = '', days] = /^(?:([^:]+): ?)?(.*?)(?: for (\d{1,9}) days?)?$/.exec(line) ?? [];
  const plain = deed(text, objects);
  if (isLeft(plain)) return plain;

  const { when } = plain.right;
  return E.right({
    ...plain.right,
    ...(days !== undefined && { when: { type: 'heldFor', count: Number(days), unit: 'days', of: when } }),
    ...(who !== undefined && { for: audienceOf(who.trim()) }),
  });
};

/** Goals in words, one a line or between semicolons. */
export const goalsOf = (
  text: string,
  objects: ReadonlyArray<WrittenObject>,
): Checked<ReadonlyArray<Goal>> => {
  const byId = new Map(objects.flatMap((object) => (object.id === undefined ? [] : [[object.id, object]])));
  const lines = partsOf(text, /[;\r\n]/).map((line) => line.replace(/\s+/g, ' '));
  return each(lines, (line) => goal(line, byId));
};
