import { LIMITS, named } from '../../..';
import {
  type BattleContext,
  type BattleEffectType,
  defineBattleEffect,
  type PackEffect,
  type RollingContext,
  type Stack,
  stackOf,
  statOf,
  statsOf,
} from '../../../battle';
import { samePosition } from '../../../grid';
import { alive, gap, lowest } from '../hexes';
import { statusOf } from '../queries';
import { quake } from '../siege/state';
import { atMastery } from '../spells/spell';
import { amountOn, baseAmount, damageDealt, damageTaken, resistanceOf } from './amounts';
import { clone, raise, summon } from './bodies';
import { clearCell, conjure, removeObstacles } from './obstacles';
import { type Aim, type Cast, sideRecord, spellCast, spellResisted } from './state';
import { bindingsOf, enchant, removableSpells, roundsOf } from './statuses';
import { aimOf, canAffect, canClear, aimedAt, rockAt } from './targets';

/** Rolls whether a spell gets past a stack's resistance. */
export const lands = ({ rules, battle, roll }: RollingContext, { spell }: Cast, stack: Stack): boolean => {
  if (spell.battle.polarity !== 'harmful') return true;

  const { percent, auraPercent } = resistanceOf(rules, battle, stack);
  return roll.chance(Math.round(100 * (100 - percent)) * (100 - auraPercent), 1_000_000);
};

/** The effect of some of a spell's damage on a stack, with all that the hero adds and the stack takes off. */
export const scorch = (
  { rules, battle }: BattleContext,
  cast: Cast,
  stack: Stack,
  amount: number,
): PackEffect => {
  const stats = statsOf(rules, battle, stack);
  return {
    type: 'hurt',
    stack: stack.id,
    amount: damageTaken(stats, cast.spell, damageDealt(battle, cast, amount, stats)),
    source: cast.spell.name,
  };
};

/** What a spell that has landed does to a stack. A chain has halved it once for each jump. */
export const effectsOn = (
  context: BattleContext,
  cast: Cast,
  stack: Stack,
  { at, victim }: Aim = {},
  jumps = 0,
): PackEffect[] => {
  const { rules, battle } = context;
  const {
    name: source,
    battle: { effect, cancels },
  } = cast.spell;
  const { id } = stack;
  const amount = Math.floor(amountOn(context, cast, stack) / 2 ** jumps);
  const lift = (names: ReadonlyArray<string> = []): PackEffect[] =>
    names.length > 0 ? [{ type: 'remove-status', stack: id, names }] : [];
  const cancelled = lift(stack.statuses && cancels?.filter((name) => statusOf(stack, name)));
  switch (effect.type) {
    case 'damage':
      return [...cancelled, scorch(context, cast, stack, Math.floor(baseAmount(cast) / 2 ** jumps))];
    case 'status': {
      const isWard = effect.modifiers.some(({ stat }) => stat === 'anti-magic');
      return [
        ...cancelled,
        ...lift(isWard ? removableSpells(context, stack, 'harmful', amount) : []),
        enchant(context, cast, effect, stack, amount),
      ];
    }
    case 'heal':
      return [...cancelled, { type: 'heal', stack: id, amount, source }];
    case 'raise':
      return [...raise(stack, amount, source, cast.mastery >= effect.lastsFrom), ...cancelled];
    case 'sacrifice': {
      const given = stackOf(battle, victim ?? null);
      const health = given ? (statsOf(rules, battle, given).creature.health + amount) * given.count : 0;
      return given ? [{ type: 'remove', stack: given.id }, ...raise(stack, health, source, true)] : [];
    }
    case 'dispel':
      return lift([...removableSpells(context, stack), ...bindingsOf(stack)]);
    case 'clone':
      return clone(context, stack, roundsOf(context, cast));
    case 'teleport':
      return at ? [...lift(bindingsOf(stack)), { type: 'move', stack: id, to: at }] : [];
    default:
      return [];
  }
};

interface Delivery {
  readonly cast: Cast;
  readonly stack: string;
  readonly aim: Aim;
  /** The stacks that a chain has reached before this one. */
  readonly reached: ReadonlyArray<string>;
}

