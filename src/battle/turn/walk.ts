import { type Refusal, refusal } from '../../base/problem';
import type { Position } from '../../grid';
import { arrive } from '../../tile';
import { emit } from '../effects/play';
import { stageOf } from '../field/body';
import { pathOf } from '../field/movement';
import type { BattleRules, Play } from '../rules';
import type { Battle } from '../state/battle';
import type { Stack } from '../state/stack';

/** The way to a cell by what the stack's commander knows, or why there is none. */
export const wayTo = (
  rules: BattleRules,
  known: Battle,
  stack: Stack,
  to: Position,
): ReadonlyArray<Position> | Refusal => {
  const path = pathOf(rules, known, stack, to);
  const { id } = stack;
  if (path === null)
    return refusal(
      'out-of-reach',
      `${id} cannot reach ${to.x},${to.y}.`,
      { stack: id, x: to.x, y: to.y },
      'out-of-reach.cell',
    );
  return path.length > 1
    ? path
    : refusal('already-there', `${id} is already there.`, { stack: id }, 'already-there.stack');
};

/** Takes a stack along a way that is free, and tells of it. */
export const step = (play: Play, { id }: Stack, path: ReadonlyArray<Position>, to: Position): void => {
  const { tiles, piece, moved } = stageOf(play.rules);
  // The only stack on a cell that fits is the walker itself, so there is never a visit.
  arrive({ tiles, piece, moved, visit: (world) => ({ verdict: 'repel', world }) }, play.battle, id, to);
  emit(play, { type: 'walked', stack: id, path });
};

/** Takes a stack along a path to its end, and tells whether it arrived with nothing to stop it. */
export const walk = (play: Play, stack: Stack, path: ReadonlyArray<Position>, to: Position): boolean => {
  if (play.rules.runtime) return play.rules.runtime.walk(play, stack, path);

  step(play, stack, path, to);
  return true;
};
