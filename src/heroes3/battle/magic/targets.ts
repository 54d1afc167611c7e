import { named, type Refusal, refusal } from '../../..';
import {
  type BattleContext,
  cellsOf,
  fitting,
  type Stack,
  stackOf,
  statOf,
  statsOf,
  stepsBetween,
} from '../../../battle';
import * as G from '../../../grid';
import { alive, isAmong } from '../hexes';
import { tierOf } from '../queries';
import { canTeleport, closedTo, standingParts } from '../siege/state';
import { atMastery, type SpellAim } from '../spells/spell';
import { amountOn, isImmune, isSuited } from './amounts';
import { canRaise, cloneOf, isConjured, placeForClone, roomFor } from './bodies';
import { allObstacles, bareCells, type Obstacle, wallLine } from './obstacles';
import { type Aim, type Cast, sideRecord } from './state';

/** No natural obstacle of more cells can be removed. */
const SMALL_OBSTACLE = 3;

/** What a cast is aimed at. */
export const aimOf = ({ spell, mastery }: Cast): SpellAim => atMastery(spell.battle.aim, mastery) ?? 'none';

/** Whether that is one stack. */
export const isSingle = (aim: SpellAim): boolean =>
  aim === 'friend' || aim === 'enemy' || aim === 'stack' || aim === 'chain';

/** Whether a cast could do anything to a stack, before the dice have their say. */
export const canAffect = (context: BattleContext, cast: Cast, stack: Stack): boolean => {
  const { rules, battle } = context;
  const { spell } = cast;
  const { effect } = spell.battle;
  const stats = statsOf(rules, battle, stack);
  const raises = effect.type === 'raise' || effect.type === 'sacrifice';
  if ((stack.count === 0 && !raises) || stats.creature.abilities.includes('tower')) return false;
  if (effect.type === 'dispel') return statOf(stats, 'no-dispel') <= 0;
  if (isImmune(stats, spell) || !isSuited(stats, spell)) return false;

  if (raises)
    return (
      !isConjured(stack) &&
      canRaise(context, stack, effect.type === 'raise' ? amountOn(context, cast, stack) : Infinity)
    );
  if (effect.type === 'clone')
    return (
      tierOf(stats) <= amountOn(context, cast, stack) &&
      !cloneOf(battle, stack.id) &&
      placeForClone(context, stack) !== undefined
    );
  return (
    !(effect.type === 'status' && effect.healthLimit) ||
    stack.count * stats.health <= amountOn(context, cast, stack)
  );
};

/** Whether a stack is of the side that a cast is for. */
export const isMeant = (cast: Cast, { side }: Stack): boolean => {
  const aim = aimOf(cast);
  if (aim === 'friend' || aim === 'friends') return side === cast.side;
  return side !== cast.side || !(aim === 'enemy' || aim === 'enemies' || aim === 'chain');
};

/** The least and the most steps from an area spell's centre at which it works. A ring spares the centre. */
export const radiiOf = (cast: Cast): readonly [least: number, most: number] => [
  aimOf(cast) === 'ring' ? 1 : 0,
  atMastery(cast.spell.battle.size, cast.mastery) ?? 0,
];

const covers = ({ rules, battle }: BattleContext, cast: Cast, at: G.Position, stack: Stack): boolean => {
  const [least, most] = radiiOf(cast);
  return cellsOf(rules, battle, stack).some((cell) => {
    const steps = stepsBetween(battle, at, [cell]);
    return steps >= least && steps <= most;
  });
};

/** The stacks that a cast is meant for, whether or not it can affect them. */
export const aimedAt = (context: BattleContext, cast: Cast, { target, at }: Aim): Stack[] => {
  const aim = aimOf(cast);
  if (aim === 'none' || aim === 'cell') return [];

  const isReached = (stack: Stack): boolean =>
    isSingle(aim)
      ? stack.id === target
      : aim === 'area' || aim === 'ring'
        ? at !== undefined && covers(context, cast, at, stack)
        : true;
  return context.battle.stacks.filter((stack) => isMeant(cast, stack) && isReached(stack));
};

/** Whether a cast may remove a conjured obstacle. */
export const canClear = ({ mastery }: Cast, { does }: Obstacle): boolean =>
  mastery >= (does === 'burn' ? 2 : 3);

/** The cells of the small natural obstacle on a cell, if there is one. */
export const rockAt = ({ battle }: BattleContext, at: G.Position): ReadonlyArray<G.Position> => {
  const isRock = (_tile: unknown, cell: G.Position): boolean =>
    battle.config.field.rows[cell.y]?.[cell.x] === '#' &&
    !battle.cells?.some((changed) => G.samePosition(changed.at, cell));
  const cells = isRock(null, at) ? G.region(battle.tiles, at, isRock) : [];
  return cells.length <= SMALL_OBSTACLE ? cells : [];
};

