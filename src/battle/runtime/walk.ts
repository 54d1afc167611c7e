import { type Position, samePosition } from '../../grid';
import { living } from '../effects/play';
import { cellsOf, fitting } from '../field/body';
import { ask, trapsHook } from '../packs/hooks';
import type { Play } from '../rules';
import type { Stack } from '../state/stack';
import { step } from '../turn/walk';
import { enter } from './placing';
import { settle } from './triggers';

/** Takes a stack along a path, with a pause at each trap. Tells whether it arrived with nothing to stop it. */
export const walkPastTraps = (play: Play, stack: Stack, path: ReadonlyArray<Position>): boolean => {
  const { rules, battle } = play;
  const traps = ask(trapsHook, [], { rules, battle, stack });
  const isTrap = (at: Position): boolean =>
    cellsOf(rules, battle, { ...stack, at }).some((cell) => traps.some((trap) => samePosition(trap, cell)));

  play.halted = false;
  const last = path.length - 1;
  for (let start = 0, index = traps.length > 0 ? 1 : last; index <= last; index++) {
    const at = path[index];
    if (at === undefined || (index < last && !isTrap(at))) continue;

    // What a trap set off may have blocked the rest of the way.
    const leg = path.slice(start, index + 1);
    if (start > 0 && !leg.every(fitting(rules, battle, living(play, stack.id) ?? stack))) return false;

    step(play, stack, leg, at);
    enter(play, stack.id, path[index - 1] ?? at);
    settle(play);
    if (isStopped(play, stack, at)) return false;
    start = index;
  }
  return true;
};

const isStopped = (play: Play, { id }: Stack, at: Position): boolean => {
  const stack = living(play, id);
  return (
    play.halted || play.battle.result !== null || !stack?.at || stack.done || !samePosition(stack.at, at)
  );
};
