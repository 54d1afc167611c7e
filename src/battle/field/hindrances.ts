import * as G from '../../grid';
import { ask, type Hindrances, hindrancesHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import type { Battle } from '../state/battle';
import type { Stack } from '../state/stack';
import { cellsOf, tailOf } from './body';
import { type Layout, layoutOf, numberOf, PLAIN_STEP } from './field';

const NONE: Hindrances = { barred: [], stops: [] };

/** What hinders a stack, as numbers of the cells of its head. The cells that it stands on never do. */
export const hindrancesOf = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
): Readonly<Record<keyof Hindrances, ReadonlyArray<number>>> | undefined => {
  const found = rules.parts ? ask(rules, battle, hindrancesHook, NONE, { stack }) : NONE;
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

/** The field's layout for a search, which must know of a changed cell that is cheaper than any at the start. */
export const searchLayout = ({ config, cells }: Battle): Layout => {
  const layout = layoutOf(config.field);
  const cheapestStep = cells?.reduce(
    (least, { ground }) => Math.min(least, ground.movementCost ?? PLAIN_STEP),
    Infinity,
  );
  return cheapestStep !== undefined && cheapestStep < layout.cheapestStep
    ? { ...layout, cheapestStep }
    : layout;
};
