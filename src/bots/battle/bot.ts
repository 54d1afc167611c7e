import { type Bot, rolling, seedDice } from '../..';
import type { BattleGame, BattleRules } from '../../battle';
import { lookingAhead } from './lookahead';
import { type Survey, surveyOf } from './survey';
import { firstOption } from './tactics';
import { worthOfAll } from './worth';

/** A fight is given up when the enemy is worth this many times as much. */
const HOPELESS = 8;

const shouldRetreat = ({ battle, self, friends, enemies }: Survey): boolean => {
  const { side } = self.stack;
  return battle.config[side].mayRetreat && worthOfAll(enemies) > HOPELESS * worthOfAll([self, ...friends]);
};

/**
 * A computer player for battles. It keeps no notes.
 *
 * The normal bot weighs damage dealt against damage taken, screens its shooters, blocks the enemy's, and waits
 * when that pays. The hard bot plays the best few of those choices ahead, for a fixed number of turns.
 *
 * @example
 * ```ts
 * const bots = { red: battleBot(rules, 'hard'), blue: battleBot(rules, 'normal') };
 * for (const step of playBots(engine, table, bots)) table = step.table;
 * ```
 * @category Battle
 */
export const battleBot = (rules: BattleRules, strength: 'normal' | 'hard'): Bot<BattleGame> => {
  const lookAhead = strength === 'hard' ? lookingAhead(rules) : null;
  return (view, memory) => {
    const survey = surveyOf(rules, view);
    if (survey === undefined) throw new Error('The bot was asked to act, but the battle is over.');
    if (shouldRetreat(survey)) return { action: { type: 'retreat' }, memory };
    if (lookAhead === null) return { action: firstOption(survey), memory };

    const [seed, dice] = rolling(memory.dice, (roll) => roll.between(0, 2 ** 31));
    return { action: lookAhead(survey, view, seedDice(seed, 'lookahead')), memory: { ...memory, dice } };
  };
};
