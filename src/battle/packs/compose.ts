import type { ByName } from '../../base/json';
import { quote } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import { type Handler, indexHandlers } from '../../rules/hook';
import { mergeParts, type PackHeader } from '../../rules/merge';
import type { Ability } from '../combat/ability';
import { EVENT_TYPES, type PackEvent } from '../combat/event';
import type { BattleRules } from '../rules';
import { RUNTIME } from '../runtime/runtime';
import { BATTLE_STATS } from '../state/resolve';
import { BATTLE_ACTIONS } from '../turn/action';
import type { BattleEventType } from './define';
import { indexListeners } from './listeners';
import type {
  BattleActionType,
  BattleParts,
  BattleStatusRule,
  BattleTrigger,
  ComponentPart,
  EffectPart,
  Listener,
} from './parts';

/**
 * What a pack adds to battles.
 *
 * @category Packs
 */
export interface BattlePack {
  /** What creatures' abilities do. To change one of the base rules, list `ability:name` in `replaces`. */
  readonly abilities?: ByName<Ability>;
  /** What statuses do. */
  readonly statuses?: ByName<BattleStatusRule>;
  /** Formulas in place of those of the base rules. */
  readonly formulas?: Partial<Omit<BattleRules, 'name' | 'version' | 'abilities' | 'parts' | 'runtime'>>;
  /** From `defineBattleAction`. */
  readonly actions?: ReadonlyArray<BattleActionType>;
  /** From `defineBattleEffect`. */
  readonly effects?: ReadonlyArray<EffectPart>;
  /** From `defineBattleEvent`. */
  readonly events?: ReadonlyArray<{ readonly type: string }>;
  /** From `defineBattleComponent`. */
  readonly components?: ReadonlyArray<ComponentPart>;
  /** From the `handle` of a hook. */
  readonly hooks?: ReadonlyArray<Handler>;
  /** From `onBattle`. They run whoever the moment is about. */
  readonly triggers?: ReadonlyArray<BattleTrigger>;
  /** The stats that it reads. A modifier of a stat that no pack lists is an error. */
  readonly stats?: ReadonlyArray<string>;
  /** More stats that it reads. A side's own modifiers of these are left out of others' views. */
  readonly secretStats?: ReadonlyArray<string>;
}

/**
 * A pack, as far as battles care.
 *
 * @category Packs
 */
export interface PackWithBattle extends PackHeader {
  /** What it adds to them. */
  readonly battle?: BattlePack;
}

/**
 * The actions that some packs add to battles.
 *
 * @category Packs
 */
export type BattleActionIn<
  P,
  Part = P extends { readonly battle: { readonly actions: ReadonlyArray<infer A> } } ? A : never,
> = Part extends BattleActionType<infer Action> ? Action : never;

/**
 * The events that some packs add to battles.
 *
 * @category Packs
 */
export type BattleEventIn<
  P,
  Part = P extends { readonly battle: { readonly events: ReadonlyArray<infer E> } } ? E : never,
> =
  | (P extends { readonly battle: object } ? PackEvent : never)
  | (Part extends BattleEventType<infer Event> ? Event : never);

/**
 * Rules with packs, which carry the types of what the packs add.
 *
 * @category Packs
 */
export type ComposedBattle<Rules extends BattleRules, Packs extends ReadonlyArray<PackWithBattle>> = Rules & {
  /** For the compiler alone: it is never there. */
  readonly added?: {
    readonly action: BattleActionIn<Packs[number]>;
    readonly event: BattleEventIn<Packs[number]>;
  };
};

const keyed = <Part>(
  parts: ReadonlyArray<Part> | undefined,
  nameOf: (part: Part) => string,
): Array<[string, Part]> | undefined => parts?.map((part) => [nameOf(part), part]);

const typeOf = ({ type }: { readonly type: string }): string => type;

/** The abilities and statuses of a pack that no later one has replaced. */
const heldBy = (pack: PackWithBattle, abilities: ByName<Ability>, statuses: ByName<BattleStatusRule>) =>
  [
    ...Object.entries(pack.battle?.abilities ?? {}).map(([name, rule]) => ({
      holder: 'ability' as const,
      name,
      rule,
      kept: abilities[name],
    })),
    ...Object.entries(pack.battle?.statuses ?? {}).map(([name, rule]) => ({
      holder: 'status' as const,
      name,
      rule,
      kept: statuses[name],
    })),
  ].filter(({ rule, kept }) => rule === kept);

const statsIn = ({ modifiers = [], armyModifiers = [] }: Ability): string[] =>
  [...modifiers, ...armyModifiers].map(({ stat }) => stat);

