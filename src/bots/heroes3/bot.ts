import type { Bot, Game, Ruleset } from '../..';
import type { AnyAdventure } from '../../analysis/ruleset';
import { heroes3, type Heroes3Game } from '../../heroes3';
import { classicBot } from '../adventure';

/**
 * A computer player for {@link heroes3}, and for any other ruleset that is composed on the classic pack.
 *
 * @param rules The ruleset that is played, if it is not `heroes3` itself.
 * @category Bots
 */
export const heroes3Bot = <G extends Game = Heroes3Game>(
  strength: 'normal' | 'hard' = 'normal',
  rules?: AnyAdventure & Ruleset<G>,
): Bot<G> => {
  const usual = classicBot(strength, rules ?? heroes3);
  const bot: typeof usual = (view, memory) =>
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only a pack of battle actions has a round 0.
    view.battle?.round === 0 ? { action: { type: 'begin' } as never, memory } : usual(view, memory);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Its actions are checked by the rules that it was given.
  return bot as never;
};
