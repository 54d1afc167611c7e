import { type Codec, codec as c } from '../../..';
import type { Army } from '../../../battle';
import { hero, type Resources, resourcesCodec, SKILLS, type Skills } from '../../../classic';
import { any, type Condition, count, day, labelled, type Selector, sum } from '../../../conditions';
import type { Blueprint, Effect } from '../../../map';
import { prison } from '../../heroes';
import { resources } from '../rows/effects';

/**
 * What a seer or a quest guard asks. All of its parts must be met.
 *
 * @category Sites
 */
export interface Quest {
  /** The hero's least level. */
  readonly level?: number;
  /** The hero's least primary skills. */
  readonly skills?: Partial<Skills>;
  /** The id of a hero or a monster that the player must have beaten. A prison's stands for its hero. */
  readonly defeat?: string;
  /** They are handed over. */
  readonly artifacts?: ReadonlyArray<string>;
  /** They are handed over, and the hero must keep some other creature. */
  readonly creatures?: Army;
  /** They are handed over. */
  readonly resources?: Resources;
  /** The named hero who must come. */
  readonly hero?: string;
  /** The player who must come. */
  readonly player?: string;
  /** The last day on which it can be done. */
  readonly lastDay?: number;
  /** Its words for the quest log and for a first visit. */
  readonly proposal?: string;
  /** Its words for later visits. */
  readonly reminder?: string;
  /** Its words when it is done. */
  readonly thanks?: string;
}

const amount = c.optional(c.amount);
const words = c.optional(c.text);

/** Reads a {@link Quest}. */
export const questCodec: Codec<Quest> = c.struct({
  level: amount,
  skills: c.optional(c.struct({ attack: amount, defence: amount, power: amount, knowledge: amount })),
  defeat: c.optional(c.reference('object')),
  artifacts: c.optional(c.list(c.reference('artifact'))),
  creatures: c.optional(c.list(c.struct({ creature: c.reference('creature'), count: c.amount }))),
  resources: c.optional(resourcesCodec),
  hero: c.optional(c.reference('hero')),
  player: c.optional(c.reference('player')),
  lastDay: amount,
  proposal: words,
  reminder: words,
  thanks: words,
});

/** The hero who visits, and its player. */
export const VISITOR: Selector = { visitor: true };
export const PURSE: Selector = { kind: 'player', owner: 'self' };

/** A condition that nobody meets, with the words that say why. */
export const never = (words: string): Condition => labelled(words, any());

/** One demand: what must hold, and what is then handed over. */
export type Demand = readonly [Condition, Effect?];

const atLeast = (amount: number, property: string, of: Selector, words: string): Condition =>
  labelled(words.replaceAll('-', ' '), sum(property, of, { atLeast: amount }));

const totals = (
  items: ReadonlyArray<readonly [string, number]>,
): ReadonlyArray<readonly [string, number]> => {
  const sums = new Map<string, number>();
  for (const [name, amount] of items) sums.set(name, (sums.get(name) ?? 0) + amount);
  return [...sums].filter(([, amount]) => amount > 0);
};

/** The demands of a price. */
export const payment = (price: Resources = {}): ReadonlyArray<Demand> =>
  totals(Object.entries(price)).map(([name, amount]) => [
    atLeast(amount, `resources.${name}`, PURSE, `pay ${amount} ${name}`),
    resources({ [name]: -amount }),
  ]);

const surrender = (troops: Army): ReadonlyArray<Demand> => {
  const wanted = totals(troops.map(({ creature, count }) => [creature, count]));
  if (wanted.length === 0) return [];

  const all = wanted.reduce((total, [, count]) => total + count, 0);
  return [
    ...wanted.map(([creature, count]): Demand => [
      atLeast(count, `army.${creature}`, VISITOR, `bring ${count} × ${creature}`),
      { type: 'creatures', creature, count: -count },
    ]),
    [atLeast(all + 1, 'troops', VISITOR, 'keep an army afterwards')],
  ];
};

/** The demands of a quest, but for its `hero`, which no condition can ask about. `foe` is what it wants defeated. */
export const demandsOf = (quest: Quest, foe?: Blueprint): ReadonlyArray<Demand> => {
  const { level, skills = {}, defeat, artifacts = [], player, lastDay } = quest;
  const conditions: ReadonlyArray<Condition | false> = [
    level !== undefined && atLeast(level, 'level', VISITOR, `reach level ${level}`),
    ...totals(SKILLS.map((name) => [name, skills[name] ?? 0])).map(([name, least]) =>
      atLeast(least, `skills.${name}`, VISITOR, `have ${least} ${name}`),
    ),
    defeat !== undefined && {
      type: 'erased',
      of: { id: defeat, ...(prison.is(foe) && { kind: hero.name }) },
      by: 'self',
    },
    player !== undefined &&
      labelled(`be ${player}`, count({ ...VISITOR, owner: { player } }, { atLeast: 1 })),
    lastDay !== undefined && labelled(`come by day ${lastDay}`, day({ atMost: lastDay })),
  ];
  return [
    ...totals(artifacts.map((name) => [name, 1])).map(([artifact, count]): Demand => [
      atLeast(
        count,
        `artifacts.${artifact}`,
        VISITOR,
        `bring ${count > 1 ? `${count} ×` : 'the'} ${artifact}`,
      ),
      { type: 'artifact', artifact, count: -count },
    ]),
    ...surrender(quest.creatures ?? []),
    ...payment(quest.resources),
    ...conditions.flatMap((condition): Demand[] => (condition ? [[condition]] : [])),
  ];
};
