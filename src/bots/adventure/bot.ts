import type { Bot } from '../..';
import type { Adventure } from '../../map';
import { battleBot } from '../battle';
import { classic, type ClassicGame } from '../../classic/classic';
import { noteBattle, noteOutcome } from './defeats';
import { notesFor } from './notes';
import { outlookOf } from './outlook';
import { nextAction } from './turn';
import { bestOption } from './worth';

/**
 * A computer player for the classic rules. It works back from its seat's goals, explores, gathers, builds, recruits
 * and fights. At `hard` it also looks ahead in battle.
 *
 * @param rules The ruleset that is played, if it came from {@link createClassic}.
 * @example
 * ```ts
 * const bots = { red: classicBot(), blue: classicBot('hard') };
 * for (const step of playBots(engine, table, bots)) table = step.table;
 * ```
 * @category Bots
 */
export const classicBot = (
  strength: 'normal' | 'hard' = 'normal',
  rules: Pick<Adventure, 'rules' | 'chart'> = classic,
): Bot<ClassicGame> => {
  const fight = battleBot(rules.rules.war.battle, strength);
  return (view, memory) => {
    const [chart, kept] = [rules.chart(view), notesFor(view.day, memory.notes)];
    if (view.battle) return fight(view.battle, { ...memory, notes: noteBattle(chart, kept) });
    if (view.choice) {
      const option = bestOption(outlookOf(rules.rules, chart, kept), view.choice);
      return { action: { type: 'choose', option }, memory };
    }

    const before = noteOutcome(chart, kept);
    const { action, notes } = nextAction(outlookOf(rules.rules, chart, before), before);
    return { action, memory: { ...memory, notes } };
  };
};
