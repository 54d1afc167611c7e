import { codec } from '../../..';
import {
  type AboutStack,
  type Battle,
  type BattleComponent,
  type BattleContext,
  type BattleEventType,
  type BattlePack,
  cellsOf,
  commanderOf,
  defineBattleComponent,
  defineBattleEvent,
  hindrancesHook,
  onBattle,
  type PackEffect,
  type RollingContext,
  type Side,
  SIDES,
  type Stack,
  type TriggerContext,
  statsOf,
  trapsHook,
} from '../../../battle';
import type { Position } from '../../../grid';
import { isAmong, remainsOf, vacantCells } from '../hexes';
import { stackStat } from '../queries';
import { atMastery, type SpellEffect } from '../spells/spell';
import { baseAmount, damageDealt, damageTaken, isImmune } from './amounts';
import { type Cast, spellNamed } from './state';

/**
 * Something that a spell has put on a cell.
 *
 * @category Battle
 */
export interface Obstacle {
  /** The spell. */
  readonly spell: string;
  /** What it does to a stack. */
  readonly does: 'block' | 'burn' | 'explode' | 'stop';
  /** Where it is. */
  readonly at: Position;
  /** What it deals, before the stack's own protections. */
  readonly damage: number;
  /** The other side sees it only while it has a stack that is native to the ground. */
  readonly hidden: boolean;
  /** It goes as this round starts. */
  readonly until?: number;
}

const seesHidden = (context: BattleContext, side: Side | null): boolean =>
  context.battle.stacks.some(
    (stack) => stack.side === side && stack.count > 0 && stackStat(context, stack, 'native') > 0,
  );

/**
 * The component of a side that has conjured obstacles. The other side sees only those that it knows of.
 *
 * @category Battle
 */
export const obstacles: BattleComponent<{ readonly list: ReadonlyArray<Obstacle> }> = defineBattleComponent({
  name: 'obstacles',
  on: 'side',
  props: {
    list: codec.list(
      codec.struct({
        spell: codec.text,
        does: codec.oneOf('block', 'burn', 'explode', 'stop'),
        at: codec.position,
        damage: codec.integer(0, Number.MAX_SAFE_INTEGER),
        hidden: codec.flag,
        until: codec.optional(codec.amount),
      }),
    ),
  },
  show: (props, context) => {
    const list = seesHidden(context, context.viewer)
      ? props.list
      : props.list.filter(({ hidden }) => !hidden);
    return list.length > 0 ? { list } : null;
  },
});

/**
 * A stack has walked into a mine or quicksand.
 *
 * @category Battle
 */
export const trapSprung: BattleEventType<{
  readonly type: 'trap-sprung';
  readonly stack: string;
  readonly spell: string;
  readonly at: Position;
}> = defineBattleEvent({
  type: 'trap-sprung',
  fields: { stack: codec.text, spell: codec.text, at: codec.position },
  visibleTo: 'all',
});

const listOf = (battle: Battle, side: Side): ReadonlyArray<Obstacle> =>
  obstacles.get(battle, side)?.list ?? [];

const hasAny = (battle: Battle): boolean =>
  listOf(battle, 'attacker').length + listOf(battle, 'defender').length > 0;

/** Both sides' obstacles, as far as a battle or a view shows them. */
export const allObstacles = (battle: Battle): ReadonlyArray<Obstacle> =>
  listOf(battle, 'attacker').concat(listOf(battle, 'defender'));

/** Opens a cell, even one that began as a rock or a wall. */
export const clearCell = ({ config }: Battle, at: Position): PackEffect => ({
  type: 'set-cell',
  at,
  ground: ['#', 'W'].includes(config.field.rows[at.y]?.[at.x] ?? '') ? {} : null,
});

/** Removes some conjured obstacles. */
export const removeObstacles = (battle: Battle, goes: (obstacle: Obstacle) => boolean): PackEffect[] =>
  SIDES.flatMap((side) => {
    const list = listOf(battle, side);
    const gone = list.filter(goes);
    if (gone.length === 0) return [];

    const cells = gone.filter(({ does }) => does === 'block').map(({ at }) => clearCell(battle, at));
    return [obstacles.set(side, { list: list.filter((one) => !gone.includes(one)) }), ...cells];
  });

/** The cells that have no stack, no corpse and no obstacle of any sort. */
export const bareCells = (context: BattleContext): Position[] => {
  const { battle } = context;
  const taken = [
    ...battle.stacks.flatMap((stack) => (stack.corpse ? remainsOf(context, stack) : [])),
    ...allObstacles(battle).map(({ at }) => at),
  ];
  return vacantCells(battle).filter((at) => !isAmong(taken, at));
};

/** A wall's cells: the chosen one, its upper neighbour towards the enemy, and the one two rows up. */
export const wallLine = ({ spell, side, mastery }: Cast, at: Position): Position[] => {
  const lean = (at.y % 2 === 0 ? 0 : -1) + (side === 'attacker' ? 1 : 0);
  return Array.from({ length: atMastery(spell.battle.size, mastery) ?? 1 }, (_, step) => ({
    x: at.x + (step % 2) * lean,
    y: at.y - step,
    z: 0,
  }));
};