const deliver = ({ cast, stack: id, aim, reached }: Delivery, context: RollingContext): PackEffect[] => {
  const stack = stackOf(context.battle, id);
  if (!stack || !canAffect(context, cast, stack)) return [];

  const hasLanded = lands(context, cast, stack);
  const effects = hasLanded
    ? effectsOn(context, cast, stack, aim, reached.length)
    : [spellResisted.make({ stack: id, spell: cast.spell.name, mirrored: false })];
  if (aimOf(cast) !== 'chain') return effects;

  const chain = [...reached, id];
  const goesOn =
    (hasLanded || reached.length > 0) &&
    chain.length < (atMastery(cast.spell.battle.size, cast.mastery) ?? 1);
  const rest = goesOn
    ? alive(context.battle).filter((other) => !chain.includes(other.id) && canAffect(context, cast, other))
    : [];
  // Of equally near stacks the first is taken, so that a preview can follow the chain.
  const [next] = lowest(rest, (other) => gap(context, stack, other));
  return next ? [...effects, spellOnStack.make({ cast, stack: next.id, aim, reached: chain })] : effects;
};

/** A spell comes to one stack, which may resist it. */
export const spellOnStack: BattleEffectType<Delivery> = defineBattleEffect('spell-on-stack', deliver);

const onField = (context: RollingContext, cast: Cast, { at }: Aim): PackEffect[] => {
  const { battle } = context;
  const { side, spell, power } = cast;
  const { effect } = spell.battle;
  if (effect.type === 'obstacle') return conjure(context, cast, effect, at);
  if (effect.type === 'quake')
    return Array.from({ length: Math.min(LIMITS.nesting, baseAmount(cast)) }, () => quake.make(null));
  if (effect.type === 'dispel') return aimOf(cast) === 'everyone' ? removeObstacles(battle, () => true) : [];
  if (effect.type === 'clear' && at)
    return [
      ...rockAt(context, at).map((cell) => clearCell(battle, cell)),
      ...removeObstacles(battle, (one) => samePosition(one.at, at) && canClear(cast, one)),
    ];

  const kind = effect.type === 'summon' ? named(battle.config.creatures, effect.creature) : undefined;
  if (effect.type !== 'summon' || !kind) return [];
  return [
    sideRecord.set(side, { ...sideRecord.get(battle, side), summons: effect.creature }),
    ...summon(context, side, effect.creature, kind, baseAmount(cast) * power),
  ];
};

/** A mirror may turn a hero's harmful spell at one stack onto a random stack of the caster's. */
const mirrored = (context: RollingContext, cast: Cast, target: Stack): PackEffect[] | null => {
  const { rules, battle, roll } = context;
  const isMirrorable =
    cast.stack === undefined && cast.spell.battle.polarity === 'harmful' && aimOf(cast) === 'enemy';
  if (!isMirrorable || roll.chance(100 - statOf(statsOf(rules, battle, target), 'mirror'), 100)) return null;

  const other = roll.pick(
    alive(battle).filter((stack) => stack.side === cast.side && canAffect(context, cast, stack)),
  );
  return [
    spellResisted.make({ stack: target.id, spell: cast.spell.name, mirrored: true }),
    ...(other ? [spellOnStack.make({ cast, stack: other.id, aim: {}, reached: [] })] : []),
  ];
};

/** All that a cast does, once it has been checked and paid for. */
export const castEffects = (context: RollingContext, cast: Cast, aim: Aim): PackEffect[] => {
  const { side, spell, stack } = cast;
  const { target, at } = aim;
  const effects = [
    spellCast.make(
      Object.assign({ side, spell: spell.name }, stack && { stack }, target && { target }, at && { at }),
    ),
  ];
  for (const one of aimedAt(context, cast, aim)) {
    const turned = mirrored(context, cast, one);
    if (turned) effects.push(...turned);
    else effects.push(spellOnStack.make({ cast, stack: one.id, aim, reached: [] }));
  }
  return effects.concat(onField(context, cast, aim));
};
