import { asJson } from '../../base/json';
import type { Message } from '../../base/message';
import { describe } from '../../conditions';
import type { Rulebook } from '../rulebook';
import { vocabularyOf } from '../world/facts';
import type { Setting } from '../world/world';

/** Why a seat that gave up is out. */
export const RESIGNED = 'resigned';

/** Why a game ended that had nobody left to judge. */
export const NOBODY_LEFT = 'nobody is left';

/**
 * The key and arguments of the reason for an ending or an elimination. A save keeps only the English, which is in its
 * hash and so never changes. The goal is found again by its words.
 */
export const keyOfReason = (
  rules: Rulebook,
  setting: Setting,
  reason: string,
): Pick<Message, 'key' | 'args'> => {
  for (const sort of ['victory', 'loss'] as const) {
    const goal = setting[sort].find(({ when }) => describe(when, vocabularyOf(rules)) === reason);
    if (goal) return { key: `ending.${sort}`, args: { condition: asJson(goal.when) } };
  }
  if (reason === RESIGNED) return { key: 'ending.resigned', args: {} };
  return reason === NOBODY_LEFT
    ? { key: 'ending.nobody-left', args: {} }
    : { key: 'text', args: { text: reason } };
};
