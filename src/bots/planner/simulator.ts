import { type Bot, isLeft, seedDice } from '../..';
import type { BattleGame, BattleView } from '../../battle';
import { type Position, samePosition } from '../../grid';
import {
  type Adventure,
  type AdventureGame,
  type AdventureState,
  type MapQuery,
  objectIn,
  type RouteStep,
} from '../../map';
import { planAnyRoute } from '../../map/movement/route';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import type { Adviser } from './adviser';

export type Action = AdventureGame['action'];

/** A large step of a plan. Each ends with every battle fought out and the seat to act again, or the game over. */
export type Step =
  | { readonly type: 'go'; readonly mover: Id; readonly to: Position }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'wait'; readonly until: number };

/** Is told of each action, with the state in which it is taken. */
export type Recorder = (state: AdventureState, seat: Seat, action: Action) => void;

/** Whose plans are made, and with what. */
export interface Planning {
  readonly rules: Adventure;
  readonly seat: Seat;
  readonly adviser: Adviser;
  /** Plays both sides of every battle. */
  readonly fight: Bot<BattleGame>;
  /** Whether the seat goes on with a battle that has just begun. If not, the step is a dead end. By default it does. */
  readonly dares?: (battle: BattleView, seat: Seat) => boolean;
  /** Objects with which it never goes on with a battle. */
  readonly shuns?: ReadonlySet<Id>;
}

/** Plays one seat's large steps with the real rules. The other seats pass, and fight only when they are attacked. */
export interface Simulator extends Planning {
  readonly chart: (state: AdventureState) => MapQuery;
  /** Plays on until the seat has something to decide. */
  readonly settle: (state: AdventureState, record?: Recorder) => AdventureState;
  /** The state after a step, which is the same object if nothing could be done. */
  readonly play: (state: AdventureState, step: Step, record?: Recorder) => AdventureState;
  readonly hasWon: (state: AdventureState) => boolean;
  readonly isOver: (state: AdventureState) => boolean;
  /** The work done so far, in nodes. A node is one action, or a route search over some cells. */
  readonly spent: () => number;
  readonly charge: (nodes: number) => void;
  /** One that adds to the same count of nodes, and for which a battle with any of some objects is a dead end. */
  readonly shunning: (foes: ReadonlySet<Id>) => Simulator;
}

/** A battle that nobody can win is given up on after this many actions. */
const LONGEST_SETTLING = 2000;

const END_TURN = { type: 'end-turn' } as const;

export const simulatorOf = (planning: Planning, meter = { spent: 0 }): Simulator => {
  const { rules, seat, adviser, fight, dares, shuns } = planning;
  const { board } = rules;
  const memory = { dice: seedDice(0, 'planner') };

  const chart = (state: AdventureState, viewer = seat): MapQuery => rules.chart(board.view(state, viewer));
  const isOut = (state: AdventureState): boolean => state.outcome !== null || !objectIn(state, seat);
  const isOver = (state: AdventureState): boolean => isOut(state) || state.pending?.type === 'battle';

  const act = (state: AdventureState, actor: Seat, action: Action, record?: Recorder): AdventureState => {
    meter.spent++;
    const result = board.act(state, actor, action);
    if (isLeft(result)) return state;

    record?.(state, actor, action);
    return result.right.state;
  };

  /** What is done without a search: a battle, a prompt, another seat's turn. */
  const routineOf = (state: AdventureState, actor: Seat): Action | undefined => {
    if (state.pending === null && state.prompts.length === 0) return actor === seat ? undefined : END_TURN;

    const known = chart(state, actor);
    const { battle, question } = known.view;
    if (battle) return fight(battle, memory).action;

    const worths = question?.options.map((option) => adviser.option(known, option)) ?? [];
    // A visit's choice, and a prompt about which no pack has advice, are left to the search.
    const isAdvised = state.prompts.length > 0 && worths.some((worth) => worth !== undefined);
    if (actor === seat && !isAdvised) return undefined;

    const best = worths.map((worth = 0) => worth);
    return { type: 'choose', option: best.indexOf(Math.max(...best)) };
  };

  const settle: Simulator['settle'] = (start, record) => {
    let state = start;
    for (let count = 0; count < LONGEST_SETTLING && !isOut(state); count++) {
      const actors = board.toAct(state);
      const actor = actors.find((other) => other !== seat) ?? seat;
      const action = routineOf(state, actor);
      const next = action ? act(state, actor, action, record) : state;
      if (next === state) break;
      state = next;
    }
    return state;
  };

  const take = (state: AdventureState, action: Action, record?: Recorder): AdventureState => {
    const next = act(state, seat, action, record);
    if (next.pending?.type !== 'battle') return settle(next, record);

    const battle = dares && board.view(next, seat).battle;
    return shuns?.has(next.pending.defender) || (battle && !dares(battle, seat))
      ? next
      : settle(next, record);
  };

  const wait = (start: AdventureState, until: number, record?: Recorder): AdventureState => {
    let state = start;
    while (state.day < until && !isOver(state)) {
      const next = take(state, END_TURN, record);
      if (next === state) break;
      state = next;
    }
    return state;
  };

  /** Follows a route day by day, until it ends or something stops the mover. */
  const go = (start: AdventureState, hero: Id, to: Position, record?: Recorder): AdventureState => {
    const route = planAnyRoute(chart(start), hero, to);
    let state = start;
    let ahead: ReadonlyArray<RouteStep> = isLeft(route) ? [] : route.right.steps;
    for (let [first] = ahead; first; [first] = ahead) {
      const { day } = first;
      const cells = ahead.filter((step) => step.day === day).map(({ at }) => at);
      const end = cells.at(-1) ?? to;
      state = wait(state, day, record);
      if (isOver(state)) break;

      state = take(state, { type: 'move', hero, to: end, via: cells.slice(0, -1) }, record);
      const at = objectIn(state, hero)?.at;
      ahead = at && samePosition(at, end) && state.pending === null ? ahead.slice(cells.length) : [];
    }
    return state;
  };

  return {
    ...planning,
    chart: (state) => chart(state),
    settle,
    isOver,
    hasWon: ({ outcome }) => outcome?.winners.includes(seat) ?? false,
    spent: () => meter.spent,
    charge: (nodes) => {
      meter.spent += nodes;
    },
    shunning: (foes) => simulatorOf({ ...planning, shuns: foes }, meter),
    play: (state, step, record) => {
      if (step.type === 'go') return go(state, step.mover, step.to, record);
      return step.type === 'act' ? take(state, step.action, record) : wait(state, step.until, record);
    },
  };
};
