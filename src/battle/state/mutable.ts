import type { Mutable } from '../../base/mutable';
import type { Battle } from './battle';
import type { Stack } from './stack';

// Both copies are written out in full, so that all share one shape. With spreads an action takes twice as long.

/** A battle that one call has copied for itself, and may change. The stacks in it are still shared. */
export interface Draft extends Mutable<Battle> {
  stacks: Stack[];
}

/** A copy of a battle that is free to change. */
export const draftOf = (battle: Battle): Draft => {
  const draft: Draft = {
    config: battle.config,
    tiles: battle.tiles,
    stacks: battle.stacks.slice(),
    round: battle.round,
    active: battle.active,
    fewest: battle.fewest,
    quietRounds: battle.quietRounds,
    result: battle.result,
  };
  if (battle.components) draft.components = battle.components;
  if (battle.auras) draft.auras = battle.auras;
  if (battle.cells) draft.cells = battle.cells;
  return draft;
};

/** A copy of a stack that is free to change. */
export const copyOf = (stack: Stack): Mutable<Stack> => {
  const copy: Mutable<Stack> = {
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
  };
  if (stack.statuses) copy.statuses = stack.statuses;
  if (stack.summoned) copy.summoned = stack.summoned;
  if (stack.corpse) copy.corpse = stack.corpse;
  if (stack.commander) copy.commander = stack.commander;
  return copy;
};

/** A copy of a stack without one of its optional fields. It is not deleted, since that would slow every later read. */
export const without = (stack: Stack, field: 'statuses' | 'corpse' | 'commander'): Stack => {
  const copy = copyOf(stack);
  copy[field] = undefined;
  return copyOf(copy);
};

const indexOf = (draft: Draft, { id, side, slot, summoned }: Stack): number =>
  summoned
    ? draft.stacks.findIndex((other) => other.id === id)
    : slot + (side === 'attacker' ? 0 : draft.config.attacker.army.length);

/** Puts a stack in the place of its former self. */
export const replace = (draft: Draft, stack: Stack): void => {
  draft.stacks[indexOf(draft, stack)] = stack;
};

/** Replaces a stack in a draft with a copy of itself as it now is, and gives the copy to be changed. */
export const edit = (draft: Draft, stack: Stack): Mutable<Stack> => {
  const at = indexOf(draft, stack);
  const copy = copyOf(draft.stacks[at] ?? stack);
  draft.stacks[at] = copy;
  return copy;
};
