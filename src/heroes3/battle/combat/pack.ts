import type { Modifier } from '../../..';
import {
  type AboutBlow,
  type AboutStack,
  type Attack,
  attackHook,
  attackTargetsHook,
  aurasHook,
  type BattleAction,
  type BattleContext,
  type BattlePack,
  blowsHook,
  canRetaliateHook,
  canShoot,
  canTarget,
  canTargetHook,
  cellsOf,
  forcedActionHook,
  movementOf,
  onBattle,
  type PackEffect,
  type RollingContext,
  type Stack,
  stackOf,
  statOf,
  statsOf,
  stepsBetween,
  withModifiers,
} from '../../../battle';
import { alive, gap, lowest } from '../hexes';
import { stackStat } from '../queries';
import { COMBAT_STATS } from '../stats';
import { damageRange, rollBase } from './damage';
import { factionMorale, MOOD_LIMIT, rollMorale } from './morale';
import { alsoHit } from './reach';

const DOUBLED: ReadonlyArray<Modifier> = [{ stat: 'doubled', add: 1 }];

/** The share of its usual damage with which a stack answers the blow that woke it. */
const wakingShare = ({ rules, before, stack }: BattleContext & AboutBlow): number => {
  const asleep = stackOf(before, stack.id);
  return asleep?.statuses ? statOf(statsOf(rules, before, asleep), 'waking-percent', 100) : 100;
};

const rolled = (attack: Attack, blow: BattleContext & AboutBlow): Attack => {
  let { striker } = attack;
  const share = attack.manner === 'retaliation' ? wakingShare(blow) : 100;
  if (share !== 100) striker = withModifiers(striker, [{ stat: 'waking', add: share - 100 }]);
  if (blow.roll.chance(statOf(striker, 'double-damage-percent'), 100))
    striker = withModifiers(striker, DOUBLED);

  // Written out, since a spread would give blows another shape, and slow every read of one.
  const { manner, side, count, distance, lucky, target, walked } = attack;
  const base = rollBase(attack, blow.roll);
  const withBase = { manner, side, count, distance, lucky, striker, target, walked, base };
  return withBase satisfies Record<keyof Attack, unknown>;
};

/** Any damage ends the statuses that disable a stack. */
const wake = ({ rules, battle }: BattleContext, stack: Stack | undefined): PackEffect[] => {
  if (!stack?.statuses || !statsOf(rules, battle, stack).disabled) return [];

  const names = stack.statuses
    .filter(({ modifiers }) => modifiers?.some(({ stat }) => stat === 'disabled'))
    .map(({ name }) => name);
  return [{ type: 'remove-status', stack: stack.id, names }];
};

const isBerserk = (context: BattleContext, stack: Stack): boolean =>
  stack.statuses !== undefined && stackStat(context, stack, 'berserk') > 0;

/** A berserk stack goes for the nearest stack of either side. */
const rampage = (context: RollingContext & AboutStack): BattleAction => {
  const { rules, battle, stack, roll } = context;
  const manner = canShoot(rules, battle, stack) ? 'shot' : 'strike';
  const others = alive(battle).filter((other) => canTarget(rules, battle, stack, other, manner));
  const prey = roll.pick(lowest(others, (other) => gap(context, stack, other)));
  if (prey === undefined) return { type: 'defend' };
  if (manner === 'shot') return { type: 'shoot', target: prey.id };

  const { cells, strikeFrom } = movementOf(rules, battle, stack);
  const body = cellsOf(rules, battle, prey);
  const [to] = lowest(cells, (at) => stepsBetween(battle, at, body));
  return strikeFrom(prey).length > 0
    ? { type: 'strike', target: prey.id }
    : to
      ? { type: 'walk', to }
      : { type: 'defend' };
};

/** The original's blows, morale and luck. */
export const combatRules = (): BattlePack => ({
  stats: COMBAT_STATS,
  formulas: {
    damage: damageRange,
    rollDamage: ({ min, max }, _attack, roll) => roll.between(min, max),
    rollLuck: (luck, roll) => roll.chance(Math.min(luck, MOOD_LIMIT), 24),
    rollMorale,
  },
  hooks: [
    attackHook.handle(rolled),
    attackTargetsHook.handle(alsoHit),
    aurasHook.handle(factionMorale),
    // A second shot needs no arrow.
    blowsHook.handle((blows, { rules, battle, stack, manner }) =>
      manner === 'shot' ? statsOf(rules, battle, stack).volleys : blows,
    ),
    canRetaliateHook.handle((can, blow) => can && wakingShare(blow) > 0),
    canTargetHook.handle((can, context) => can || isBerserk(context, context.stack), { priority: -10 }),
    forcedActionHook.handle(
      (action, context) => (isBerserk(context, context.stack) ? rampage(context) : action),
      { priority: 10 },
    ),
  ],
  triggers: [
    onBattle('hit', ({ target }, context) => wake(context, stackOf(context.battle, target)), {
      priority: -10,
    }),
    onBattle('hurt', (_moment, context) => wake(context, context.subject), { priority: -10 }),
    onBattle('turn-began', ({ stack }, context) => {
      const amount = context.subject ? stackStat(context, context.subject, 'regenerate') : 0;
      return amount > 0 ? [{ type: 'heal', stack, amount, source: 'regenerate' }] : [];
    }),
    onBattle(
      'turn-ready',
      ({ stack }, context) =>
        context.subject && context.roll.chance(stackStat(context, context.subject, 'fear'), 100)
          ? [{ type: 'end-turn', stack }]
          : [],
      { priority: -10 },
    ),
  ],
});
