import type { AdventureState } from '../../map';
import type { Id } from '../../tile';
import { moversOf } from './amounts';
import { pricing } from './appraisal';
import { type Script, scriptOf } from './script';
import { type Node, search } from './search';
import type { Simulator, Step } from './simulator';

/** How many days ahead a bot looks. */
const HORIZON = 56;
/** A detour is so many steps and days at most, and is looked for with so many nodes. */
const DETOUR = { steps: 3, days: 1, nodes: 150 };
/** How many detours are tried, and the least that one must gain, in gold. */
const DETOURS_TRIED = 3;
const LEAST_GAIN = 100;
/** The share of its nodes that a search gets while there are visits to make, since each may change the picture. */
const WITH_SECRETS = 0.4;
/** The share that goes first to a search for a win with no fight against unknown troops. */
const CAREFUL = 0.4;
/** What a point of progress is worth in gold. */
const PROGRESS = 10_000;

/** The nodes that gain something by a measure, the most for each step first. */
const gainers = (reached: ReadonlyArray<Node>, measure: (node: Node) => number): Node[] => {
  const [root] = reached;
  const start = root ? measure(root) : 0;
  return reached
    .map((node) => ({ node, gain: measure(node) - start }))
    .filter(({ node, gain }) => gain >= LEAST_GAIN && node.steps.at(-1)?.type !== 'wait')
    .sort((a, b) => b.gain / (1 + b.node.steps.length) - a.gain / (1 + a.node.steps.length))
    .map(({ node }) => node);
};

/**
 * A sample holds no ambush, so its shortest win may walk into one unprepared. This puts first a short detour that
 * strengthens the best mover or looks into a secret, if a win is still found after it.
 */
const prepared = (
  simulator: Simulator,
  careful: Simulator,
  root: AdventureState,
  win: Script,
  nodes: number,
): Script => {
  if (!win.cues.some(({ action }) => action.type === 'move')) return win;

  const worthOf = pricing(simulator.adviser, simulator.chart(root));
  const strength = ({ state, promise }: Node): number => {
    const movers = moversOf(simulator.chart(state));
    return promise + Math.max(0, ...movers.map((mover) => worthOf([mover])));
  };
  const limits = {
    nodes: DETOUR.nodes,
    lastDay: root.day + DETOUR.days,
    mostSteps: DETOUR.steps,
    goesOn: true,
  };
  const isOnTheWay = ({ steps }: Node): boolean =>
    JSON.stringify(steps) === JSON.stringify(win.steps.slice(0, steps.length));
  for (const detour of gainers(search(careful, root, limits).reached, strength).slice(0, DETOURS_TRIED)) {
    if (isOnTheWay(detour)) return win;

    const rest = scriptOf(simulator, detour.state, win.steps).wins
      ? win.steps
      : search(simulator, detour.state, { nodes: nodes / DETOURS_TRIED, lastDay: root.day + HORIZON }).win;
    if (rest)
      return { ...scriptOf(simulator, root, [...detour.steps, ...rest]), review: detour.steps.length };
  }
  return win;
};

/**
 * A plan from a sampled state: a win if one is found, or else the best progress. `hint` is what is left of the last
 * plan, which is tried first. With no nodes, nothing else is. It fights the `unknown` only if no other win is found.
 */
export const plan = (
  simulator: Simulator,
  root: AdventureState,
  nodes: number,
  hint: ReadonlyArray<Step>,
  unknown: ReadonlySet<Id>,
): Script | undefined => {
  const old = scriptOf(simulator, root, hint);
  if (nodes === 0) return old.wins ? old : undefined;

  const careful = simulator.shunning(unknown);
  if (old.wins) return prepared(simulator, careful, root, old, nodes / 2);

  const lastDay = root.day + HORIZON;
  const safe = unknown.size > 0 ? search(careful, root, { nodes: nodes * CAREFUL, lastDay }).win : undefined;
  if (safe) return prepared(careful, careful, root, scriptOf(careful, root, safe), nodes / 2);

  const chart = simulator.chart(root);
  const [lead] = moversOf(chart);
  const hasSecrets = chart.view.objects.some(
    (host) => lead && simulator.adviser.visit(chart, lead, host)?.worth,
  );
  const { win, reached } = search(simulator, root, {
    nodes: hasSecrets ? nodes * WITH_SECRETS : nodes,
    lastDay,
  });
  if (win) return prepared(simulator, careful, root, scriptOf(simulator, root, win), nodes / 2);

  // One visit at a time, the soonest first, since the next plan will know what it gave.
  const [visit] = reached
    .filter(({ promise }) => promise > 0)
    .sort((a, b) => a.state.day - b.state.day || a.steps.length - b.steps.length);
  const best = visit ?? gainers(reached, ({ progress }) => progress * PROGRESS)[0];
  return best && { ...scriptOf(simulator, root, best.steps), explores: best.promise > 0 };
};
