import type { Roller } from '../../..';
import { contentOf, entry, reinforced, type TownProps } from '../../../classic';
import type { GameObject } from '../../../conditions';
import { draw, setArmy, update, weekOf, type World } from '../../../map';
import { standingIn } from '../buildings/table';

/** From the first tier. */
const GARRISON = [
  { percent: 33, fewest: 8, most: 15 },
  { percent: 33, fewest: 5, most: 7 },
  { percent: 20, fewest: 3, most: 5 },
  { percent: 13, fewest: 1, most: 3 },
];

/** The highest sum of three draws that gives each tier but the last. */
const TIER_BOUNDS = [2, 5, 9, 14, 18, 21];

/** The troops of a neutral town whose scenario gives it none. */
export const drawGarrison = (
  roll: Roller,
): ReadonlyArray<{ readonly tier: number; readonly count: number }> =>
  GARRISON.flatMap(({ percent, fewest, most }, below) =>
    roll.chance(percent, 100) ? [{ tier: below + 1, count: roll.between(fewest, most) }] : [],
  );

/** A week may add one growth of a tier to a neutral town's troops. Later weeks draw higher tiers. */
export const reinforce = (start: World, post: GameObject<TownProps>): World => {
  const content = contentOf(start);
  const { faction, army, stock } = post.props;
  const isWalled = standingIn(start, post.props).some(({ fortifies }) => fortifies);
  const reach = Math.min(weekOf(content, start.day), 9);
  const [drawn, world] = draw(start, (roll) => {
    if (!roll.chance(isWalled ? 80 : 40, 100)) return undefined;

    const sum = roll.between(0, reach) + roll.between(0, reach) + roll.between(0, reach);
    return { below: TIER_BOUNDS.filter((bound) => sum > bound).length, isUpgraded: roll.chance(5, 100) };
  });
  const [base, better = base] = (drawn && entry(content.factions, faction).tiers[drawn.below]) ?? [];
  if (drawn === undefined || base === undefined || better === undefined) return world;

  const creature = drawn.isUpgraded || army.some((troop) => troop.creature === better) ? better : base;
  const count = entry(content.creatures, base).growth;
  const left = stock.map((waiting, below) =>
    below === drawn.below ? Math.max(0, waiting - count) : waiting,
  );
  return setArmy(
    update(world, post, { stock: left }),
    post,
    reinforced(content, army, [{ creature, count }]).army,
  );
};
