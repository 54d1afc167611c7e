import type { Bot } from '../..';
import { type AnyAdventure, widen } from '../../analysis/ruleset';
import type { BattleGame } from '../../battle';
import { battleBot } from '../battle';
import { adviserOf } from '../planner/adviser';
import type { Planning } from '../planner/simulator';
import { CLASSIC_ADVICE } from './classic-advice';

export const fighterFor = ({ rules }: AnyAdventure, strength: 'normal' | 'hard'): Bot<BattleGame> => {
  const fight = battleBot(rules.war.battle, strength);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only a pack of battle actions has a round 0.
  return (view, memory) =>
    view.round === 0 ? { action: { type: 'begin' } as never, memory } : fight(view, memory);
};

/** Whether a ruleset has the classic kinds and content, which the bot's own judgement is written for. */
export const isOnClassic = ({ rules: { plays = ['classic'], content } }: AnyAdventure): boolean =>
  plays.includes('classic') && 'factions' in content;

/** What the planner needs of a ruleset, for any seat. */
export const planningFor = (ruleset: AnyAdventure): Omit<Planning, 'seat'> => ({
  rules: widen(ruleset),
  adviser: adviserOf([...(isOnClassic(ruleset) ? [CLASSIC_ADVICE] : []), ...(ruleset.rules.advice ?? [])]),
  fight: fighterFor(ruleset, 'normal'),
});
