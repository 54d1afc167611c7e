import type { ByName } from '../../..';
import {
  type Battle,
  type BattleContext,
  type BattleResult,
  type BattleStatusRule,
  type Creature,
  fitting,
  onBattle,
  type PackEffect,
  type RollingContext,
  type Side,
  type Stack,
  startingCount,
  statsOf,
  type Troop,
  stepsBetween,
} from '../../../battle';
import type { Position } from '../../../grid';
import { alive, lowest, vacantCells } from '../hexes';
import { marker, statusOf } from '../queries';
import { closedTo } from '../siege/state';

/** A side may have this many stacks at once. */
const MOST_STACKS = 20;

/** The mark of a summoned stack or a clone, which leaves no corpse and goes after the battle. */
const CONJURED = 'conjured';

/** The mark of a stack that has creatures raised for the battle only. Its level is how many are not. */
const PARTLY_RAISED = 'partly-raised';

/** Whether a stack is there for this battle only. */
export const isConjured = (stack: Stack): boolean => statusOf(stack, CONJURED) !== undefined;

/** How many of a stack's creatures will outlast the battle. */
export const lastingCount = (stack: Stack): number =>
  isConjured(stack) ? 0 : Math.min(stack.count, statusOf(stack, PARTLY_RAISED)?.level ?? Infinity);

/** The troops that a side has raised for good, such as demons. */
export const recruitsOf = ({ stacks }: Battle, side: Side): Troop[] =>
  stacks
    .filter((stack) => stack.side === side && stack.summoned?.kind.abilities.includes('machine') === false)
    .map((stack) => ({ creature: stack.creature, count: lastingCount(stack) }))
    .filter(({ count }) => count > 0);

/** Whether a stack has lost a creature that this much health could bring back. */
export const canRaise = ({ rules, battle }: BattleContext, stack: Stack, amount: number): boolean =>
  stack.count < startingCount(battle, stack) &&
  amount >= statsOf(rules, battle, stack).health &&
  (stack.count > 0 || (stack.corpse !== undefined && fitting(rules, battle, stack)(stack.corpse)));

const partlyRaised = (stack: string, lasting: number): PackEffect => ({
  type: 'add-status',
  stack,
  status: marker(PARTLY_RAISED, 'battle-end', lasting),
});

/** Raises a stack's dead, for good or for the battle. */
export const raise = (stack: Stack, amount: number, source: string, lasts: boolean): PackEffect[] => [
  { type: 'heal', stack: stack.id, amount, revive: true, source },
  ...(lasts ? [] : [partlyRaised(stack.id, lastingCount(stack))]),
];

/** Where a new stack of some kind could stand. There is nowhere if its side is full. */
export const roomFor = (context: BattleContext, side: Side, creature: string, kind: Creature): Position[] => {
  const { rules, battle } = context;
  const [model] = battle.stacks;
  if (!model || alive(battle).filter((stack) => stack.side === side).length >= MOST_STACKS) return [];

  const newcomer: Stack = { ...model, id: '', side, creature, at: null, summoned: { kind, count: 1 } };
  const [fits, isClosed] = [fitting(rules, battle, newcomer), closedTo(context, newcomer)];
  return vacantCells(battle).filter((at) => fits(at) && !isClosed(at));
};

/** The nearest of some places. */
export const nearest = (
  battle: Battle,
  places: ReadonlyArray<Position>,
  to: Position,
): Position | undefined => lowest(places, (at) => stepsBetween(battle, at, [to]))[0];

/** Brings creatures to a random row of the column nearest to a side's edge. */
export const summon = (
  context: RollingContext,
  side: Side,
  creature: string,
  kind: Creature,
  count: number,
): PackEffect[] => {
  const at = context.roll.pick(
    lowest(roomFor(context, side, creature, kind), ({ x }) => (side === 'attacker' ? x : -x)),
  );
  return at ? [{ type: 'summon', side, creature, count, at, statuses: [marker(CONJURED, 'never')] }] : [];
};

/** The living clone of a stack, if it has one. */
export const cloneOf = (battle: Battle, id: string): Stack | undefined =>
  alive(battle).find((stack) => statusOf(stack, 'clone')?.source === id);

/** Where a stack's clone would stand. */
export const placeForClone = (context: BattleContext, stack: Stack): Position | undefined =>
  stack.at
    ? nearest(
        context.battle,
        roomFor(context, stack.side, stack.creature, statsOf(context.rules, context.battle, stack).creature),
        stack.at,
      )
    : undefined;

/** Copies a stack for some rounds. */
export const clone = (context: BattleContext, stack: Stack, rounds: number): PackEffect[] => {
  const { id, side, creature, count } = stack;
  const at = placeForClone(context, stack);
  const statuses = [marker(CONJURED, 'never'), marker('clone', { rounds }, 1, id)];
  return at
    ? [
        {
          type: 'summon',
          side,
          creature,
          kind: statsOf(context.rules, context.battle, stack).creature,
          count,
          at,
          statuses,
        },
      ]
    : [];
};

const vanish = (stack: string): PackEffect[] => [{ type: 'remove', stack }];

/** What clones, summoned stacks and the briefly raised do. */
export const bodyStatuses = (): ByName<BattleStatusRule> => ({
  clone: {
    triggers: [
      onBattle('hit', ({ target }) => vanish(target), { role: 'target', priority: 30 }),
      onBattle('hurt', ({ stack }) => vanish(stack)),
    ],
  },
  [CONJURED]: {
    triggers: [
      onBattle('died', ({ stack }) => vanish(stack), { priority: -10 }),
      onBattle('status-removed', ({ stack, status }) => (status.name === 'clone' ? vanish(stack) : [])),
    ],
  },
  [PARTLY_RAISED]: {
    triggers: [
      onBattle('healed', ({ stack, revived }, { holder }) =>
        holder && revived > 0
          ? [partlyRaised(stack, lastingCount({ ...holder, count: holder.count - revived }) + revived)]
          : [],
      ),
    ],
  },
});

/** A clone goes when its original dies. */
export const cloneFollows = (
  { stack }: { readonly stack: string },
  { battle }: BattleContext,
): PackEffect[] => {
  const copy = cloneOf(battle, stack);
  return copy ? vanish(copy.id) : [];
};

/** The briefly raised are no survivors, and a side that has nothing lasting left does not win. */
export const lastingResult = (result: BattleResult, { rules, battle }: BattleContext): BattleResult => {
  const of = (side: Side): Stack[] => battle.stacks.filter((stack) => stack.side === side);
  const survivors = (side: Side): number[] =>
    of(side)
      .filter(({ summoned }) => !summoned)
      .map(lastingCount);
  const lasts = (stack: Stack): boolean =>
    lastingCount(stack) > 0 && !statsOf(rules, battle, stack).auxiliary;
  return {
    winner: result.winner && of(result.winner).some(lasts) ? result.winner : null,
    retreated: result.retreated,
    survivors: { attacker: survivors('attacker'), defender: survivors('defender') },
  };
};
