import { isList, isRecord } from '../../base/json';
import type { Effect, Question } from '../../map';
import type { Outlook } from '../adventure/outlook';
import { worthOf } from '../adventure/worth';

const isEffect = (value: unknown): value is Effect => isRecord(value) && typeof value.type === 'string';

/** The best option of a question: by advice, or else by the effects that it says it gives. */
export const answer = (outlook: Outlook, { options }: Question): number => {
  const worths = options.map((option) => {
    const gives: unknown = option.args.gives;
    const offered = isList(gives) ? 1 + worthOf(outlook, gives.filter(isEffect)) : 0;
    return outlook.adviser.option(outlook.chart, option) ?? offered;
  });
  return worths.indexOf(Math.max(...worths));
};
