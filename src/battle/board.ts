import { either as E } from 'fp-ts';
import { none, some } from '../base/option';
import { rolling } from '../base/dice';
import { isLeft, type Refusal, showProblem } from '../base/problem';
import { notYourTurn } from '../table/act';
import type { Board, Outcome, Transition, Viewer } from '../table/board';
import { type AnyEvent, type BattleEvent, EVENT_TYPES } from './combat/event';
import { type BattleConfig, seatsOf } from './config';
import { driverOf } from './driver';
import { finish, playOn } from './effects/play';
import type { BattleRules, Driver, Play } from './rules';
import { opponent, type Side, SIDES } from './state/army';
import { type BattleResult, type BattleState, type BattleView, stackOf } from './state/battle';
import { commanderOf } from './state/stack';
import { OVER } from './turn/act';
import { actionCodec, type AnyAction, type BattleAction } from './turn/action';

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
  if (winner === null)
    return {
      winners: [],
      losers: seatsOf(config),
      reason: 'Both armies were destroyed.',
      key: 'ending.battle-drawn',
      args: {},
    };

  const side = opponent(winner);
  return {
    winners: seatsOf(config, [winner]),
    losers: seatsOf(config, [side]),
    reason: `The ${side} ${retreated ? 'retreated' : 'was defeated'}.`,
    key: retreated ? 'ending.battle-retreated' : 'ending.battle-defeated',
    args: { side },
  };
};

const told = (event: AnyEvent, viewer: Viewer): AnyEvent | null =>
  (event.audience?.some((seat) => seat === viewer) ?? true) ? event : null;

const boardOf = (rules: BattleRules, driver: Driver): Board<AnyGame> => ({
  setup: (config, dice) => {
    const battle = driver.start(rules, config);
    if (isLeft(battle)) throw new Error(battle.left.map(showProblem).join('\n'));

    return playing(rules, { battle: battle.right, dice }, (play) => {
      driver.begin(play);
      driver.playAutomatic(play);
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
    if (state.battle.config[commanderOf(stack)].seat !== seat) return E.left(notYourTurn());

    const [refusal, transition] = playing(rules, state, (play): Refusal | null => {
      const refusal = driver.perform(play, stack, action);
      if (refusal === null) driver.playAutomatic(play);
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
  view: ({ battle }, viewer) => driver.view(rules, battle, sideOf(battle.config, viewer)),
  legal: (view) => driver.legal(rules, view),
  sight: Object.fromEntries([...EVENT_TYPES, ...(rules.parts?.events ?? [])].map((type) => [type, told])),
  outcome: ({ battle }) => (battle.result === null ? none : some(outcomeOf(battle.config, battle.result))),
  sample: (view, given) => {
    const [battle, dice] = rolling(given, (roll) => driver.sample(rules, view, roll));
    return { battle, dice };
  },
  save: driver.save,
  load: (saved, config) => driver.load(rules, saved, config),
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
  boardOf(rules, driverOf(rules)) as unknown as Board<BattleGameOf<Rules>>;
