import { named } from '../../base/json';
import type { Mutable } from '../../base/mutable';
import { quote } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import type { Status } from '../../rules/status';
import { emit } from '../effects/play';
import type { BattleRules, Play } from '../rules';
import { opponent } from '../state/army';
import type { Battle } from '../state/battle';
import { copyOf, replace } from '../state/mutable';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { givesAura, refreshAuras } from './auras';

/** What is wrong with a status that neither has a rule nor says what it does. */
export const statusComplaint = (rules: BattleRules, { name, modifiers }: Status): string | null => {
  const known = rules.parts?.statuses ?? {};
  return modifiers || named(known, name)
    ? null
    : `unknown status ${quote(name)}.${advice(name, Object.keys(known))}`;
};

/** A stack with these statuses, under the commander that they give it. */
export const bearing = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
  statuses: ReadonlyArray<Status>,
): Mutable<Stack> => {
  const changed = copyOf(stack);
  changed.statuses = statuses.length > 0 ? statuses : undefined;
  const isTurned = statuses.length > 0 && statsOf(rules, battle, changed).turncoat;
  if (isTurned || changed.commander) changed.commander = isTurned ? opponent(stack.side) : undefined;
  // A second copy leaves out what is no longer there.
  return changed.statuses && !stack.commander ? changed : copyOf(changed);
};

/** Removes some statuses of a stack as it now is, perhaps adds one, and tells of both. A creature stays hurt, or unhurt. */
export const changeStatuses = (
  play: Play,
  stack: Stack,
  drops: (status: Status) => boolean,
  added?: Status,
): void => {
  const { rules, battle } = play;
  const { id } = stack;
  const kept: Status[] = [];
  const dropped: Status[] = [];
  for (const status of stack.statuses ?? []) (drops(status) ? dropped : kept).push(status);
  if (added) kept.push(added);
  else if (dropped.length === 0) return;

  const isUnhurt = stack.health === statsOf(rules, battle, stack).health;
  const changed = bearing(rules, battle, stack, kept);
  const { health } = statsOf(rules, battle, changed);
  changed.health = isUnhurt ? health : Math.min(Math.max(1, health - 1), stack.health);
  replace(battle, changed);
  if ((added && givesAura(rules, added)) || dropped.some((status) => givesAura(rules, status)))
    refreshAuras(rules, battle);

  for (const status of dropped)
    if (status.name !== added?.name) emit(play, { type: 'status-removed', stack: id, status });
  if (added) emit(play, { type: 'status-added', stack: id, status: added });
};

/** Lays a status on a stack, in place of one of its name and of those that it cancels. */
export const addStatus = (play: Play, stack: Stack, status: Status): void => {
  const complaint = statusComplaint(play.rules, status);
  if (complaint !== null) throw new Error(`An effect adds an ${complaint}`);

  const cancels = named(play.rules.parts?.statuses ?? {}, status.name)?.cancels ?? [];
  changeStatuses(play, stack, ({ name }) => name === status.name || cancels.includes(name), status);
};
