import type { Roller } from '../../base/dice';
import type { ByName, Json } from '../../base/json';
import { memo } from '../../base/memo';
import type { Mutable } from '../../base/mutable';
import type { BattleConfig, Force } from '../config';
import type { BattleParts } from '../packs/parts';
import type { BattleRules } from '../rules';
import type { Side } from '../state/army';
import type { Battle, BattleView, Holder } from '../state/battle';
import { draftOf } from '../state/mutable';

/** All who may have components. */
export const HOLDERS: ReadonlyArray<Holder> = ['attacker', 'defender', 'field'];

/** A configuration as each viewer knows it. They are remembered, since stats are kept by its identity. */
const publicConfigs = memo(({ stats, secretStats }: BattleParts) =>
  memo((config: BattleConfig) => {
    const known = (side: Side, viewer: Side | null): Force => {
      const { seat, army, mayRetreat, modifiers } = config[side];
      // A map may pass on modifiers that no battle reads, and those are nobody else's business either.
      const shown = modifiers.filter(
        ({ stat, scope }) =>
          side === viewer ||
          (stats.has(stat) && !secretStats.has(stat)) ||
          scope === 'enemies' ||
          scope === 'battle',
      );
      return { seat, army, modifiers: shown, mayRetreat };
    };
    const to = (viewer: Side | null): BattleConfig => ({
      field: config.field,
      attacker: known('attacker', viewer),
      defender: known('defender', viewer),
      creatures: config.creatures,
    });
    return { attacker: to('attacker'), defender: to('defender'), field: to(null) };
  }),
);

const publicComponents = (rules: BattleRules, battle: Battle, viewer: Side | null): Battle['components'] => {
  let components: Partial<Record<Holder, ByName<Json>>> | undefined;
  for (const holder of HOLDERS) {
    const all = battle.components?.[holder];
    if (all === undefined) continue;

    let shown: Record<string, Json> | undefined = holder === viewer ? all : undefined;
    if (holder !== viewer)
      for (const name in all) {
        const props =
          rules.parts?.components.get(name)?.show?.(all[name], { rules, battle, holder, viewer }) ?? null;
        if (props !== null) (shown ??= {})[name] = props;
      }
    if (shown) (components ??= {})[holder] = shown;
  }
  return components;
};

/** What a side, or with `null` a spectator, knows of a battle. */
export const viewOf = (rules: BattleRules, battle: Battle, side: Side | null): BattleView => {
  const { tiles, stacks, round, active, fewest, quietRounds, result } = battle;
  const config = rules.parts ? publicConfigs(rules.parts)(battle.config)[side ?? 'field'] : battle.config;
  const view: Mutable<BattleView> = {
    config,
    tiles,
    stacks,
    round,
    active,
    fewest,
    quietRounds,
    result,
    side,
  };
  const components = battle.components && publicComponents(rules, battle, side);
  if (components) view.components = components;
  if (battle.auras) view.auras = battle.auras;
  if (battle.cells) view.cells = battle.cells;
  return view;
};

/** A battle that fits a view, with a guess at each hidden component that offers one. */
export const guessed = (rules: BattleRules, view: BattleView, roll: Roller): Battle => {
  const battle = draftOf(view);
  for (const part of rules.parts?.components.values() ?? [])
    for (const holder of HOLDERS) {
      const known = battle.components?.[holder];
      if (
        holder === view.side ||
        (holder === 'field') !== (part.on === 'field') ||
        known?.[part.name] !== undefined
      )
        continue;

      const props = part.guess?.({ rules, battle: view, holder, roll }) ?? null;
      if (props !== null)
        battle.components = { ...battle.components, [holder]: { ...known, [part.name]: props } };
    }
  return battle;
};
