import { playBots } from 'tilemarch';
import { classicBot } from 'tilemarch/classic';
import { sketch } from '../../map/sketch';

const passive = (bot) => (view, memory) =>
  view.battle ? bot(view, memory) : { action: { type: 'end-turn' }, memory };

/** Lets the bot play red in a sketch, for some days at most. The other seats only defend themselves. */
export const play = (drawing, { days = 7, ...options } = {}) => {
  const game = sketch(drawing, options);
  const bot = classicBot('normal', options.rules);
  const actions = [];
  for (const step of playBots(game.engine, game.table, { red: bot, blue: passive(bot), tan: passive(bot) })) {
    if (step.seat === 'red' && !game.view().battle) actions.push(step.action);
    game.table = step.table;
    if (game.view().day > days) break;
  }
  return { ...game, actions, day: game.view().day, hasWon: game.outcome()?.winners.includes('red') ?? false };
};
