import { type AnyAdventure, widen } from '../../analysis/ruleset';
import { type BattleRules, type BattleView, SIDES } from '../../battle';
import { battleBot } from '../battle';
import { surveyOf } from '../battle/survey';
import { worthOfAll } from '../battle/worth';
import { adviserOf } from '../planner/adviser';
import type { Planning } from '../planner/simulator';
import { CLASSIC_ADVICE } from './classic-advice';

/** Whether a ruleset has the classic kinds and content, which the bot's own judgement is written for. */
export const isOnClassic = ({ rules: { plays = ['classic'], content } }: AnyAdventure): boolean =>
  plays.includes('classic') && 'factions' in content;

/** What the planner needs of a ruleset, for any seat. */
export const planningFor = (ruleset: AnyAdventure): Omit<Planning, 'seat'> => ({
  rules: widen(ruleset),
  adviser: adviserOf([...(isOnClassic(ruleset) ? [CLASSIC_ADVICE] : []), ...(ruleset.rules.advice ?? [])]),
  fight: battleBot(ruleset.rules.war.battle, 'normal'),
});

/**
 * Whether a bot's plan may count on a battle. Another player may fight better than the planner's stand-in for it, so
 * the seat must be the stronger on paper too.
 */
export const daring =
  (rules: BattleRules) =>
  (battle: BattleView, seat: string): boolean => {
    const survey = surveyOf(rules, battle);
    if (!survey || SIDES.some((side) => battle.config[side].seat === null)) return true;

    const [acting, other] = [worthOfAll([survey.self, ...survey.friends]), worthOfAll(survey.enemies)];
    return battle.config[survey.self.stack.side].seat === seat ? acting >= other : other >= acting;
  };