const scattered = (context: RollingContext, count: number): Position[] => {
  const free = bareCells(context);
  return Array.from({ length: Math.min(count, free.length) }).flatMap(() =>
    free.splice(context.roll.between(0, free.length - 1), 1),
  );
};

/** Conjures obstacles: a wall from a cell, or else hidden ones at random. */
export const conjure = (
  context: RollingContext,
  cast: Cast,
  { does, rounds }: Extract<SpellEffect, { type: 'obstacle' }>,
  from: Position | undefined,
): PackEffect[] => {
  const { battle } = context;
  const { spell, side, mastery } = cast;
  const cells = from ? wallLine(cast, from) : scattered(context, atMastery(spell.battle.size, mastery) ?? 1);
  const damage = does === 'burn' || does === 'explode' ? damageDealt(battle, cast, baseAmount(cast)) : 0;
  const hidden = from === undefined && does !== 'block';
  const added = cells.map((at): Obstacle => ({
    spell: spell.name,
    does,
    at,
    damage,
    hidden,
    ...(rounds && { until: battle.round + rounds }),
  }));
  return [
    obstacles.set(side, { list: [...listOf(battle, side), ...added] }),
    ...(does === 'block' ? cells : []).map((at): PackEffect => ({
      type: 'set-cell',
      at,
      ground: { obstacle: true, picture: spell.name },
    })),
  ];
};

/** The obstacles that would do something to a stack. */
const threatsTo = (context: BattleContext, stack: Stack): Obstacle[] =>
  SIDES.flatMap((owner) =>
    listOf(context.battle, owner).filter(({ does, spell: name, hidden }) => {
      const stats = statsOf(context.rules, context.battle, stack);
      if (does === 'stop' || does === 'block') return does === 'stop' && !stats.flies;

      const spell = spellNamed(context.battle, name);
      const isSeen =
        does === 'explode' &&
        hidden &&
        (owner === commanderOf(stack) || seesHidden(context, commanderOf(stack)));
      return spell !== undefined && !isSeen && !isImmune(stats, spell);
    }),
  );

const suffer = (context: BattleContext, stack: Stack, met: ReadonlyArray<Obstacle>): PackEffect[] => {
  const { rules, battle } = context;
  const changed = SIDES.filter((side) =>
    listOf(battle, side).some((one) => met.includes(one) && (one.hidden || one.does === 'explode')),
  ).map((side) => {
    const kept = listOf(battle, side).filter((one) => !(met.includes(one) && one.does === 'explode'));
    return obstacles.set(side, {
      list: kept.map((one) => (met.includes(one) ? { ...one, hidden: false } : one)),
    });
  });
  return changed.concat(
    met.flatMap(({ does, spell: name, at, damage }): PackEffect[] => {
      const spell = spellNamed(battle, name);
      const amount = spell ? damageTaken(statsOf(rules, battle, stack), spell, damage) : 0;
      const effect: PackEffect =
        does === 'stop' ? { type: 'halt' } : { type: 'hurt', stack: stack.id, amount, source: name };
      return does === 'burn' ? [effect] : [trapSprung.make({ stack: stack.id, spell: name, at }), effect];
    }),
  );
};

const under = (
  context: TriggerContext,
  fits: (obstacle: Obstacle, stack: Stack) => boolean,
): PackEffect[] => {
  const { subject: stack } = context;
  if (!stack) return [];

  const body = cellsOf(context.rules, context.battle, stack);
  return suffer(
    context,
    stack,
    threatsTo(context, stack).filter((one) => isAmong(body, one.at) && fits(one, stack)),
  );
};

const cellsThreatening = (context: BattleContext & AboutStack, only?: Obstacle['does']): Position[] =>
  hasAny(context.battle)
    ? threatsTo(context, context.stack)
        .filter(({ does }) => does === (only ?? does))
        .map(({ at }) => at)
    : [];

/** What conjured obstacles do. */
export const obstacleRules = (): Required<Pick<BattlePack, 'hooks' | 'triggers'>> => ({
  hooks: [
    hindrancesHook.handle((known, context) => {
      const stops = cellsThreatening(context, 'stop');
      return stops.length > 0 ? { ...known, stops: [...known.stops, ...stops] } : known;
    }),
    trapsHook.handle((traps, context) =>
      hasAny(context.battle) ? traps.concat(cellsThreatening(context)) : traps,
    ),
  ],
  triggers: [
    onBattle(
      'entered',
      ({ from }, context) =>
        under(
          context,
          ({ at }, walker) => !isAmong(cellsOf(context.rules, context.battle, { ...walker, at: from }), at),
        ),
      { needs: obstacles },
    ),
    onBattle('acted', ({ moved }, context) => (moved ? [] : under(context, ({ does }) => does === 'burn')), {
      needs: obstacles,
    }),
    onBattle(
      'round-began',
      ({ round }, { battle }) => removeObstacles(battle, ({ until = Infinity }) => until <= round),
      { needs: obstacles },
    ),
  ],
});
