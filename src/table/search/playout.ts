import type { Roller } from '../../base/dice';
import { isLeft } from '../../base/problem';
import type { Board, Game, Outcome, Seat } from '../board';
import { type Edge, type Node, nodeOf, select, type Tally } from './tree';

/** What the playouts of one decision share. */
export interface Search<G extends Game> {
  readonly board: Board<G>;
  readonly roll: Roller;
  /** The seat that decides. */
  readonly seat: Seat;
  readonly root: Node<G['action']>;
  readonly depth: number;
  readonly evaluate: (state: G['state'], seat: Seat) => number;
  /** The root of each other seat's tree. */
  readonly rivals: Map<Seat, Branch<G>>;
  /** The other seats' results by seat and spectator's view, and then by action. */
  readonly pooled: Map<string, Map<string, Tally>>;
}

type Branch<G extends Game> = Pick<Edge<G['action']>, 'children'>;

/** A seat's way through its own tree in one playout. */
interface Descent<G extends Game> {
  /** Where it stands, or `null` once it has added a node. From then on it plays at random. */
  branch: Branch<G> | null;
  /** What its reward will be added to. */
  readonly tallies: Tally[];
}

export const DRAW = 0.5;

/** Each action moves a reward this much nearer to a draw, so a bot hurries a win and puts off a loss. */
const DISCOUNT = 0.999;

const rewardIn = ({ winners, losers }: Outcome, seat: Seat): number =>
  winners.includes(seat) ? 1 : winners.length > 0 || losers.includes(seat) ? 0 : DRAW;

const obtain = <K, V>(map: Map<K, V>, key: K, make: () => V): V => {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
};

/**
 * A rival's choice at a new node. A rival with many possible secrets seldom has the same view twice, and would
 * never learn. So it goes by its results in all the states that look like this one to a spectator.
 */
const pooledChoice = <G extends Game>(
  { board, roll, pooled }: Search<G>,
  state: G['state'],
  seat: Seat,
  node: Node<G['action']>,
  descent: Descent<G>,
): Edge<G['action']> | undefined => {
  const pool = obtain(
    pooled,
    JSON.stringify([seat, board.view(state, null)]),
    () => new Map<string, Tally>(),
  );
  const tallies = node.map(({ action }) =>
    obtain(pool, JSON.stringify(action), () => ({ visits: 0, reward: 0 })),
  );
  const tally = select(tallies, roll);
  if (tally === undefined) return undefined;

  descent.tallies.push(tally);
  return node[tallies.indexOf(tally)];
};

/** A seat's action. Its node is found by its own view, so it cannot answer a secret or a simultaneous choice. */
const choose = <G extends Game>(
  search: Search<G>,
  state: G['state'],
  seat: Seat,
  descent: Descent<G>,
): G['action'] | undefined => {
  const { board, roll } = search;
  const view = board.view(state, seat);
  if (descent.branch === null) return roll.pick(board.legal(view));

  const children = (descent.branch.children ??= new Map<string, Node<G['action']>>());
  const key = JSON.stringify(view);
  const known = children.get(key);
  const node = known ?? nodeOf(board.legal(view));
  if (!known) children.set(key, node);

  const edge =
    known || seat === search.seat ? select(node, roll) : pooledChoice(search, state, seat, node, descent);
  if (edge === undefined) return undefined;

  descent.tallies.push(edge);
  descent.branch = known ? edge : null;
  return edge.action;
};

const after = <G extends Game>(
  board: Board<G>,
  state: G['state'],
  seat: Seat,
  action: G['action'] | undefined,
): G['state'] => {
  if (action === undefined)
    throw new Error(`In a sampled game, ${JSON.stringify(seat)} is to act but has no legal action.`);

  const step = board.act(state, seat, action);
  if (!isLeft(step)) return step.right.state;

  const { code, message } = step.left;
  const text = `In a sampled game, the legal action ${JSON.stringify(action)} of ${JSON.stringify(seat)} was refused.`;
  throw new Error(`${text} ${code}: ${message}`, { cause: step.left });
};

/** Plays a sampled state out, adds at most one node to each seat's tree, and credits each seat with its own result. */
export const playOut = <G extends Game>(search: Search<G>, sampled: G['state']): void => {
  const { board, roll } = search;
  const first = select(search.root, roll);
  if (first === undefined) return;

  const descents = new Map<Seat, Descent<G>>([[search.seat, { branch: first, tallies: [first] }]]);
  let state = after(board, sampled, search.seat, first.action);
  let weight = 1;
  for (let actions = 1; actions < search.depth; actions++) {
    const seat = roll.pick(board.toAct(state));
    if (seat === undefined) break;

    let descent = descents.get(seat);
    if (!descent)
      descents.set(seat, (descent = { branch: obtain(search.rivals, seat, () => ({})), tallies: [] }));
    state = after(board, state, seat, choose(search, state, seat, descent));
    weight *= DISCOUNT;
  }

  const outcome = board.outcome(state);
  for (const [seat, { tallies }] of descents) {
    const reward = outcome._tag === 'Some' ? rewardIn(outcome.value, seat) : search.evaluate(state, seat);
    if (!(reward >= 0 && reward <= 1))
      throw new RangeError(`\`evaluate\` must give 0 to 1, but gave ${reward}.`);

    for (const tally of tallies) {
      tally.visits++;
      tally.reward += DRAW + (reward - DRAW) * weight;
    }
  }
};
