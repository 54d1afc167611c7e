import { capped, memo, type Modifier, type Status } from '../../..';
import {
  type BattleContext,
  type BattleTrigger,
  onBattle,
  type PackEffect,
  type Stack,
  type TriggerContext,
} from '../../../battle';
import { heroStat, statusOf } from '../queries';
import type { SpellEffect } from '../spells/spell';
import { type Cast, spellNamed } from './state';

type StatusEffect = Extract<SpellEffect, { readonly type: 'status' }>;

/** Stats are remembered by the identity of a status's modifiers, so equal casts share one list. */
const modifiersOf = memo((effect: StatusEffect) => {
  const known = new Map<number, ReadonlyArray<Modifier>>();
  return (mastery: number, amount: number): ReadonlyArray<Modifier> => {
    const { modifiers, advanced = [], expert = [], percent = false } = effect;
    const key = 4 * (percent ? amount : 0) + mastery;
    const found =
      known.get(key) ??
      [...modifiers, ...(mastery >= 2 ? advanced : []), ...(mastery >= 3 ? expert : [])].map((modifier) => {
        const { perLevel = 0, ...rest } = modifier;
        return percent
          ? { ...rest, percent: Math.max(-100, Math.min(10_000, (rest.percent ?? 0) + perLevel * amount)) }
          : modifier;
      });
    known.set(key, found);
    return found;
  };
});

/** How many rounds a cast's statuses and clones last. */
export const roundsOf = ({ battle }: BattleContext, { rounds, power, side, stack }: Cast): number =>
  Math.max(1, capped(rounds ?? power + (stack === undefined ? heroStat(battle, side, 'spell-rounds') : 0)));

const roundsLeft = ({ until }: Status): number =>
  typeof until === 'object' && 'rounds' in until ? until.rounds : 0;

/** Lays a spell's status on a stack. Cast again, it keeps its first strength and the longer duration. */
export const enchant = (
  context: BattleContext,
  cast: Cast,
  effect: StatusEffect,
  stack: Stack,
  amount: number,
): PackEffect => {
  const { name } = cast.spell;
  const old = statusOf(stack, name);
  const until = effect.until
    ? 'battle-end'
    : { rounds: Math.max(roundsOf(context, cast), old ? roundsLeft(old) : 0) };
  const level = capped(effect.adds ? amount + (old?.level ?? 0) : (old?.level ?? amount));
  const modifiers = old?.modifiers ?? modifiersOf(effect)(cast.mastery, amount);
  return {
    type: 'add-status',
    stack: stack.id,
    status: { name, source: cast.stack ?? cast.side, level, until, modifiers },
  };
};

/** The names of a stack's statuses that are spells, and can be removed. */
export const removableSpells = (
  { battle }: BattleContext,
  stack: Stack,
  polarity?: 'helpful' | 'harmful',
  upToLevel = Infinity,
): string[] =>
  (stack.statuses ?? [])
    .map(({ name }) => name)
    .filter((name) => {
      const spell = spellNamed(battle, name);
      if (spell?.battle.effect.type !== 'status') return false;

      const lasts = spell.battle.effect.adds === true || spell.battle.traits?.includes('lingers');
      return (
        !lasts && spell.level <= upToLevel && (polarity ?? spell.battle.polarity) === spell.battle.polarity
      );
    });

/** The names of the statuses by which dendroids hold a stack. */
export const bindingsOf = ({ statuses = [] }: Stack): string[] =>
  statuses.map(({ name }) => name).filter((name) => name.startsWith('bound:'));

const lastingUntil = ({ battle, subject }: TriggerContext, until: StatusEffect['until']): Status[] =>
  subject?.statuses?.filter((status) => {
    const effect = status.until === 'battle-end' ? spellNamed(battle, status.name)?.battle.effect : undefined;
    return effect?.type === 'status' && effect.until === until;
  }) ?? [];

/** What ends the statuses that do not count rounds. */
export const statusTriggers = (): BattleTrigger[] => [
  onBattle('attack-ended', ({ stack }, context) =>
    lastingUntil(context, 'attack').map(({ name }) => ({
      type: 'remove-status',
      stack,
      names: [name],
    })),
  ),
  onBattle('turn-ended', ({ stack }, context) =>
    lastingUntil(context, 'next-action').map((status) => ({
      type: 'add-status',
      stack,
      status: { ...status, until: 'next-turn' },
    })),
  ),
];
