import { either as E, option as O } from 'fp-ts';
import { rolling } from '../base/dice';
import { isLeft, refuse, type Refusal, showProblem } from '../base/problem';
import type { Board, Outcome, Transition, Viewer } from '../table/board';
import { type AnyEvent, type BattleEvent, EVENT_TYPES } from './combat/event';
import { type BattleConfig, seatsOf } from './config';
import type { PackEffect } from './effects/effect';
import { finish, type Play, playOn } from './effects/play';
import { run } from './effects/triggers';
import type { BattleRules } from './rules';
import { load, save } from './save';
import { opponent, type Side, SIDES } from './state/army';
import { type BattleResult, type BattleState, type BattleView, stackOf } from './state/battle';
import { commanderOf } from './state/stack';
import { startOf } from './state/start';
import { guessed, viewOf } from './state/view';
import { OVER, perform, playAutomatic } from './turn/act';
import { actionCodec, type AnyAction, type BattleAction } from './turn/action';
import { legal } from './turn/legal';
import { begin, keepTurn } from './turn/turns';

/**
 * The types of a battle, with the actions and events that packs add.
 *
 * @category Board
 */
export interface BattleGame<Action extends AnyAction = never, Event extends AnyEvent = never> {
  /** What it starts from. */
  readonly config: BattleConfig;
  /** All that is true. */
  readonly state: BattleState;
  /** What the active stack does. */
  readonly action: BattleAction | Action;
  /** What happened. */
  readonly event: BattleEvent | Event;
  /** An event is told whole, or not at all. */
  readonly notice: BattleEvent | Event;
  /** All but the dice and the other side's secrets. */
  readonly view: BattleView;
}

/**
 * The types of a battle under some rules.
 *
 * @category Board
 */
export type BattleGameOf<Rules> = 'added' extends keyof Rules
  ? Rules extends {
      readonly added?: {
        readonly action: infer Action extends AnyAction;
        readonly event: infer Event extends AnyEvent;
      };
    }
    ? BattleGame<Action, Event>
    : BattleGame
  : BattleGame;

/** The board itself knows actions and events only by their `type`. */
type AnyGame = Omit<BattleGame, 'action' | 'event' | 'notice'> & {
  action: AnyAction;
  event: AnyEvent;
  notice: AnyEvent;
};

/** Runs a change on a state, with its dice, and gives the change's answer with what came of it. */
const playing = <A>(
  rules: BattleRules,
  { battle, dice }: BattleState,
  change: (play: Play) => A,
): readonly [A, Transition<AnyGame>] => {
  const [{ answer, play }, after] = rolling(dice, (roll) => {
    const play = playOn(rules, battle, roll);
    return { answer: change(play), play };
  });
  return [answer, { state: { battle: play.battle, dice: after }, events: play.events }];
};

const sideOf = (config: BattleConfig, viewer: Viewer): Side | null =>
  viewer === null ? null : (SIDES.find((side) => config[side].seat === viewer) ?? null);

const outcomeOf = (config: BattleConfig, { winner, retreated }: BattleResult): Outcome => {
  if (winner === null) return { winners: [], losers: seatsOf(config), reason: 'Both armies were destroyed.' };

  const loser = opponent(winner);
  const reason = `The ${loser} ${retreated ? 'retreated' : 'was defeated'}.`;
  return { winners: seatsOf(config, [winner]), losers: seatsOf(config, [loser]), reason };
};

const told = (event: AnyEvent, viewer: Viewer): AnyEvent | null =>
  (event.audience?.some((seat) => seat === viewer) ?? true) ? event : null;

const boardOf = (rules: BattleRules): Board<AnyGame> => ({
  setup: (config, dice) => {
    const battle = startOf(rules, config);
    if (isLeft(battle)) throw new Error(battle.left.map(showProblem).join('\n'));

    return playing(rules, { battle: battle.right, dice }, (play) => {
      begin(play);
      playAutomatic(play);
    })[1];
  },
  toAct: ({ battle }) => {
    const stack = stackOf(battle, battle.active);
    return stack === undefined ? [] : seatsOf(battle.config, [commanderOf(stack)]);
  },
  action: actionCodec(rules.parts?.actions.values() ?? []),
  act: (state, seat, action) => {
    const stack = stackOf(state.battle, state.battle.active);
    if (stack === undefined) return E.left(OVER);
    if (state.battle.config[commanderOf(stack)].seat !== seat)
      return refuse('not-your-turn', 'It is not your turn.');

    const [refusal, transition] = playing(rules, state, (play): Refusal | null => {
      const refusal = perform(play, stack, action);
      if (refusal === null) playAutomatic(play);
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
  view: ({ battle }, viewer) => viewOf(rules, battle, sideOf(battle.config, viewer)),
  legal: (view) => legal(rules, view),
  sight: Object.fromEntries([...EVENT_TYPES, ...(rules.parts?.events ?? [])].map((type) => [type, told])),
  outcome: ({ battle }) =>
    battle.result === null ? O.none : O.some(outcomeOf(battle.config, battle.result)),
  sample: (view, given) => {
    const [battle, dice] = rolling(given, (roll) => guessed(rules, view, roll));
    return { battle, dice };
  },
  save,
  load: (saved, config) => load(rules, saved, config),
});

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
export const battleBoard = <Rules extends BattleRules>(rules: Rules): Board<BattleGameOf<Rules>> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Its actions and events are those of the rules' packs.
  boardOf(rules) as unknown as Board<BattleGameOf<Rules>>;

/**
 * Applies effects from outside the battle, with all that they set off, as a script or a test would. The battle then
 * goes on until a seat is to act. The rules must have packs for any but `hurt`, `heal` and `charm`.
 *
 * @category Board
 */
export const applyBattleEffects = (
  rules: BattleRules,
  state: BattleState,
  effects: ReadonlyArray<PackEffect>,
): { readonly state: BattleState; readonly events: ReadonlyArray<AnyEvent> } =>
  playing(rules, state, (play) => {
    run(play, effects, 'script', 'attacker');
    if (play.battle.result === null) keepTurn(play);
    playAutomatic(play);
  })[1];
