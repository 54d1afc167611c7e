import { named } from 'tilemarch';
import { dailyIncome } from 'tilemarch/classic';
import type { News } from '../game/rules';
import { groupBy } from '../group';
import type { Words } from '../text/words';
import type { Told } from './told';

export type Change = Pick<Extract<News, { type: 'changed' }>, 'object' | 'property' | 'amount'>;

/** The sum of what each object gained or lost of each property. */
export const changesIn = (notices: ReadonlyArray<News>): Change[] =>
  groupBy(
    notices.filter((news) => news.type === 'changed'),
    ({ object, property }) => `${object} ${property}`,
  )
    .map((same) => ({ ...same[0], amount: same.reduce((sum, { amount }) => sum + amount, 0) }))
    .filter(({ amount }) => amount !== 0);

/** The changes that are news. A day's usual income is left to the treasury to show, so a gift stands out. */
export const newChanges = ({ rules, before, after, notices }: Told): Change[] => {
  const isPayday = after.day > before.day && notices.some(({ type }) => type === 'day-started');
  const income = isPayday ? dailyIncome(rules.ruleset.chart(before)) : {};
  return changesIn(notices)
    .filter(({ property }) => !(isPayday && property === 'mana'))
    .map((change) => ({
      ...change,
      amount: change.amount - (named(income, change.property.replace('resources.', '')) ?? 0),
    }))
    .filter(({ amount }) => amount !== 0);
};

/** Such as "Gold −500, Wolf +3". */
export const showChanges = (words: Words, changes: ReadonlyArray<Change>, faction?: string): string =>
  changes.map(({ property, amount }) => words.change(property, amount, faction)).join(', ');
