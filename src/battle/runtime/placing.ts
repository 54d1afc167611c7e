import { named } from '../../base/json';
import { capped } from '../../base/limits';
import { quote } from '../../codec/codec';
import * as G from '../../grid';
import { emptyTile, leave, put } from '../../tile';
import type { EffectOf } from '../effects/effect';
import { emit, note, whole } from '../effects/play';
import { fitting, stageOf } from '../field/body';
import { layoutOf } from '../field/field';
import type { Play } from '../rules';
import { stackOf } from '../state/battle';
import { freshStack } from '../state/deploy';
import { type Draft, edit, replace, without } from '../state/mutable';
import type { Stack } from '../state/stack';
import { fitHealth, refreshAuras } from './auras';
import { addStatus } from './statuses';

/** Brings a new stack onto the field, if it fits. */
export const summon = (
  play: Play,
  { side, creature, at, statuses = [], ...effect }: EffectOf<'summon'>,
): void => {
  const { rules, battle } = play;
  const kind = effect.kind ?? named(battle.config.creatures, creature);
  if (kind === undefined)
    throw new Error(`An effect summons ${quote(creature)}, which the battle lacks. Give it a "kind".`);

  const count = capped(whole(effect.count));
  const slot = battle.stacks.filter((stack) => stack.side === side).length;
  const stack = freshStack(
    rules,
    battle.config,
    { side, slot, creature, summoned: { kind, count } },
    count,
    null,
  );
  if (count === 0 || !fitting(rules, battle, stack)(at)) return;

  battle.stacks.push(stack);
  put(stageOf(rules), battle, stack.id, at);
  emit(play, { type: 'summoned', stack: stack.id, creature, count, at });
  refreshAuras(rules, battle);
  fitHealth(rules, battle, { ...stack, at });
  for (const status of statuses) addStatus(play, stackOf(battle, stack.id) ?? stack, status);
};

/** Notes that a stack has come to a cell, whose ground may lower its health. */
export const enter = (play: Play, id: string, from: G.Position): void => {
  const stack = stackOf(play.battle, id);
  if (!stack?.at) return;

  if (id === play.battle.active) play.moved = true;
  fitHealth(play.rules, play.battle, stack);
  note(play, { type: 'entered', stack: id, from, at: stack.at });
};

/** Sets a stack down elsewhere, if it fits. */
export const move = (play: Play, stack: Stack, to: G.Position): void => {
  if (stack.at === null || !fitting(play.rules, play.battle, stack)(to)) return;

  put(stageOf(play.rules), play.battle, stack.id, to);
  emit(play, { type: 'moved', stack: stack.id, from: stack.at, to });
  enter(play, stack.id, stack.at);
};

/** Takes a stack or its corpse off the field. */
export const remove = (play: Play, stack: Stack): void => {
  if (stack.count === 0 && !stack.corpse) return;

  emit(play, { type: 'removed', stack: stack.id });
  if (stack.corpse) {
    replace(play.battle, without(stack, 'corpse'));
    return;
  }
  const gone = edit(play.battle, stack);
  gone.count = gone.health = 0;
  leave(stageOf(play.rules), play.battle, stack.id);
  play.pending.push({ type: 'died', stack: stack.id });
};

/** Changes the ground of a cell, and gives what it then is. It gives nothing if there is no such cell, or no room. */
export const changeCell = (
  battle: Draft,
  { at, ground }: Omit<EffectOf<'set-cell'>, 'type'>,
): EffectOf<'set-cell'>['ground'] => {
  const tile = G.get(battle.tiles, at);
  const first = G.get(layoutOf(battle.config.field).tiles, at);
  if (tile === undefined || first === undefined) return null;

  const { occupants, covered } = tile;
  const changed = ground ? emptyTile(ground.modifiers ?? [], ground) : first;
  if (changed.obstacle && occupants.length + covered > 0) return null;

  battle.tiles = G.set(battle.tiles, at, { ...changed, occupants, covered });
  const cells = (battle.cells ?? [])
    .filter((cell) => !G.samePosition(cell.at, at))
    .concat(ground ? { at, ground } : []);
  if (cells.length > 0) battle.cells = cells;
  else delete battle.cells;

  const { obstacle, movementCost, picture, properties } = changed;
  return ground ?? { obstacle, movementCost, picture, modifiers: properties };
};

/** Changes the ground of a cell, and tells of it. */
export const setCell = (play: Play, effect: EffectOf<'set-cell'>): void => {
  const ground = changeCell(play.battle, effect);
  if (ground === null) return;

  emit(play, { type: 'cell-changed', at: effect.at, ground });
  for (const stack of play.battle.stacks)
    if (stack.at && G.samePosition(stack.at, effect.at)) fitHealth(play.rules, play.battle, stack);
};
