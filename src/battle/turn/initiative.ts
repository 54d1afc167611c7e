import type { Id } from '../../tile';
import type { BattleRules } from '../rules';
import { opponent, type Side } from '../state/army';
import { type Battle, stackOf } from '../state/battle';
import { copyOf } from '../state/mutable';
import type { Stack } from '../state/stack';
import { statOf } from '../state/stat';
import { statsOf } from '../state/stats';

/**
 * A turn to come.
 *
 * @category Queries
 */
export interface Turn {
  /** Whose it is. */
  readonly stack: Id;
  /** The round that it falls in. */
  readonly round: number;
}

/** Those that have not waited go first, then those that waited on a second turn, then the other waiters. */
const phaseOf = ({ waited, rallied }: Stack): number => (!waited ? 0 : rallied ? 1 : 2);

/** The side that loses a tie after a stack's turn. */
const tieLoser = (rules: BattleRules, battle: Battle, stack: Stack | undefined): Side => {
  if (stack === undefined) return 'defender';
  return rules.parts && statOf(statsOf(rules, battle, stack), 'keeps-tie') > 0
    ? opponent(stack.side)
    : stack.side;
};

/** Which of some stacks acts next, given the stack that had the last turn. */
export const nextOf = (
  rules: BattleRules,
  battle: Battle,
  stacks: ReadonlyArray<Stack>,
  previous: Stack | undefined,
): Stack | undefined => {
  let best: Stack | undefined;
  let bestHaste = 0;
  for (const stack of stacks) {
    if (stack.done || stack.count === 0) continue;

    const { initiative, passive } = statsOf(rules, battle, stack);
    if (passive) continue;

    const haste = stack.waited ? -initiative : initiative;
    const lead = best === undefined ? 1 : phaseOf(best) - phaseOf(stack) || haste - bestHaste;
    // Stacks come in the order of their slots, so a tie within one side stays with the lowest.
    if (
      lead < 0 ||
      (lead === 0 && (best?.side === stack.side || stack.side === tieLoser(rules, battle, previous)))
    )
      continue;

    best = stack;
    bestHaste = haste;
  }
  return best;
};

/** A stack as a new round finds it, but for its statuses. */
export const refreshed = (stack: Stack): Stack => {
  if (stack.count === 0 && !stack.corpse) return stack;

  const fresh = copyOf(stack);
  fresh.retaliated = 0;
  fresh.waited = fresh.rallied = fresh.done = false;
  if (stack.charms.length > 0)
    fresh.charms = stack.charms
      .filter(({ rounds }) => rounds > 1)
      .map((charm) => ({ ...charm, rounds: charm.rounds - 1 }));
  return fresh;
};

/**
 * The coming turns, the present one first, to the end of this round or of a later one. It holds as long as
 * nobody waits, dies, changes speed or feels morale.
 *
 * @example
 * ```ts
 * turnOrder(rules, view, 2).map(({ stack }) => stack); // this round and the next: ['A1', 'D0', 'A1', 'D0']
 * ```
 * @category Queries
 */
export const turnOrder = (rules: BattleRules, battle: Battle, rounds = 1): ReadonlyArray<Turn> => {
  const turns: Turn[] = [];
  let { stacks, round } = battle;
  let next = round === 0 ? nextOf(rules, battle, stacks, undefined) : stackOf(battle, battle.active);
  round ||= 1;
  const end = round + rounds;
  while (next !== undefined && round < end) {
    const previous = next;
    turns.push({ stack: previous.id, round });
    stacks = stacks.map((stack) => (stack.id === previous.id ? { ...stack, done: true } : stack));
    next = nextOf(rules, battle, stacks, previous);
    if (next !== undefined) continue;

    round++;
    stacks = stacks.map((stack) => refreshed(rules.runtime?.aged(stack) ?? stack));
    next = nextOf(rules, battle, stacks, previous);
  }
  return turns;
};
