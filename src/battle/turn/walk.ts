import { type Refusal, refusal } from '../../base/problem';
import { type Position, samePosition } from '../../grid';
import { arrive } from '../../tile';
import { enter } from '../effects/placing';
import { emit, living, type Play } from '../effects/play';
import { settle } from '../effects/triggers';
import { cellsOf, fitting, stageOf } from '../field/body';
import { pathOf } from '../field/movement';
import { ask, trapsHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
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
  return path.length > 1 ? path : refusal('already-there', `${id} is already there.`, { stack: id });
};

/** Takes a stack along a path, with a pause at each trap. Tells whether it arrived with nothing to stop it. */
export const walk = (play: Play, stack: Stack, path: ReadonlyArray<Position>): boolean => {
  const { rules, battle } = play;
  const { tiles, piece, moved } = stageOf(rules);
  const traps = ask(rules, battle, trapsHook, [], { stack });
  const isTrap = (at: Position): boolean =>
    traps.length > 0 &&
    cellsOf(rules, battle, { ...stack, at }).some((cell) => traps.some((trap) => samePosition(trap, cell)));

  play.halted = false;
  let start = 0;
  for (const [step, at] of path.entries()) {
    if (step === 0 || (step < path.length - 1 && !isTrap(at))) continue;

    // What a trap set off may have blocked the rest of the way.
    const leg = path.slice(start, step + 1);
    if (start > 0 && !leg.every(fitting(rules, battle, living(play, stack.id) ?? stack))) return false;

    // The only stack on a cell that fits is the walker itself, so there is never a visit.
    arrive({ tiles, piece, moved, visit: (world) => ({ verdict: 'repel', world }) }, battle, stack.id, at);
    emit(play, { type: 'walked', stack: stack.id, path: leg });
    enter(play, stack.id, path[step - 1] ?? at);
    settle(play);
    if (isStopped(play, stack, at)) return false;
    start = step;
  }
  return true;
};

const isStopped = (play: Play, { id }: Stack, at: Position): boolean => {
  const stack = living(play, id);
  return (
    play.halted || play.battle.result !== null || !stack?.at || stack.done || !samePosition(stack.at, at)
  );
};
