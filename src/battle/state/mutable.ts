import type { Battle } from './battle';
import type { Stack } from './stack';

// Both copies are written out in full, so that all share one shape. With spreads an action takes twice as long.

type Mutable<A> = { -readonly [Key in keyof A]: A[Key] };

/** A battle that one call has copied for itself, and may change. The stacks in it are still shared. */
export interface Draft extends Mutable<Battle> {
  stacks: Stack[];
}

/** A copy of a battle that is free to change. */
export const draftOf = (battle: Battle): Draft => ({
  config: battle.config,
  tiles: battle.tiles,
  stacks: battle.stacks.slice(),
  round: battle.round,
  active: battle.active,
  fewest: battle.fewest,
  quietRounds: battle.quietRounds,
  result: battle.result,
});

/** A copy of a stack that is free to change. */
export const copyOf = (stack: Stack): Mutable<Stack> => ({
  id: stack.id,
  side: stack.side,
  slot: stack.slot,
  creature: stack.creature,
  count: stack.count,
  health: stack.health,
  at: stack.at,
  shots: stack.shots,
  retaliated: stack.retaliated,
  waited: stack.waited,
  rallied: stack.rallied,
  done: stack.done,
  defending: stack.defending,
  charms: stack.charms,
});

/** Replaces a stack in a draft with a copy of itself as it now is, and gives the copy to be changed. */
export const edit = (draft: Draft, stack: Stack): Mutable<Stack> => {
  const at = stack.slot + (stack.side === 'attacker' ? 0 : draft.config.attacker.army.length);
  const copy = copyOf(draft.stacks[at] ?? stack);
  draft.stacks[at] = copy;
  return copy;
};
