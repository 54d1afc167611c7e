import { type Modifier, named } from '../../..';
import {
  type AboutBlow,
  type Attack,
  attackHook,
  type BattleActionType,
  type BattleContext,
  type BattlePack,
  canTargetHook,
  cellsOf,
  forcedActionHook,
  hindrancesHook,
  onBattle,
  type PackEffect,
  type Stack,
  type TriggerContext,
  withModifiers,
} from '../../../battle';
import type { Position } from '../../../grid';
import { isAmong } from '../hexes';
import { baseAmount, damageDealt } from '../magic/amounts';
import { heroCast } from '../magic/hero';
import { type Obstacle, obstacles } from '../magic/obstacles';
import { spellNamed } from '../magic/state';
import { MACHINE_STATS } from '../stats';
import { type BombardAction, bombardAction, wallShot } from './catapult';
import { bringMachines, closeEdges, machineAction, machines, type TendAction, tendAction } from './machines';
import {
  fortifications,
  gatewayBarredTo,
  isBehindWall,
  isOpenAfter,
  moatCells,
  quake,
  TOWERS,
  wallHit,
  waterOf,
} from './state';

const BEHIND_WALL: ReadonlyArray<Modifier> = [{ stat: 'wall-penalty', add: 500 }];
const IN_MOAT: ReadonlyArray<Modifier> = [{ stat: 'exposed', add: 3 }];

/** Machines and towers are always summoned stacks. */
const isA = (ability: 'machine' | 'tower', stack: Stack | undefined): boolean =>
  stack?.summoned?.kind.abilities.includes(ability) === true;

/** Mans the towers, and lays the mines that stand for a moat. */
const prepare = ({ battle }: BattleContext): PackEffect[] => {
  const walls = fortifications.get(battle, 'field');
  if (!walls) return [];

  const tower = named(battle.config.creatures, 'arrow-tower');
  const kind = tower && { ...tower, abilities: [...tower.abilities, 'tower'] };
  const manned = Object.entries(TOWERS)
    .filter(([part]) => kind && (walls.parts[part] ?? 0) > 0)
    .map(([part, at]): PackEffect => ({
      type: 'summon',
      side: 'defender',
      creature: 'arrow-tower',
      kind,
      at,
      count: Math.ceil(walls.archers / (part === 'keep' ? 1 : 2)),
    }));
  const spell = spellNamed(battle, 'land-mine');
  if (walls.moat !== 'mines' || !spell) return manned;

  const cast = heroCast(battle, 'defender', spell);
  const damage = Math.max(walls.moatDamage, damageDealt(battle, cast, baseAmount(cast)));
  const list = moatCells(walls).map((at): Obstacle => ({
    spell: spell.name,
    does: 'explode',
    at,
    damage,
    hidden: true,
  }));
  return [...manned, obstacles.set('defender', { list })];
};

/** The cells of a stack that are in the moat. */
const wading = ({ rules, battle }: BattleContext, stack: Stack): Position[] => {
  const water = waterOf(fortifications.get(battle, 'field'));
  return cellsOf(rules, battle, stack).filter((at) => isAmong(water, at));
};

/** The moat's damage to a stack, unless all its cells in the water were there with its head at `from` too. */
const drown = (context: TriggerContext, from?: Position): PackEffect[] => {
  const { battle, subject: stack } = context;
  const walls = fortifications.get(battle, 'field');
  if (!walls || !stack) return [];

  const before = from ? wading(context, { ...stack, at: from }) : [];
  return wading(context, stack).some((at) => !isAmong(before, at))
    ? [{ type: 'hurt', stack: stack.id, amount: walls.moatDamage, source: 'moat' }]
    : [];
};

const workGate = (_moment: unknown, context: TriggerContext): PackEffect[] => {
  const walls = fortifications.get(context.battle, 'field');
  if (!walls) return [];

  const isOpen = isOpenAfter(context, walls, context.subject);
  return isOpen === walls.isOpen ? [] : [fortifications.set('field', { ...walls, isOpen })];
};

const besieged = (attack: Attack, blow: BattleContext & AboutBlow): Attack => {
  const { battle, stack, target, manner } = blow;
  const walls = fortifications.get(battle, 'field');
  if (!walls || !stack.at || !target.at) return attack;

  return {
    ...attack,
    striker:
      manner === 'shot' && isBehindWall(walls, stack.at, target.at)
        ? withModifiers(attack.striker, BEHIND_WALL)
        : attack.striker,
    target: wading(blow, target).length > 0 ? withModifiers(attack.target, IN_MOAT) : attack.target,
  };
};

/**
 * What the pack `heroes3-sieges` adds to battles.
 *
 * @category Battle
 */
export interface SiegeRules extends BattlePack {
  /** What war machines do. */
  readonly actions: ReadonlyArray<BattleActionType<BombardAction> | BattleActionType<TendAction>>;
  /** What is told of the walls. */
  readonly events: ReadonlyArray<typeof wallHit>;
}

/** War machines and sieges. */
export const siegeRules = (): SiegeRules => ({
  stats: MACHINE_STATS,
  components: [machines, fortifications],
  actions: [bombardAction(), tendAction()],
  effects: [wallShot, quake],
  events: [wallHit],
  hooks: [
    attackHook.handle(besieged),
    canTargetHook.handle(
      (can, { stack, target, manner }) =>
        can && !isA('tower', target) && (manner === 'shot' || !isA('machine', stack)),
    ),
    forcedActionHook.handle(
      (action, context) => action ?? (isA('machine', context.stack) ? machineAction(context) : null),
      { priority: -10 },
    ),
    hindrancesHook.handle((known, context) => {
      const walls = fortifications.get(context.battle, 'field');
      if (!walls) return known;

      // A defender lowers the bridge as it comes, so the water before the gate does not stop it.
      const barred = gatewayBarredTo(context, context.stack);
      const water = waterOf(barred.length === 0 ? { ...walls, isOpen: true } : walls);
      return { barred: [...known.barred, ...barred], stops: [...known.stops, ...water] };
    }),
  ],
  triggers: [
    onBattle('battle-began', (_moment, context) => [...bringMachines(context.battle), ...prepare(context)], {
      priority: -20,
    }),
    onBattle('battle-began', (_moment, { battle }) => closeEdges(battle), { priority: -10 }),
    onBattle('entered', workGate, { needs: fortifications, priority: -10 }),
    onBattle('removed', workGate, { needs: fortifications }),
    onBattle('entered', ({ from }, context) => drown(context, from), { needs: fortifications }),
    onBattle('acted', ({ moved }, context) => (moved ? [] : drown(context)), { needs: fortifications }),
    onBattle('died', (_moment, { battle, subject }) => (isA('machine', subject) ? closeEdges(battle) : [])),
  ],
});
