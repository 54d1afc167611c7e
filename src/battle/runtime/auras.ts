import { isEqual, named } from '../../base/json';
import { memo } from '../../base/memo';
import type { Modifier } from '../../rules/modifier';
import { type Status, statusModifiers } from '../../rules/status';
import type { Stats } from '../combat/ability';
import type { BattleConfig } from '../config';
import { ask, aurasHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import { type Side, SIDES } from '../state/army';
import { type Draft, edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { givenBy, isAura, lastingStats, reaches, statsOf } from '../state/stats';

const MOST_LISTS = 32;

const innate = memo((abilities: Stats['abilities']) => givenBy(abilities, 'modifiers').filter(isAura));

/** Whether a status reaches further than its holder. */
export const givesAura = (rules: BattleRules, { name, modifiers }: Status): boolean =>
  (modifiers ?? named(rules.parts?.statuses ?? {}, name)?.modifiers)?.some(isAura) ?? false;

const aurasOf = (rules: BattleRules, battle: Draft, stack: Stack): ReadonlyArray<Modifier> => {
  let auras: ReadonlyArray<Modifier> = innate(lastingStats(rules, battle.config, stack).abilities);
  for (const modifier of battle.config[stack.side].army[stack.slot]?.modifiers ?? [])
    if (isAura(modifier)) auras = [...auras, modifier];
  for (const status of stack.statuses ?? [])
    if (givesAura(rules, status))
      auras = auras.concat(statusModifiers(rules.parts?.statuses ?? {}, [status]).filter(isAura));
  return auras;
};

/** Stats are remembered by the identity of a list of auras, so equal lists of one battle are made one. */
const listsOf = memo<BattleConfig, Array<ReadonlyArray<Modifier>>>(() => []);

const shared = (config: BattleConfig, auras: ReadonlyArray<Modifier>): ReadonlyArray<Modifier> => {
  const lists = listsOf(config);
  const known = lists.find((list) => isEqual(list, auras));
  if (known === undefined && lists.unshift(auras) > MOST_LISTS) lists.pop();
  return known ?? auras;
};

const changesHealth = (auras: Draft['auras']): boolean =>
  SIDES.some((side) => auras?.[side].some(({ stat }) => stat === 'health'));

/** Cuts the first creature's health to what one may now have. */
export const fitHealth = (rules: BattleRules, battle: Draft, stack: Stack): void => {
  const { health } = statsOf(rules, battle, stack);
  if (stack.health > health) edit(battle, stack).health = health;
};

/** Works out again what reaches each side through the living. */
export const refreshAuras = (rules: BattleRules, battle: Draft): void => {
  const found: Record<Side, Modifier[]> = { attacker: [], defender: [] };
  for (const stack of battle.stacks)
    if (stack.count > 0)
      for (const aura of aurasOf(rules, battle, stack))
        for (const side of SIDES) if (reaches(aura, stack.side, side)) found[side].push(aura);

  const before = battle.auras;
  const reaching = (side: Side): ReadonlyArray<Modifier> =>
    shared(battle.config, ask(aurasHook, found[side], { rules, battle, side }));
  const auras = { attacker: reaching('attacker'), defender: reaching('defender') };
  if (auras.attacker === before?.attacker && auras.defender === before.defender) return;

  if (auras.attacker.length + auras.defender.length > 0) battle.auras = auras;
  else if (before) delete battle.auras;
  if (changesHealth(before) || changesHealth(auras))
    for (const stack of battle.stacks) fitHealth(rules, battle, stack);
};
