import { type ByName, named } from '../base/json';
import type { Problem } from '../base/problem';
import { advice } from '../codec/spelling';
import { english } from './english';
import { argumentsOf, type Language } from './language';

/** The arguments that a message has and its English does not use. */
const SPARE: ByName<string> = {
  'about.field': 'faction',
  'effect.change': 'count',
  'effect.spawn': 'object',
  'goal.defeated-some': 'count',
  'goal.owns': 'count',
  'goal.sum': 'count',
  garrisoned: 'hero',
  'level-up': 'hero',
  'atom.once-owned': 'value',
  'make-room': 'creature count hero',
  'missing-building': 'faction',
  'monster.fight': 'creature',
  'monster.let-go': 'creature',
  'no-recipient': 'to',
  'no-room.teleport': 'x y',
  'no-service': 'service',
  'no-such-stack': 'stack',
  'no-such-target': 'stack',
  'no-such-target.tend': 'target',
  'not-adjacent.strike': 'stack x y',
  'out-of-reach.cell': 'x y',
  'out-of-reach.tactics': 'x y',
  'site.accept': 'look takes gives',
  'site.option': 'gives',
  'spell-banned.place': 'spell',
  'spell.no-boat': 'spell',
  'site.needs.mana': 'percent',
  'things.kinds': 'count',
  'unknown-spell.battle': 'spell',
  'wrong-aim': 'keys',
};

/**
 * Every key of the engine, `classic` and `heroes3`, with the names of its arguments.
 *
 * @example
 * ```ts
 * messageKeys()['out-of-stock']; // ['stock']
 * ```
 * @category Languages
 */
export const messageKeys = (): ByName<ReadonlyArray<string>> =>
  Object.fromEntries(
    Object.entries(english.phrases).map(([key, phrase]) => [
      key,
      [...new Set([...argumentsOf(phrase), ...(named(SPARE, key)?.split(' ') ?? [])])],
    ]),
  );

/**
 * What a translation lacks or has wrong: each key with no phrase, and each argument that its message does not have.
 * Keys that the library does not know are taken for those of your packs.
 *
 * @category Languages
 */
export const checkLanguage = ({ phrases }: Language): Problem[] =>
  Object.entries(messageKeys()).flatMap(([key, args]) => {
    const [path, phrase] = [`phrases[${JSON.stringify(key)}]`, named(phrases, key)];
    if (phrase === undefined) return [{ path, message: 'missing.' }];

    return [...new Set(argumentsOf(phrase))]
      .filter((name) => !args.includes(name) && name !== 'form')
      .map((name) => ({ path, message: `unknown argument "${name}".${advice(name, args)}` }));
  });
