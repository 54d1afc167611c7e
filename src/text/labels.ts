import type { Condition } from '../conditions';
import { type Said, said } from './said';

// A label is either a map maker's own words, which stay, or English that the rules or the reader of .h3m files put
// together, which is said anew. Labels are stored in scenarios and hashed, so they carry no mark of which they are.

/** Labels that say no more than their condition does. What a group catches must be named in the condition. */
const PLAIN = [
  /^(?:every enemy is defeated|no hero and no town is left|keep an army afterwards|Have no enemy)$/,
  /^you have (?:the|\d+|defeated|built the Grail in) (.+?)(?: key)?$/,
  /^you have built the Grail$/,
  /^you have brought (?:the )?(.+) to \d+,\d+$/,
  /^you hold (.+), with (.+)$/,
  /^(?:your team holds|Flag|Defeat) every (.+)$/,
  /^(?:your team holds|be|Be) (.+)$/,
  /^(?:Capture|Defeat|Have owned) (?<title>.+)$/,
  /^Build the (.+) in any town$/,
  /^(?:Build|Bring) the (?:parts of the .+|(.+)) (?:in|to) (?<title>.+)$/,
  /^Find the parts of the .+$/,
  /^(?:pay|have|bring|Have|Bring|Gather) \d+ (?:× )?(.+)$/,
  /^(?:bring|Bring|Find|Build) the (.+)$/,
  /^(?:[Rr]each level|[Cc]ome by day) \d+$/,
];

/** Labels that say it better, with the key that says the same. */
const IDIOMS: ReadonlyArray<readonly [pattern: RegExp, key: string]> = [
  [/^(?:you have survived until|Survive) day \d+$/, 'goal.survived'],
  [/^(?:day \d+ is over|Day \d+ has passed)$/, 'goal.day-over'],
  [/^\d+ days have passed without a town$/, 'goal.townless'],
  [/^(?:you have lost (.+)|Lose (?<title>.+))$/, 'goal.lost'],
  [/^no visit to any .+ (?:since the last battle|today|this week|before)$/, 'goal.unvisited'],
  [/^a quest, and there is none$/, 'site.needs.quest'],
  [/^room in the backpack$/, 'site.needs.room'],
  [/^room for more spell points$/, 'site.needs.mana'],
];

const bare = (text: string): string => text.toLowerCase().replaceAll('-', ' ');

/** What a pattern catches in a label, if the condition bears it out. A `title` stands for an id or a place. */
const match = (pattern: RegExp, { label = '', ...terms }: Condition): { title?: string } | undefined => {
  const caught = pattern.exec(label);
  if (caught === null) return undefined;

  const title = caught.groups?.title;
  const named = bare(JSON.stringify(terms, (key, value: unknown) => (key === 'label' ? undefined : value)));
  const isNamed = (words = ''): boolean =>
    words !== '' && words === title
      ? /"(?:id|at)":/.test(named)
      : words.split(/ and (?:the )?/).every((word) => named.includes(bare(word)));
  return caught.slice(1).every(isNamed) ? { title } : undefined;
};

/** What a label calls an object whose id says nothing: its own name, or "the town at 3, 4". */
export const titleIn = (condition: Condition): Said | undefined => {
  const patterns = [...PLAIN, ...IDIOMS.map(([pattern]) => pattern)];
  const text = patterns.map((pattern) => match(pattern, condition)).find(Boolean)?.title;
  if (text === undefined) return undefined;

  const [, kind, x, y, below] = /^the (.+) at (\d+), (\d+)( underground)?$/.exec(text) ?? [];
  return kind === undefined
    ? said('text', { text })
    : said('things.placed', { kind, at: { x: Number(x), y: Number(y), z: below ? 1 : 0 } });
};

/** The key that says what a condition's label does, if it is one of a few well-known ones. */
export const idiomOf = (condition: Condition): string | undefined =>
  IDIOMS.find(([pattern]) => match(pattern, condition))?.[1];

/** A condition's label, if a map maker wrote it. */
export const ownLabel = (condition: Condition): string | undefined =>
  PLAIN.some((pattern) => match(pattern, condition)) ? undefined : condition.label;

/** Whether the label of a site's option only lists what it gives, as "+2 attack" does. */
export const isPlainOption = (label: string): boolean =>
  /^\+?\d+ (?:gold|experience|attack|defence|power|knowledge)$/.test(label);
