import { type ByName, codec, named, refusal } from '../..';
import {
  type Battle,
  type BattleActionType,
  type BattleComponent,
  type BattlePack,
  defineBattleAction,
  defineBattleComponent,
  opponent,
  type Side,
} from '../../battle';
import { lastingCount } from './magic/bodies';
import { heroStat, scaled } from './queries';
import { AFTERMATH_STATS } from './stats';

const MOST_DISCOUNT = 90;

/** The component of a side that may surrender: its player's gold, its creatures' prices, and what it has paid. */
export const purse: BattleComponent<{
  readonly gold: number;
  readonly prices: ByName<number>;
  readonly paid?: number;
}> = defineBattleComponent({
  name: 'purse',
  on: 'side',
  props: { gold: codec.amount, prices: codec.byName(codec.amount), paid: codec.optional(codec.amount) },
});

/**
 * The gold that a side would pay to surrender now, or `null` if it may not.
 *
 * @category Battle
 */
export const surrenderPrice = (battle: Battle, side: Side): number | null => {
  const prices = purse.get(battle, side)?.prices;
  if (!prices) return null;

  const worth = battle.stacks.reduce(
    (sum, stack) =>
      sum + (stack.side === side ? lastingCount(stack) * (named(prices, stack.creature) ?? 0) : 0),
    0,
  );
  return scaled(
    worth,
    100 - Math.min(MOST_DISCOUNT, heroStat(battle, side, 'surrender-discount-percent')),
    200,
  );
};

/**
 * Whether a side has ended a battle by surrender. Its result has `retreated` for that too.
 *
 * @category Battle
 */
export const hasSurrendered = (battle: Battle, side: Side): boolean =>
  purse.get(battle, side)?.paid !== undefined;

/**
 * What the pack `heroes3-surrender` adds to battles.
 *
 * @category Battle
 */
export interface SurrenderRules extends BattlePack {
  /** The side leaves the field with its army, and pays for that. */
  readonly actions: ReadonlyArray<BattleActionType<{ readonly type: 'surrender' }>>;
}

/** Surrender. */
export const surrenderRules = (): SurrenderRules => ({
  secretStats: AFTERMATH_STATS,
  components: [purse],
  actions: [
    defineBattleAction({
      type: 'surrender',
      fields: {},
      endsTurn: true,
      candidates: () => [{}],
      check: (_action, { battle, side }) => {
        const [price, gold] = [surrenderPrice(battle, side), purse.get(battle, side)?.gold ?? 0];
        if (price === null) return refusal('no-surrender', `The ${side} may not surrender.`, { side });
        return price > gold
          ? refusal(
              'cannot-afford',
              `A surrender costs ${price} gold, and there is only ${gold}.`,
              { price, shortfall: { gold: price - gold } },
              'cannot-afford.surrender',
            )
          : null;
      },
      effects: (_action, { battle, side }) => [
        purse.set(side, {
          gold: 0,
          prices: {},
          ...purse.get(battle, side),
          paid: surrenderPrice(battle, side) ?? 0,
        }),
        { type: 'end-battle', winner: opponent(side), retreated: true },
      ],
    }),
  ],
});