/**
 * Adds packs to some battle rules. It throws, naming both packs, where two define one name and the later does not list
 * it in `replaces`, and where a modifier has a stat that no pack lists. The sorts for `replaces` are `ability`,
 * `formula`, and `battle-` before `status`, `action`, `effect`, `event` and `component`. If no pack has a `battle`, the
 * rules stay as they are.
 *
 * @example
 * ```ts
 * const rules = composeBattle(classicBattle(), [{ name: 'resting', version: 1, battle: { actions: [rest] } }]);
 * ```
 * @category Packs
 */
export const composeBattle = <Rules extends BattleRules, const Packs extends ReadonlyArray<PackWithBattle>>(
  base: Rules,
  given: Packs,
): ComposedBattle<Rules, Packs> => {
  const added = given.filter(({ battle }) => battle);
  if (added.length === 0) return base;
  if (base.parts) throw new Error('These battle rules have packs already. Compose all the packs at once.');

  const packs = [{ name: base.name, version: base.version, battle: { abilities: base.abilities } }, ...added];
  const merge = <Part>(
    sort: string,
    partsOf: (pack: BattlePack) => Array<[string, Part]> | undefined,
    builtIn: ReadonlyArray<string> = [],
  ) =>
    mergeParts<PackWithBattle, Part>(sort, packs, ({ name, battle = {} }) => {
      const parts = partsOf(battle);
      const taken = parts?.find(([key]) => builtIn.includes(key));
      if (taken)
        throw new Error(
          `The pack ${quote(name)} defines the ${sort} ${quote(taken[0])}, which every battle has.`,
        );
      return parts;
    });
  const abilities = Object.fromEntries(merge('ability', (pack) => Object.entries(pack.abilities ?? {})));
  const statuses = Object.fromEntries(merge('battle-status', (pack) => Object.entries(pack.statuses ?? {})));
  const secretStats = new Set(added.flatMap(({ battle }) => battle?.secretStats ?? []));
  const stats = new Set([
    ...battleStats(base),
    ...secretStats,
    ...added.flatMap(({ battle }) => battle?.stats ?? []),
  ]);

  const all = packs.flatMap((pack: PackWithBattle): Listener[] => [
    ...(pack.battle?.triggers ?? []).map((trigger): Listener => ({
      trigger,
      holder: 'pack',
      name: pack.name,
    })),
    ...heldBy(pack, abilities, statuses).flatMap(({ holder, name, rule }) => {
      const stat = statsIn(rule).find((one) => !stats.has(one));
      if (stat !== undefined)
        throw new Error(
          `The ${holder} ${quote(name)} of the pack ${quote(pack.name)} has the unknown stat ${quote(stat)}.${advice(stat, stats)}`,
        );
      return (rule.triggers ?? []).map((trigger) => ({ trigger, holder, name }));
    }),
  ]);

  const parts: BattleParts = {
    packs: Object.fromEntries(added.map(({ name, version }) => [name, version])),
    actions: merge('battle-action', (pack) => keyed(pack.actions, typeOf), BATTLE_ACTIONS),
    effects: merge('battle-effect', (pack) => keyed(pack.effects, typeOf)),
    events: new Set(merge('battle-event', (pack) => keyed(pack.events, typeOf), EVENT_TYPES).keys()),
    components: merge('battle-component', (pack) => keyed(pack.components, ({ name }) => name)),
    statuses,
    handlers: indexHandlers(added.flatMap(({ battle }) => battle?.hooks ?? [])),
    listeners: indexListeners(all),
    stats,
    secretStats,
  };
  return {
    ...base,
    ...Object.fromEntries(merge('formula', (pack) => Object.entries(pack.formulas ?? {}))),
    name: [base.name, ...Object.keys(parts.packs)].join('+'),
    version: packs.reduce((sum, { version }) => sum + version, 0),
    abilities,
    parts,
    runtime: RUNTIME,
  };
};

/**
 * Every stat that some rules read: the battle's own, those of their abilities, and those that their packs list.
 *
 * @category Packs
 */
export const battleStats = (rules: BattleRules): ReadonlyArray<string> => [
  ...(rules.parts?.stats ?? new Set([...BATTLE_STATS, ...Object.values(rules.abilities).flatMap(statsIn)])),
];

/**
 * The types of all the actions of some rules, for a board that hands them on to a battle.
 *
 * @category Packs
 */
export const battleActionTypes = (rules: BattleRules): ReadonlyArray<string> => [
  ...BATTLE_ACTIONS,
  ...(rules.parts?.actions.keys() ?? []),
];
