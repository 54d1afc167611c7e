import { type ByName, codec, named, refusal } from '../../..';
import {
  type AboutStack,
  type Battle,
  type BattleAction,
  type BattleActionType,
  type BattleComponent,
  type BattleContext,
  commanderOf,
  defineBattleAction,
  defineBattleComponent,
  type PackEffect,
  type RollingContext,
  type Side,
  SIDES,
  type Stack,
  statOf,
  statsOf,
} from '../../../battle';
import { entries, type Position } from '../../../grid';
import { alive, COLUMNS, hex, lowest } from '../hexes';
import { hasAbility, heroStat } from '../queries';
import { type BombardAction, ownAim } from './catapult';

/** The attacker's hex for each machine. The defender's is at the other end of that row. */
export const MACHINES: ByName<number> = {
  'ammo-cart': 18,
  ballista: 52,
  catapult: 120,
  'first-aid-tent': 154,
};

const TENT_HEALS = 25;

/** Where a side's machine has its head. */
export const placeOf = (side: Side, machine: string): Position => {
  const at = hex(named(MACHINES, machine) ?? 0);
  return side === 'attacker' ? at : { ...at, x: COLUMNS - 1 - at.x };
};

/** The war machines that a side brings. They enter as summoned stacks, since they are no part of its army. */
export const machines: BattleComponent<{ readonly names: ReadonlyArray<string> }> = defineBattleComponent({
  name: 'machines',
  on: 'side',
  props: { names: codec.list(codec.oneOf(...Object.keys(MACHINES))) },
});

/** Brings both sides' machines onto the field. Their damage grows with their hero's attack. */
export const bringMachines = (battle: Battle): PackEffect[] =>
  SIDES.flatMap((side) =>
    (machines.get(battle, side)?.names ?? []).flatMap((creature): PackEffect[] => {
      const plain = named(battle.config.creatures, creature);
      const armed = (damage: number): number =>
        Math.min(1_000_000, damage * (1 + Math.max(0, heroStat(battle, side, 'attack'))));
      const kind = plain && {
        ...plain,
        minDamage: armed(plain.minDamage),
        maxDamage: armed(plain.maxDamage),
      };
      return kind ? [{ type: 'summon', side, creature, kind, count: 1, at: placeOf(side, creature) }] : [];
    }),
  );

/** Closes the cells beyond the field's edge that no machine or tower stands on. */
export const closeEdges = ({ tiles }: Battle): PackEffect[] =>
  entries(tiles)
    .filter(
      ([{ x }, tile]) =>
        (x === 0 || x >= COLUMNS - 1) && !tile.obstacle && tile.covered + tile.occupants.length === 0,
    )
    .map(([at]) => ({ type: 'set-cell', at, ground: { obstacle: true } }));

const patientsOf = (context: BattleContext, tent: Stack): Stack[] =>
  alive(context.battle).filter((stack) => {
    const { health, auxiliary } = statsOf(context.rules, context.battle, stack);
    return stack.side === commanderOf(tent) && !auxiliary && stack.health < health;
  });

/**
 * A first aid tent spends its turn healing a friend's first creature.
 *
 * @category Battle
 */
export interface TendAction {
  /** Tells it from other actions. */
  readonly type: 'tend';
  /** The wounded friend. */
  readonly target: string;
}

/** The action `tend`. */
export const tendAction = (): BattleActionType<TendAction> =>
  defineBattleAction({
    type: 'tend',
    fields: { target: codec.text },
    endsTurn: true,
    candidates: (context) =>
      hasAbility(context, context.stack, 'heals')
        ? patientsOf(context, context.stack).map(({ id }) => ({ target: id }))
        : [],
    check: ({ target }, context) => {
      const { stack } = context;
      if (!hasAbility(context, stack, 'heals'))
        return refusal('not-a-healer', `${stack.id} cannot heal.`, { stack: stack.id });
      return patientsOf(context, stack).some(({ id }) => id === target)
        ? null
        : refusal(
            'no-such-target',
            'Only a wounded friend that is no machine can be tended.',
            { target },
            'no-such-target.tend',
          );
    },
    effects: ({ target }, { rules, battle, stack, roll }) => [
      {
        type: 'heal',
        stack: target,
        amount: roll.between(1, statOf(statsOf(rules, battle, stack), 'tent-heals-up-to', TENT_HEALS)),
        source: 'heals',
      },
    ],
  });

/** What a machine does by itself. One that its hero can aim is left to its seat, unless it has nothing to do. */
export const machineAction = (
  context: RollingContext & AboutStack,
): BattleAction | TendAction | BombardAction | null => {
  const { rules, battle, stack } = context;
  const stats = statsOf(rules, battle, stack);
  const isAimed = statOf(stats, 'control') > 0 && battle.config[commanderOf(stack)].seat !== null;
  if (stats.shoots) return isAimed ? null : rules.instinct(rules, battle, stack);

  if (stats.creature.abilities.includes('heals')) {
    const [patient] = lowest(
      patientsOf(context, stack),
      (one) => one.health - statsOf(rules, battle, one).health,
    );
    return !patient ? { type: 'defend' } : isAimed ? null : { type: 'tend', target: patient.id };
  }
  const part = ownAim(context);
  return !part ? { type: 'defend' } : isAimed ? null : { type: 'bombard', part };
};
