import { codec, named, refusal } from '../../..';
import {
  type BattleActionType,
  type BattleContext,
  type BattleEffectType,
  commanderOf,
  defineBattleAction,
  defineBattleEffect,
  type PackEffect,
  type RollingContext,
  type Stack,
  statsOf,
} from '../../../battle';
import { lowest } from '../hexes';
import { stackStat } from '../queries';
import { MASTERIES } from '../spells/spell';
import { batter, PARTS, type SiegePart, standingParts, WALLS } from './state';

interface Row {
  readonly shots: number;
  /** The chances in a hundred of hitting what is aimed at. */
  readonly aim: Readonly<Record<'keep' | 'tower' | 'gate' | 'wall', number>>;
  /** The chances in a hundred of no damage, and of 2. Otherwise it is 1. */
  readonly damage: readonly [none: number, double: number];
}

const UNTRAINED: Row = { shots: 1, aim: { keep: 5, tower: 10, gate: 25, wall: 50 }, damage: [10, 30] };
const ROWS: ReadonlyArray<Row> = [
  UNTRAINED,
  { shots: 1, aim: { keep: 7, tower: 15, gate: 30, wall: 60 }, damage: [0, 50] },
  { shots: 2, aim: { keep: 7, tower: 15, gate: 30, wall: 60 }, damage: [0, 50] },
  { shots: 2, aim: { keep: 10, tower: 20, gate: 40, wall: 75 }, damage: [0, 100] },
];

const sortOf = (part: SiegePart): keyof Row['aim'] =>
  part === 'keep' || part === 'gate' ? part : named(WALLS, part) ? 'wall' : 'tower';

/** How a stack shoots at walls, if it can. */
const rowOf = (context: BattleContext, stack: Stack): Row | undefined => {
  const { abilities } = statsOf(context.rules, context.battle, stack).creature;
  const name = abilities.find((ability) => ability.startsWith('wall-shot:'))?.split(':')[1];
  if (name === undefined) return undefined;
  return (
    ROWS[
      name === 'ballistics' ? Math.min(3, stackStat(context, stack, 'catapult-row')) : MASTERIES.indexOf(name)
    ] ?? UNTRAINED
  );
};

const nearestTo = (
  { roll }: RollingContext,
  part: SiegePart,
  others: ReadonlyArray<SiegePart>,
): SiegePart | undefined =>
  roll.pick(lowest(others, (other) => Math.abs(PARTS.indexOf(other) - PARTS.indexOf(part))));

const shoot = (
  { part, row }: { readonly part: SiegePart; readonly row: Row },
  context: RollingContext,
): PackEffect[] => {
  const { battle, roll } = context;
  const standing = standingParts(battle);
  const aimed = nearestTo(context, part, standing);
  if (!aimed) return [];

  const strays = standing.filter((other) => other !== aimed && sortOf(other) === 'wall');
  const struck = roll.chance(row.aim[sortOf(aimed)], 100)
    ? aimed
    : (nearestTo(context, aimed, strays) ?? aimed);
  const [force, [none, double]] = [roll.between(1, 100), row.damage];
  return batter(battle, struck, force <= none ? 0 : force > 100 - double ? 2 : 1);
};

/** One shot at a part, or at the nearest that still stands. */
export const wallShot: BattleEffectType<{ readonly part: SiegePart; readonly row: Row }> = defineBattleEffect(
  'wall-shot',
  shoot,
);

/**
 * A catapult or a cyclops spends its turn shooting at the fortifications.
 *
 * @category Battle
 */
export interface BombardAction {
  /** Tells it from other actions. */
  readonly type: 'bombard';
  /** What it aims at. */
  readonly part: SiegePart;
}

/** The action `bombard`. */
export const bombardAction = (): BattleActionType<BombardAction> =>
  defineBattleAction({
    type: 'bombard',
    fields: { part: codec.oneOf(...PARTS) },
    endsTurn: true,
    candidates: ({ battle }) => standingParts(battle).map((part) => ({ part })),
    check: ({ part }, context) => {
      const { stack } = context;
      if (commanderOf(stack) !== 'attacker' || !rowOf(context, stack))
        return refusal('no-wall-shot', `${stack.id} cannot shoot at the walls.`, { stack: stack.id });
      return standingParts(context.battle).includes(part)
        ? null
        : refusal('no-such-part', `No ${part} is standing.`, { part });
    },
    effects: ({ part }, context) => {
      const row = rowOf(context, context.stack) ?? UNTRAINED;
      return Array.from({ length: row.shots }, () => wallShot.make({ part, row }));
    },
  });

/** What a catapult aims at by itself: a wall, or else the gate, or else a tower. */
export const ownAim = ({ battle, roll }: RollingContext): SiegePart | undefined =>
  roll.pick(lowest(standingParts(battle), (part) => ['wall', 'gate', 'keep', 'tower'].indexOf(sortOf(part))));
