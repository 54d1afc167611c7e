import type { AdventureState } from '../../map';
import { type Appraisal, appraising } from './appraisal';
import { type Novelty, noveltyJudge } from './novelty';
import type { Simulator, Step } from './simulator';
import { stepsFrom } from './steps';

/** A state that a search has reached. */
export interface Node extends Appraisal {
  readonly state: AdventureState;
  /** The steps that lead to it. */
  readonly steps: ReadonlyArray<Step>;
  readonly novelty: Novelty;
  /** It is the start, or has made progress or a promising visit with its last step. */
  readonly isAdvance: boolean;
}

/** How far a search may go. */
export interface Limits {
  /** It stops once it has spent so many. */
  readonly nodes: number;
  readonly lastDay: number;
  readonly mostSteps?: number;
  /** It passes over a win, to see what else can be reached. */
  readonly goesOn?: boolean;
  /** Is called after each state whose steps have been tried. */
  readonly onProgress?: () => void;
}

/** What a search came to. */
export interface Search {
  /** The steps of a win, if it found one. */
  readonly win?: ReadonlyArray<Step>;
  /** Whether the budget ran out with states still to try. */
  readonly exhausted: boolean;
  /** The states that it reached with the game still open, the first being where it started. */
  readonly reached: ReadonlyArray<Node>;
}

/** Below zero if the first node should be tried before the second. */
type Order = (a: Node, b: Node) => number;

const gainOf = ({ worth, promise }: Node): number => worth + promise;

const byWorth: Order = (a, b) => b.progress - a.progress || gainOf(b) - gainOf(a);
const byProgress: Order = (a, b) =>
  b.progress - a.progress || a.novelty - b.novelty || a.state.day - b.state.day || gainOf(b) - gainOf(a);
const byNovelty: Order = (a, b) => a.novelty - b.novelty || a.steps.length - b.steps.length || byWorth(a, b);

/** The search takes its next node by each of these in turn, so that no one of them can lead it astray for long. */
const ORDERS = [byProgress, byNovelty, byWorth];

/** How often in a row the search lets a step fail by chance. */
const MOST_RETRIES = 3;

/** A state with nothing new is kept after an answer, and after bad luck, since the same step may then do better. */
const isWorthRepeating = (simulator: Simulator, parent: Node, { state, steps }: Node): boolean => {
  if (simulator.chart(parent.state).view.choice) return true;

  const last = JSON.stringify(steps.at(-1));
  const tries = steps.filter((step) => JSON.stringify(step) === last).length;
  return state.dice !== parent.state.dice && state.day === parent.state.day && tries <= MOST_RETRIES;
};

const takeFirst = (open: Node[], order: Order): Node | undefined => {
  const first = open.reduce((best, node, index) => (order(node, open[best] ?? node) < 0 ? index : best), 0);
  return open.splice(first, 1)[0];
};

/**
 * Best-first width search for a win. A state is dropped unless it is novel or better than the one before it, so a
 * search that ends within its budget has not proved that there is no win.
 */
export const search = (simulator: Simulator, start: AdventureState, limits: Limits): Search => {
  const { nodes, lastDay, mostSteps = Infinity, goesOn = false, onProgress } = limits;
  const before = simulator.spent();
  const appraise = appraising(simulator, start);
  const judge = noveltyJudge();
  const nodeOf = (state: AdventureState, steps: ReadonlyArray<Step>, parent?: Node): Node => {
    const appraisal = appraise(state, parent && [parent.state, parent]);
    const isAdvance = !parent || appraisal.progress > parent.progress || appraisal.promise > parent.promise;
    return {
      ...appraisal,
      state,
      steps,
      isAdvance,
      novelty: judge(simulator.chart(state), appraisal.progress),
    };
  };
  if (simulator.isOver(start))
    return { ...(simulator.hasWon(start) && { win: [] }), exhausted: false, reached: [] };

  const root = nodeOf(start, []);
  const [reached, open] = [[root], [root]];
  for (let turn = 0; ; turn++) {
    const parent = takeFirst(open, ORDERS[turn % ORDERS.length] ?? byProgress);
    if (parent === undefined) return { exhausted: false, reached };

    for (const step of stepsFrom(simulator, parent.state, parent.isAdvance)) {
      if (simulator.spent() - before >= nodes) return { exhausted: true, reached };

      const state = simulator.play(parent.state, step);
      const steps = [...parent.steps, step];
      if (state === parent.state || state.day > lastDay) continue;
      if (simulator.hasWon(state) && !goesOn) return { win: steps, exhausted: false, reached };
      if (simulator.isOver(state)) continue;

      const node = nodeOf(state, steps, parent);
      if (node.novelty === 3 && !node.isAdvance && !isWorthRepeating(simulator, parent, node)) continue;

      reached.push(node);
      if (steps.length < mostSteps) open.push(node);
    }
    onProgress?.();
  }
};
