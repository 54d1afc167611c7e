import { type BattleContext, cellsAround, cellsOf, type Stack } from '../../../battle';
import * as G from '../../../grid';
import { alive, isAmong } from '../hexes';
import { allObstacles } from './obstacles';
import type { Aim, Cast } from './state';
import { aimOf, aimRefusal, canAffect, isMeant, isSingle, radiiOf } from './targets';

// Where any cell would do, `legal` lists representative ones. `act` takes the others too.

/** One cell for each set of stacks that an area spell can reach. */
const centres = (context: BattleContext, cast: Cast): G.Position[] => {
  const { rules, battle } = context;
  const [least, radius] = radiiOf(cast);
  const { distance } = G.topology(battle.config.field.topology);
  const reached = new Map<number, { readonly at: G.Position; readonly ids: Set<string> }>();
  for (const stack of alive(battle).filter((one) => canAffect(context, cast, one)))
    for (const cell of cellsOf(rules, battle, stack))
      for (let y = cell.y - radius; y <= cell.y + radius; y++)
        for (let x = cell.x - radius; x <= cell.x + radius; x++) {
          const at = { x, y, z: 0 };
          const steps = distance(at, cell);
          if (steps < least || steps > radius || !G.has(battle.tiles, at)) continue;

          const key = 100 * y + x;
          reached.set(key, { at, ids: (reached.get(key)?.ids ?? new Set<string>()).add(stack.id) });
        }
  return [...new Map(Array.from(reached.values(), ({ at, ids }) => [[...ids].join(), at])).values()];
};

/** For each stack of the other side, one cell beside it that will do: the nearest to the caster's edge. */
const besideEnemies = (context: BattleContext, cast: Cast, aim: Aim): Aim[] => {
  const { rules, battle } = context;
  const east = cast.side === 'attacker' ? 1 : -1;
  return alive(battle)
    .filter(({ side }) => side !== cast.side)
    .flatMap(
      (stack) =>
        cellsAround(rules, battle, stack)
          .toSorted((a, b) => east * (a.x - b.x))
          .find((at) => aimRefusal(context, cast, { ...aim, at }) === null) ?? [],
    )
    .filter((at, index, all) => !isAmong(all.slice(0, index), at))
    .map((at) => ({ ...aim, at }));
};

const onStack = (context: BattleContext, cast: Cast, { id: target }: Stack): Aim[] => {
  const { type } = cast.spell.battle.effect;
  if (type === 'sacrifice') return alive(context.battle).map(({ id }) => ({ target, victim: id }));
  return type === 'teleport' ? besideEnemies(context, cast, { target }) : [{ target }];
};

/** The ways of aiming a cast that are worth listing. Some may yet be refused. */
export const aimsOf = (context: BattleContext, cast: Cast): Aim[] => {
  const { battle } = context;
  const aim = aimOf(cast);
  if (isSingle(aim))
    return battle.stacks
      .filter((stack) => isMeant(cast, stack) && canAffect(context, cast, stack))
      .flatMap((stack) => onStack(context, cast, stack));
  if (aim === 'area' || aim === 'ring') return centres(context, cast).map((at) => ({ at }));
  if (aim !== 'cell') return [{}];
  if (cast.spell.battle.effect.type !== 'clear') return besideEnemies(context, cast, {});

  const conjured = allObstacles(battle).map(({ at }) => at);
  return G.entries(battle.tiles)
    .filter(([at, tile]) => tile.obstacle || isAmong(conjured, at))
    .map(([at]) => ({ at }));
};
