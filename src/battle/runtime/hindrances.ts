import * as G from '../../grid';
import { cellsOf, tailOf } from '../field/body';
import { layoutOf, numberOf } from '../field/field';
import { ask, type Hindrances, hindrancesHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import type { Battle } from '../state/battle';
import { commanderOf, type Stack } from '../state/stack';
import { viewOf } from './view';

const NONE: Hindrances = { barred: [], stops: [] };

/**
 * What hinders a stack, as numbers of the cells of its head. The cells that it stands on never do. Only what its commander
 * knows counts, so a stack that moves by itself does not walk round a hidden trap.
 */
export const hindrancesOf = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
): Readonly<Record<keyof Hindrances, ReadonlyArray<number>>> | undefined => {
  const side = commanderOf(stack);
  const known = 'side' in battle && battle.side === side ? battle : viewOf(rules, battle, side);
  const found = ask(hindrancesHook, NONE, { rules, battle: known, stack });
  if (found === NONE) return undefined;

  const layout = layoutOf(battle.config.field);
  const body = cellsOf(rules, battle, stack);
  const tail = tailOf(rules, battle, stack);
  const heads = (cells: ReadonlyArray<G.Position>): number[] =>
    cells
      .filter((at) => !body.some((part) => G.samePosition(part, at)))
      .flatMap((at) => (tail === 0 ? [at] : [at, { ...at, x: at.x - tail }]))
      .filter((at) => G.has(battle.tiles, at))
      .map((at) => numberOf(layout, at));
  return { barred: heads(found.barred), stops: heads(found.stops) };
};
