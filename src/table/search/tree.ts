import type { Roller } from '../../base/dice';

/** How often an action was tried, and the sum of the rewards that followed. */
export interface Tally {
  visits: number;
  reward: number;
}

/** One action at a node. It is mutable, and lives no longer than one decision. */
export interface Edge<Action> extends Tally {
  readonly action: Action;
  /** The seat's next decisions, by the JSON of the view that it then had. */
  children?: Map<string, Node<Action>>;
}

/** An information set: a seat's decision after some views and actions of its own. It has an edge for each legal action. */
export type Node<Action> = ReadonlyArray<Edge<Action>>;

export const nodeOf = <Action>(actions: ReadonlyArray<Action>): Node<Action> =>
  actions.map((action) => ({ action, visits: 0, reward: 0, children: undefined }));

/** UCB1's constant, for rewards from 0 to 1. */
const EXPLORATION = 0.7;

/** The item with the highest score. Ties are drawn by lot, or two seats that choose at once would move in step. */
const highest = <A>(items: ReadonlyArray<A>, score: (item: A) => number, roll: Roller): A | undefined => {
  let best: A[] = [];
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) best = [item];
    else if (value === top) best.push(item);
    top = Math.max(top, value);
  }
  return roll.pick(best);
};

/** What to try next: something untried, or else what has the highest upper confidence bound (UCB1). */
export const select = <A extends Tally>(tallies: ReadonlyArray<A>, roll: Roller): A | undefined => {
  const log = Math.log(tallies.reduce((sum, { visits }) => sum + visits, 0));
  const bound = ({ visits, reward }: Tally): number =>
    visits === 0 ? Infinity : reward / visits + EXPLORATION * Math.sqrt(log / visits);
  return highest(tallies, bound, roll);
};

/** What to play: the edge that was tried most often, and among those the one with the best mean reward. */
export const mostVisited = <Action>(node: Node<Action>, roll: Roller): Edge<Action> | undefined =>
  highest(node, ({ visits, reward }) => visits + reward / (visits + 1), roll);
