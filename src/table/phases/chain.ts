import { either as E, option as O } from 'fp-ts';
import * as t from 'io-ts';
import { seedDice } from '../../base/dice';
import { isRecord } from '../../base/json';
import { type Checked, isLeft, refuse, reject, type Result } from '../../base/problem';
import { decode } from '../../codec/decode';
import { dice as diceCodec } from '../../codec/game-values';
import { struct } from '../../codec/struct';
import type { Board, Game, Seat, Transition } from '../board';
import { inField, savedState } from '../save/save';
import { eitherAction } from './chain-action';
import type { Chain, ChainState } from './chain-state';
import { eitherVisibility } from './chain-visibility';

/**
 * A board that leads to another: it ends with a result, and has an outcome only if too many resign.
 *
 * @category Boards
 */
export interface Opening<G extends Game, Chosen> extends Board<G> {
  /** The word that its views hold as `stage`. No later board's view may hold the same. */
  readonly stage: string;
  /** What it came to, once nobody is left to act. */
  readonly result: (state: G['state']) => O.Option<Chosen>;
  /** The seats that resigned. They are taken out of the next board as it begins. */
  readonly resigned: (state: G['state']) => ReadonlyArray<Seat>;
}

const savedChain = struct({ dice: diceCodec, first: t.unknown, next: t.unknown });

/** Plays an action on a board, if it is one of that board's. */
const offer = <G extends Game>(
  board: Board<G>,
  state: G['state'],
  seat: Seat,
  input: unknown,
): Result<Transition<G>> => {
  const action = board.action.validate(input, []);
  return isLeft(action)
    ? refuse('wrong-stage', 'That cannot be done at this stage of the game.')
    : board.act(state, seat, action.right);
};

const withoutSeat = <G extends Game>(board: Board<G>, before: Transition<G>, seat: Seat): Transition<G> => {
  if (O.isSome(board.outcome(before.state))) return before;

  const { state, events } = board.resign(before.state, seat);
  return { state, events: [...before.events, ...events] };
};

/**
 * One board after another. When the first has its result, `handOver` makes the next board's configuration from
 * it. The next may be a chain itself. The two may not share a type of event.
 *
 * @example
 * ```ts
 * const board = chain(
 *   draft((config: Config) => ({ size: 3, candidates: config.candidates, setting: null })),
 *   (config, picks) => ({ arena: config.arena, teams: picks }),
 *   duel,
 * );
 * ```
 * @category Boards
 */
export const chain = <First extends Game, Chosen, Next extends Game>(
  first: Opening<First, Chosen>,
  handOver: (config: NoInfer<First>['config'], result: NoInfer<Chosen>) => NoInfer<Next>['config'],
  next: Board<Next>,
): Board<Chain<First, Next>> => {
  type State = ChainState<First, Next>;
  type Both = Chain<First, Next>;

  const afterFirst = (before: Pick<State, 'config' | 'dice'>, step: Transition<First>): Transition<Both> => {
    const state = { config: before.config, dice: before.dice, first: step.state, next: null };
    const result = first.result(step.state);
    if (O.isNone(result)) return { state, events: step.events };

    let begun = next.setup(handOver(state.config, result.value), state.dice);
    for (const seat of first.resigned(step.state)) begun = withoutSeat(next, begun, seat);
    return { state: { ...state, next: begun.state }, events: [...step.events, ...begun.events] };
  };

  const afterNext = (before: State, step: Transition<Next>): Transition<Both> => ({
    state: { ...before, next: step.state },
    events: step.events,
  });

  const act = (state: State, seat: Seat, action: unknown): Result<Transition<Both>> => {
    if (state.next === null) {
      const step = offer(first, state.first, seat, action);
      return isLeft(step) ? step : E.right(afterFirst(state, step.right));
    }
    const step = offer(next, state.next, seat, action);
    return isLeft(step) ? step : E.right(afterNext(state, step.right));
  };

  const load = (input: unknown, config: First['config']): Checked<State> => {
    const saved = decode(savedChain, input);
    if (isLeft(saved)) return saved;

    const opening = inField('first', first.load(saved.right.first, config));
    if (isLeft(opening)) return opening;

    const state = { config, dice: saved.right.dice, first: opening.right, next: null };
    const result = first.result(state.first);
    if (O.isNone(result))
      return saved.right.next === null ? E.right(state) : reject('next', `the ${first.stage} has not ended.`);

    const rest = inField(
      'next',
      next.load(saved.right.next, handOver(config, result.value), saved.right.dice),
    );
    return isLeft(rest) ? rest : E.right({ ...state, next: rest.right });
  };

  return {
    setup: (config, dice) =>
      afterFirst({ config, dice: seedDice(dice.join(), 'next') }, first.setup(config, dice)),
    toAct: (state) => (state.next === null ? first.toAct(state.first) : next.toAct(state.next)),
    action: eitherAction(first.action, next.action),
    act,
    resign: (state, seat) =>
      state.next === null
        ? afterFirst(state, first.resign(state.first, seat))
        : afterNext(state, next.resign(state.next, seat)),
    view: (state, viewer) =>
      state.next === null ? first.view(state.first, viewer) : next.view(state.next, viewer),
    legal: (view) => (isRecord(view) && view.stage === first.stage ? first.legal(view) : next.legal(view)),
    sight: eitherVisibility(first.sight, next.sight),
    outcome: (state) => (state.next === null ? first.outcome(state.first) : next.outcome(state.next)),
    undoable: (before, after, seat) => {
      if (after.next === null) return first.undoable?.(before.first, after.first, seat) ?? false;
      return before.next !== null && (next.undoable?.(before.next, after.next, seat) ?? false);
    },
    save: (state) => ({
      dice: state.dice,
      first: savedState(first, state.first),
      next: state.next === null ? null : savedState(next, state.next),
    }),
    load,
  };
};
