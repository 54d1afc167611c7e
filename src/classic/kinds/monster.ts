import { capped, rolling, seedDice } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies, type GameObject } from '../../conditions';
import {
  defineKind,
  type Effect,
  effectCodec,
  erase,
  fight,
  give,
  type Kind,
  repel,
  type SeenArmy,
  setArmy,
  update,
  type World,
} from '../../map';
import { headcount, strengthOf } from '../army';
import { type Content, contentOf } from '../content/content';

/**
 * A wandering monster.
 *
 * @category Kinds
 */
export interface MonsterProps {
  /** What it is. */
  readonly creature: string;
  /** How many. */
  readonly count: number;
  /** Whether it grows each week. */
  readonly grows: boolean;
  /** The part of a creature that its growth has left over, in thousandths. */
  readonly fraction: number;
  /** For whoever beats it. */
  readonly gives: ReadonlyArray<Effect>;
}

const armyIn = ({ creature, count }: MonsterProps): Army => (count > 0 ? [{ creature, count }] : []);

const grow = (world: World, beast: GameObject<MonsterProps>): World => {
  const { creature, count, fraction, grows } = beast.props;
  const { monsterGrowth, monsterLimit } = contentOf(world).settings;
  if (!grows || count >= monsterLimit) return world;

  const grown = Math.floor(((count * 1000 + fraction) * (100 + monsterGrowth)) / 100);
  const thousandths = Math.min(monsterLimit * 1000, grown);
  return setArmy(update(world, beast, { fraction: thousandths % 1000 }), beast, [
    { creature, count: Math.floor(thousandths / 1000) },
  ]);
};

/** A monster's stacks for a battle: the weaker its foe, the more of them. One place always tips that the same way. */
export const split = (content: Content, props: MonsterProps, foe: Army, place: string): Army => {
  const { monsterSplits, splitChance, armySlots } = content.settings;
  const [own, other] = [strengthOf(content, armyIn(props)), strengthOf(content, foe)];
  const usual = 2 + monsterSplits.filter((percent) => other * 100 < own * percent).length;
  const [whim] = rolling(seedDice(place, 'monster'), (roll) => roll.between(1, 100));
  const wanted = usual + Number(whim > 100 - splitChance) - Number(whim <= splitChance);

  const stacks = Math.min(wanted, armySlots, props.count);
  return Array.from({ length: stacks }, (_, slot) => ({
    creature: props.creature,
    count: Math.ceil((props.count - slot) / stacks),
  }));
};

/**
 * Fights whoever steps next to it.
 *
 * @category Kinds
 */
export const monster: Kind<'monster', MonsterProps, { readonly army: SeenArmy }> = defineKind({
  name: 'monster',
  props: {
    creature: c.reference('creature'),
    count: c.amount,
    grows: c.flag,
    fraction: c.integer(0, 999),
    gives: c.list(effectCodec),
  },
  guards: true,
  troops: { of: armyIn, with: (props, army) => ({ ...props, count: capped(headcount(army)) }) },
  show: (props, onlooker) => ({ army: onlooker.army(armyIn(props)) }),
  passage: () => 'beside',
  visit: (world, host, visitor) =>
    areAllies(world.players, host.owner, visitor.owner) ? repel(world) : fight(world, visitor, host),
  resume: (world, host, { id, owner, erased }) => {
    if (host.props.count > 0) return repel(world);

    const beaten = erase(world, host, owner);
    return repel(
      owner === null || erased ? beaten : give(beaten, host.props.gives, { player: owner, object: id }),
    );
  },
  newWeek: grow,
});
