import { codec as c, memo } from '../../..';
import { boat, contentOf, strengthOf } from '../../../classic';
import type { GameObject } from '../../../conditions';
import {
  armyOf,
  defineKind,
  draw,
  goOn,
  type Kind,
  type MapQuery,
  type Seen,
  objectsAt,
  objectsIn,
  sendTo,
  setArmy,
  statIn,
  type World,
} from '../../../map';

/**
 * One cell of a whirlpool.
 *
 * @category Kinds
 */
export interface WhirlpoolProps {
  /** Names the whirlpool that it is a cell of. A cell with none is a whirlpool by itself. */
  readonly pool?: string;
}

/** The weakest stack loses half, but never the army's last creature. */
const drown = (world: World, sailor: GameObject): World => {
  const army = armyOf(world, sailor);
  const strengths = army.map((troop) => strengthOf(contentOf(world), [troop]));
  const slot = strengths.indexOf(Math.min(...strengths));
  const weakest = army[slot];
  if (weakest === undefined || (army.length === 1 && weakest.count === 1)) return world;
  if (statIn(world, sailor, 'whirlpool-safe') > 0) return world;

  const lost = Math.max(1, Math.floor(weakest.count / 2));
  return setArmy(world, sailor, army.with(slot, { ...weakest, count: weakest.count - lost }));
};

const poolOf = ({ id, props }: { readonly id: string; readonly props: WhirlpoolProps }): string =>
  props.pool ?? id;

// A route search asks each whirlpool for its exits.
const whirlpoolsIn = memo((chart: MapQuery): ReadonlyArray<Seen<WhirlpoolProps>> =>
  chart.select({ kind: whirlpool.name }).filter((other) => whirlpool.isSeen(other)),
);

/** Takes its toll of a boat, and sends it to a free cell of another whirlpool if there is one. */
export const whirlpool: Kind<'whirlpool', WhirlpoolProps, WhirlpoolProps> = defineKind({
  name: 'whirlpool',
  props: { pool: c.optional(c.text) },
  show: (props) => props,
  exits: (host, chart) =>
    whirlpoolsIn(chart).flatMap((other) => (poolOf(other) !== poolOf(host) && other.at) || []),
  visit: (world, host, visitor) => {
    const cells = objectsIn(world, { kind: whirlpool.name })
      .filter((other) => whirlpool.is(other))
      .filter((other) => poolOf(other) !== poolOf(host))
      .filter(({ at }) => !objectsAt(world, at).some((other) => boat.is(other)));
    const [exit, rolled] = draw(world, (roll) => {
      const pool = roll.pick([...new Set(cells.map(poolOf))]);
      return roll.pick(cells.filter((cell) => poolOf(cell) === pool));
    });
    return exit?.at ? sendTo(drown(rolled, visitor), exit.at) : goOn(drown(world, visitor));
  },
});
