import { type Bot, rolling, seedDice } from '../..';
import { battleBoard, type BattleGame, type BattleGameOf, type BattleRules, commanderOf } from '../../battle';
import { addedAction, openingAction } from './added';
import { lookingAhead } from './lookahead';
import { type Survey, surveyOf } from './survey';
import { firstOption } from './tactics';
import { worthOfAll } from './worth';

/** A fight is given up when the enemy is worth this many times as much. */
const HOPELESS = 8;

const shouldRetreat = ({ battle, self, friends, enemies }: Survey): boolean => {
  const fighting = (some: Survey['friends']): number =>
    worthOfAll(some.filter(({ stats }) => !stats.auxiliary));
  return (
    battle.config[commanderOf(self.stack)].mayRetreat &&
    fighting(enemies) > HOPELESS * fighting([self, ...friends])
  );
};

/**
 * A computer player for battles. It keeps no notes.
 *
 * The normal bot weighs damage dealt against damage taken, screens its shooters, blocks the enemy's, and waits
 * when that pays. The hard bot plays the best few of those choices ahead, for a fixed number of turns. Both take the
 * actions that packs add, such as spells, by what they would do to the battle.
 *
 * @example
 * ```ts
 * const bots = { red: battleBot(rules, 'hard'), blue: battleBot(rules, 'normal') };
 * for (const step of playBots(engine, table, bots)) table = step.table;
 * ```
 * @category Battle
 */
export const battleBot = <Rules extends BattleRules>(
  rules: Rules,
  strength: 'normal' | 'hard',
): Bot<BattleGameOf<Rules>> => {
  const board = battleBoard<BattleRules>(rules);
  const lookAhead = strength === 'hard' ? lookingAhead(rules) : null;
  const bot: Bot<BattleGame> = (view, memory) => {
    const survey = surveyOf(rules, view);
    if (survey === undefined) throw new Error('The bot was asked to act, but the battle is over.');
    if (view.round === 0) return { action: openingAction(board, survey, view, memory.dice), memory };

    const added = rules.parts && addedAction(survey, board.legal(view), firstOption(survey));
    if (added) return { action: added, memory };
    if (shouldRetreat(survey)) return { action: { type: 'retreat' }, memory };
    if (lookAhead === null) return { action: firstOption(survey), memory };

    const [seed, dice] = rolling(memory.dice, (roll) => roll.between(0, 2 ** 31));
    return { action: lookAhead(survey, view, seedDice(seed, 'lookahead')), memory: { ...memory, dice } };
  };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- It gives the battle's own actions, or those that the rules' board lists.
  return bot as unknown as Bot<BattleGameOf<Rules>>;
};
