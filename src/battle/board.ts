import { either as E, option as O } from 'fp-ts';
import { rolling } from '../base/dice';
import { refuse, type Refusal, showProblem } from '../base/problem';
import type { Board, Outcome, Seat, Transition, Viewer } from '../table/board';
import { followInstinct, OVER, perform } from './turn/act';
import { actionCodec, type BattleAction } from './turn/action';
import { opponent, type Side, SIDES } from './state/army';
import { type BattleResult, type BattleState, type BattleView, stackOf } from './state/battle';
import type { BattleConfig } from './config';
import { deploy, freshStacks } from './state/deploy';
import { draftOf } from './state/mutable';
import type { BattleEvent } from './combat/event';
import { legal } from './turn/legal';
import type { Play } from './combat/effects';
import type { BattleRules } from './rules';
import { load, save } from './save';
import { finish, passTurn } from './turn/turns';

/**
 * The types of a battle.
 *
 * @category Board
 */
export interface BattleGame {
  /** What it starts from. */
  readonly config: BattleConfig;
  /** All that is true. */
  readonly state: BattleState;
  /** What the active stack does. */
  readonly action: BattleAction;
  /** What happened. */
  readonly event: BattleEvent;
  /** Everyone is told everything. */
  readonly notice: BattleEvent;
  /** All but the dice. */
  readonly view: BattleView;
}

/** Runs a change on a state, with its dice, and gives the change's answer with what came of it. */
const playing = <A>(
  rules: BattleRules,
  { battle, dice }: BattleState,
  change: (play: Play) => A,
): readonly [A, Transition<BattleGame>] => {
  const [{ answer, play }, after] = rolling(dice, (roll) => {
    const play: Play = { rules, roll, events: [], battle: draftOf(battle) };
    return { answer: change(play), play };
  });
  return [answer, { state: { battle: play.battle, dice: after }, events: play.events }];
};

const sideOf = (config: BattleConfig, viewer: Viewer): Side | null =>
  viewer === null ? null : (SIDES.find((side) => config[side].seat === viewer) ?? null);

/** The seats that command some sides. */
export const seatsOf = (config: BattleConfig, sides: ReadonlyArray<Side> = SIDES): Seat[] =>
  sides.map((side) => config[side].seat).filter((seat) => seat !== null);

const outcomeOf = (config: BattleConfig, { winner, retreated }: BattleResult): Outcome => {
  if (winner === null) return { winners: [], losers: seatsOf(config), reason: 'Both armies were destroyed.' };

  const loser = opponent(winner);
  const reason = `The ${loser} ${retreated ? 'retreated' : 'was defeated'}.`;
  return { winners: seatsOf(config, [winner]), losers: seatsOf(config, [loser]), reason };
};

const told = (event: BattleEvent): BattleEvent => event;

/**
 * A battle as a board. A side with no seat is played inside `setup` and `act`, so a battle may be over as soon
 * as it is set up. `setup` trusts its configuration, and throws if a troop does not fit where it starts.
 *
 * @example
 * ```ts
 * const board = battleBoard(classicBattle());
 * const { state } = board.setup(config, seedDice(7, 'battle'));
 * const step = board.act(state, 'red', { type: 'defend' });
 * ```
 * @category Board
 */
export const battleBoard = (rules: BattleRules): Board<BattleGame> => ({
  setup: (config, dice) => {
    const { battle, problems } = deploy(rules, config, freshStacks(rules, config));
    if (problems.length > 0) throw new Error(problems.map(showProblem).join('\n'));

    return playing(rules, { battle, dice }, (play) => {
      play.events.push({ type: 'round-began', round: battle.round });
      passTurn(play);
      followInstinct(play);
    })[1];
  },
  toAct: ({ battle }) => {
    const stack = stackOf(battle, battle.active);
    return stack === undefined ? [] : seatsOf(battle.config, [stack.side]);
  },
  action: actionCodec,
  act: (state, seat, action) => {
    const stack = stackOf(state.battle, state.battle.active);
    if (stack === undefined) return E.left(OVER);
    if (state.battle.config[stack.side].seat !== seat) return refuse('not-your-turn', 'It is not your turn.');

    const [refusal, transition] = playing(rules, state, (play): Refusal | null => {
      const refusal = perform(play, stack, action);
      if (refusal === null) followInstinct(play);
      return refusal;
    });
    return refusal === null ? E.right(transition) : E.left(refusal);
  },
  resign: (state, seat) => {
    const side = sideOf(state.battle.config, seat);
    if (side === null || state.battle.result !== null) return { state, events: [] };

    return playing(rules, state, (play) => {
      finish(play, opponent(side), false);
    })[1];
  },
  view: ({ battle }, viewer) => {
    const { config, tiles, stacks, round, active, fewest, quietRounds, result } = battle;
    return {
      config,
      tiles,
      stacks,
      round,
      active,
      fewest,
      quietRounds,
      result,
      side: sideOf(config, viewer),
    };
  },
  legal: (view) => legal(rules, view),
  sight: {
    'round-began': told,
    activated: told,
    waited: told,
    defended: told,
    morale: told,
    walked: told,
    hit: told,
    hurt: told,
    healed: told,
    charmed: told,
    'battle-ended': told,
  },
  outcome: ({ battle }) =>
    battle.result === null ? O.none : O.some(outcomeOf(battle.config, battle.result)),
  save,
  load: (saved, config) => load(rules, saved, config),
});
