import { type Bot, type Dice, type Game, rolling, type Ruleset, seedDice } from '../..';
import type { AnyAdventure } from '../../analysis/ruleset';
import { heroes3, type Heroes3Game } from '../../heroes3';
import { type AdventureGame, isRefusal, type MapQuery } from '../../map';
import { pay, strideOf } from '../../map/movement/step';
import { rulesOf } from '../../map/rulebook';
import { isMapAction } from '../../map/turn/action';
import { noteBattle, noteOutcome } from '../adventure/defeats';
import { type Notes, notesFor } from '../adventure/notes';
import { outlookOf } from '../adventure/outlook';
import { EAGER, STEADY } from '../adventure/style';
import { MOST_ACTIONS, nextAction } from '../adventure/turn';
import { battleBot } from '../battle';
import { canForeseeWin } from '../planner/sample';
import type { Action, Planning } from '../planner/simulator';
import { type Agenda, agendaIn, follow, replan } from './agenda';
import { answer } from './answer';
import { advised, packOrder } from './orders';
import { daring, planningFor } from './planning';
import { rehearsing } from './rehearsal';

type Strength = 'normal' | 'hard';

interface Decision {
  readonly action: Action;
  readonly notes: Notes;
  readonly agenda: Agenda;
}

const END_TURN = { type: 'end-turn' } as const;

/** A plan is made on a sample, so each of its actions is checked against the real view. */
const isAllowed = ({ rules }: Planning, chart: MapQuery, action: Action): boolean => {
  if (!isMapAction(action)) return rules.refusal(chart.view, action) === null;
  if (action.type !== 'move') return true;

  const mover = chart.object(action.hero);
  const stride =
    mover?.at && strideOf(rulesOf(chart), chart, mover, mover.at, action.via?.[0] ?? action.to, false);
  return !!stride && !isRefusal(stride) && pay(mover.movement ?? 0, stride) !== null;
};

const decide = (
  planning: Planning,
  strength: Strength,
  chart: MapQuery,
  kept: unknown,
  dice: Dice,
): Decision => {
  const { day, question } = chart.view;
  const before = question ? notesFor(day, kept) : noteOutcome(chart, notesFor(day, kept));
  const notes = { ...before, actions: before.actions + 1 };
  const agenda = agendaIn(kept);
  if (!question && notes.actions > MOST_ACTIONS) return { action: END_TURN, notes, agenda };

  const style = strength === 'hard' ? { ...EAGER, rehearse: rehearsing(planning, dice) } : STEADY;
  const outlook = outlookOf(planning.rules.rules, chart, before, style);
  const prelude = question ? undefined : advised(planning, outlook, true);
  if (prelude) return { action: prelude, notes, agenda };

  const cue = follow(chart, agenda);
  if (cue.action && isAllowed(planning, chart, cue.action)) return { ...cue, action: cue.action, notes };
  if (question) return { action: { type: 'choose', option: answer(outlook, question) }, notes, agenda };

  const order = packOrder(planning, outlook, dice);
  const usual = order ? { action: order, notes, isIdle: false } : nextAction(outlook, before);
  const idle = usual.isIdle ?? false;
  const seeksWin = strength === 'hard' && canForeseeWin(chart);
  if (!seeksWin && !idle && agenda.script === null) return { ...usual, agenda };

  const planned = replan(planning, strength, chart, dice, agenda, idle);
  return planned.action && isAllowed(planning, chart, planned.action)
    ? { ...planned, action: planned.action, notes: { ...notes, routes: {} } }
    : { ...usual, agenda: { ...planned.agenda, script: null } };
};

/** The bot for a ruleset whose own types are forgotten. */
export const planningBot = (ruleset: AnyAdventure, strength: Strength): Bot<AdventureGame> => {
  const planning = { ...planningFor(ruleset), dares: daring(ruleset.rules.war.battle) };
  const fight = battleBot(ruleset.rules.war.battle, strength);
  return (view, memory) => {
    if (view.battle) {
      const notes = noteBattle(ruleset.chart(view), notesFor(view.day, memory.notes));
      return fight(view.battle, { ...memory, notes });
    }

    const [seed, dice] = rolling(memory.dice, (roll) => roll.between(0, 2 ** 31));
    const { action, notes, agenda } = decide(
      { ...planning, seat: view.seat ?? '' },
      strength,
      ruleset.chart(view),
      memory.notes,
      seedDice(seed, 'sample'),
    );
    return { action, memory: { dice, notes: { ...notes, agenda } } };
  };
};

/**
 * A computer player for {@link heroes3}, and for any other ruleset that is composed on the classic pack. It sees only
 * its view, and follows the `advice` of the packs. At `normal` it plans when it has nothing else to do. At `hard` it
 * also looks for a win whenever its position changes, rehearses its fights, arms early, and looks ahead in battle.
 *
 * @param rules The ruleset that is played, if it is not `heroes3` itself.
 * @example
 * ```ts
 * const bots = { red: heroes3Bot('hard'), blue: heroes3Bot() };
 * for (const step of playBots(engine, table, bots)) table = step.table;
 * ```
 * @category Bots
 */
export const heroes3Bot = <G extends Game = Heroes3Game>(
  strength: 'normal' | 'hard' = 'normal',
  rules?: AnyAdventure & Ruleset<G>,
): Bot<G> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Its views and actions are those of the rules that it is given.
  planningBot(rules ?? heroes3, strength) as never;