const canSacrifice = (context: BattleContext, cast: Cast, victim: Stack, target: Stack): boolean => {
  const stats = statsOf(context.rules, context.battle, victim);
  const isFit = victim.side === cast.side && victim.id !== target.id && !isConjured(victim);
  return isFit && !isImmune(stats, cast.spell) && isSuited(stats, cast.spell);
};

const canLand = (context: BattleContext, cast: Cast, stack: Stack, at: G.Position): boolean =>
  stack.at !== null &&
  !G.samePosition(stack.at, at) &&
  fitting(context.rules, context.battle, stack)(at) &&
  !closedTo(context, stack)(at) &&
  canTeleport(context.battle, stack.at, at, cast.mastery);

/** The keys of an action that a cast needs. */
const keysOf = (cast: Cast): ReadonlyArray<keyof Aim> => {
  const [aim, { type }] = [aimOf(cast), cast.spell.battle.effect];
  if (isSingle(aim))
    return type === 'teleport' ? ['target', 'at'] : type === 'sacrifice' ? ['target', 'victim'] : ['target'];
  return ['area', 'ring', 'cell'].includes(aim) ? ['at'] : [];
};

const worksOnField = (context: BattleContext, cast: Cast, at: G.Position | undefined): boolean => {
  const { battle } = context;
  const { effect } = cast.spell.battle;
  if (effect.type === 'quake') return standingParts(battle).length > 0;
  if (effect.type === 'summon') {
    const kind = named(battle.config.creatures, effect.creature);
    return kind !== undefined && roomFor(context, cast.side, effect.creature, kind).length > 0;
  }
  if (at === undefined) return true;
  if (effect.type === 'clear')
    return (
      rockAt(context, at).length > 0 ||
      allObstacles(battle).some((one) => G.samePosition(one.at, at) && canClear(cast, one))
    );

  const bare = bareCells(context);
  return wallLine(cast, at).every((cell) => isAmong(bare, cell));
};

/** Why a cast cannot be aimed so, or `null`. */
export const aimRefusal = (context: BattleContext, cast: Cast, given: Aim): Refusal | null => {
  const { battle } = context;
  const {
    name: spell,
    battle: { effect },
  } = cast.spell;
  const [aim, keys] = [aimOf(cast), keysOf(cast)];
  if ((['target', 'at', 'victim'] as const).some((key) => keys.includes(key) !== (given[key] !== undefined)))
    return refusal(
      'wrong-aim',
      `At this mastery ${spell} takes ${keys.map((key) => `"${key}"`).join(' and ') || 'no target'}.`,
      { spell, keys },
    );

  const { at } = given;
  if (at && !G.has(battle.tiles, at))
    return refusal('no-such-cell', `The field has no cell ${at.x},${at.y}.`, { x: at.x, y: at.y });

  const summoned = sideRecord.get(battle, cast.side)?.summons;
  if (effect.type === 'summon' && summoned !== undefined && summoned !== effect.creature)
    return refusal('other-summons', `This side has summoned ${summoned} already.`, { creature: summoned });

  const idle = (): Refusal =>
    refusal('no-effect', `There is nothing there for ${spell} to work on.`, { spell });
  if (aim === 'none' || aim === 'cell') return worksOnField(context, cast, at) ? null : idle();
  if (!isSingle(aim))
    return effect.type === 'dispel' ||
      aimedAt(context, cast, given).some((stack) => canAffect(context, cast, stack))
      ? null
      : idle();

  const target = stackOf(battle, given.target ?? null);
  if (!target || !isMeant(cast, target))
    return refusal(
      'no-such-target',
      `The target of ${spell} must be ${aim === 'friend' ? 'a friend' : aim === 'stack' ? 'a stack' : 'an enemy'}.`,
      { spell, aim },
      'no-such-target.spell',
    );
  if (!canAffect(context, cast, target))
    return refusal('immune', `${target.id} cannot be affected by ${spell}.`, { spell, target: target.id });
  if (at && !canLand(context, cast, target, at))
    return refusal(
      'no-room',
      `${target.id} cannot be set down at ${at.x},${at.y}.`,
      { target: target.id, x: at.x, y: at.y },
      'no-room.teleport',
    );
  if (
    effect.type === 'sacrifice' &&
    !alive(battle).some((one) => one.id === given.victim && canSacrifice(context, cast, one, target))
  )
    return refusal(
      'no-such-victim',
      'The victim must be another living friend that is not summoned or immune.',
    );
  return null;
};
