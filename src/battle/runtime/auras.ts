import { named } from '../../base/json';
import { memo } from '../../base/memo';
import type { Modifier } from '../../rules/modifier';
import { type Status, statusModifiers } from '../../rules/status';
import type { Stats } from '../combat/ability';
import { ask, aurasHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import type { Side } from '../state/army';
import { type Draft, edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { givenBy, isAura, lastingStats, reaches, statsOf } from '../state/stats';

const innate = memo((abilities: Stats['abilities']) => givenBy(abilities, 'modifiers').filter(isAura));

/** Whether a status reaches further than its holder. */
export const givesAura = (rules: BattleRules, { name, modifiers }: Status): boolean =>
  (modifiers ?? named(rules.parts?.statuses ?? {}, name)?.modifiers)?.some(isAura) ?? false;

const aurasOf = (rules: BattleRules, battle: Draft, stack: Stack): ReadonlyArray<Modifier> => [
  ...innate(lastingStats(rules, battle.config, stack).abilities),
  ...(battle.config[stack.side].army[stack.slot]?.modifiers.filter(isAura) ?? []),
  ...statusModifiers(
    rules.parts?.statuses ?? {},
    stack.statuses?.filter((status) => givesAura(rules, status)) ?? [],
  ).filter(isAura),
];

/** Cuts the first creature's health to what one may now have. */
export const fitHealth = (rules: BattleRules, battle: Draft, stack: Stack): void => {
  const { health } = statsOf(rules, battle, stack);
  if (stack.health > health) edit(battle, stack).health = health;
};

/** Works out again what reaches each side through the living. */
export const refreshAuras = (rules: BattleRules, battle: Draft): void => {
  const held = battle.stacks.flatMap((stack) =>
    stack.count > 0 ? aurasOf(rules, battle, stack).map((aura) => ({ aura, from: stack.side })) : [],
  );
  const before = battle.auras;
  const reaching = (side: Side): ReadonlyArray<Modifier> => {
    const found = held.filter(({ aura, from }) => reaches(aura, from, side)).map(({ aura }) => aura);
    const auras = ask(rules, battle, aurasHook, found, { side });
    // Stats are remembered by the identity of this list.
    return before && JSON.stringify(before[side]) === JSON.stringify(auras) ? before[side] : auras;
  };
  const [attacker, defender] = [reaching('attacker'), reaching('defender')];
  if (
    before
      ? attacker === before.attacker && defender === before.defender
      : attacker.length + defender.length === 0
  )
    return;

  if (attacker.length + defender.length === 0) delete battle.auras;
  else battle.auras = { attacker, defender };
  for (const stack of battle.stacks) fitHealth(rules, battle, stack);
};
