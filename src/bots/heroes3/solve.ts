import { type Engine, type Game, orThrow, seedDice, type Table } from '../..';
import type { AnyAdventure } from '../../analysis/ruleset';
import { advice } from '../../codec/spelling';
import type { AdventureGame, AdventureState } from '../../map';
import { createEngine } from '../../table/engine';
import type { Ruleset } from '../../table/ruleset';
import type { Command } from '../../table/save/record';
import { search } from '../planner/search';
import { type Simulator, simulatorOf, type Step } from '../planner/simulator';
import { planningBot } from './bot';
import { isOnClassic, planningFor } from './planning';

/**
 * What {@link solve} is asked.
 *
 * @category Solving
 */
export interface SolveOptions {
  /** Who is to win. By default the first human player, or else the first player. */
  readonly seat?: string;
  /** The budget. A node is about the work of one action. By default 20,000. */
  readonly nodes?: number;
  /** The last day on which a win counts. By default 365. */
  readonly maxDays?: number;
  /** Is told now and then how many nodes are spent. */
  readonly onProgress?: (spent: number, budget: number) => void;
}

/**
 * What {@link solve} found.
 *
 * @category Solving
 */
export interface Solution<G extends Game = AdventureGame> {
  /** Who was to win. */
  readonly seat: string;
  /** Whether a win was found. If not, there may still be one. */
  readonly won: boolean;
  /** The day of the win, or `null`. */
  readonly days: number | null;
  /** Whether it gave up because the budget ran out, and not for want of anything new to try. */
  readonly exhausted: boolean;
  /** How many nodes it spent. */
  readonly nodes: number;
  /** Every seat's actions up to the win. Empty if there is none. */
  readonly commands: ReadonlyArray<Command<G>>;
  /** The table after them. */
  readonly table: Table<G>;
}

/** The search's share of the budget, where the bot can play with the rest. */
const SEARCH_SHARE = 0.6;
/** What one decision of the bot is charged. */
const NODES_PER_DECISION = 4;

/** A long game has too many steps for the search, so the bot plays it. */
const playedOut = (
  simulator: Simulator,
  start: AdventureState,
  goesOn: (state: AdventureState) => boolean,
): ReadonlyArray<Step> | undefined => {
  const bot = planningBot(simulator.rules, 'normal');
  const steps: Step[] = [];
  let [state, memory] = [start, { dice: seedDice(0, 'solve') }];
  while (!simulator.isOver(state) && goesOn(state)) {
    const decision = bot(simulator.chart(state).view, memory);
    const step: Step = { type: 'act', action: decision.action };
    simulator.charge(NODES_PER_DECISION);
    steps.push(step);
    [state, memory] = [simulator.play(state, step), decision.memory];
  }
  return simulator.hasWon(state) ? steps : undefined;
};

const solution = (ruleset: AnyAdventure, first: Table<AdventureGame>, options: SolveOptions): Solution => {
  const planning = planningFor(ruleset);
  const { players } = first.state;
  const names = players.map(({ name }) => name);
  const { nodes = 20_000, maxDays = 365, onProgress } = options;
  const { seat = (players.find(({ human }) => human) ?? players[0])?.name ?? '' } = options;
  if (!names.includes(seat))
    throw new Error(`The map has no player ${JSON.stringify(seat)}.${advice(seat, names)}`);

  const simulator = simulatorOf({ ...planning, seat });
  const hasBudget = (): boolean => {
    onProgress?.(Math.min(nodes, simulator.spent()), nodes);
    return simulator.spent() < nodes;
  };
  const start = simulator.settle(first.state);
  const hasBot = isOnClassic(ruleset);
  const limits = { nodes: hasBot ? nodes * SEARCH_SHARE : nodes, lastDay: maxDays, onProgress: hasBudget };
  const found = search(simulator, start, limits);
  const steps =
    found.win ??
    (hasBot ? playedOut(simulator, start, ({ day }) => day <= maxDays && hasBudget()) : undefined);
  const spent = simulator.spent();
  if (steps === undefined) {
    const exhausted = found.exhausted || spent >= nodes;
    return { seat, won: false, days: null, exhausted, nodes: spent, commands: [], table: first };
  }

  const commands: Array<Command<AdventureGame> & { readonly seat: string }> = [];
  const record: Parameters<Simulator['settle']>[1] = (_, actor, action) =>
    commands.push({ seat: actor, action });
  steps.reduce((state, step) => simulator.play(state, step, record), simulator.settle(first.state, record));
  const engine: Engine<AdventureGame> = createEngine(planning.rules);
  const table = commands.reduce(
    (last, move) => orThrow(engine.act(last, move.seat, move.action)).table,
    first,
  );
  return { seat, won: true, days: table.state.day, exhausted: false, nodes: spent, commands, table };
};

/**
 * Searches for a way for one seat to win a table of any adventure rules. It knows all that is hidden and every roll of
 * the dice. The other seats pass, and fight only when they are attacked. The same table always gives the same answer.
 * It throws if there is no such seat.
 *
 * @example
 * ```ts
 * const { won, commands, table } = solve(heroes3, first, { seat: 'red' });
 * if (won) writeFileSync('win.json', engine.record(first, commands, table));
 * ```
 * @category Solving
 */
export const solve = <G extends Game>(
  rules: AnyAdventure & Ruleset<G>,
  table: Table<G>,
  options: SolveOptions = {},
): Solution<G> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The table and the actions are those of the rules that it is given.
  solution(rules, table as never, options) as never;
