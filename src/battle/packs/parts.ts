import type { ByName, Json } from '../../base/json';
import type { Refusal } from '../../base/problem';
import type { Fields } from '../../codec';
import type { Codec } from '../../codec/codec';
import type { Handlers } from '../../rules/hook';
import type { StatusRule } from '../../rules/status';
import type { PackEffect } from '../effects/effect';
import type { Battle } from '../state/battle';

// The rules hold these parts, and the parts are given the rules. So that neither file imports the other, contexts are
// `unknown` here, and the functions that make the parts give them their types.

/**
 * An answer to something that happens in a battle. Make one with `onBattle`, or with an event's `on`.
 *
 * @category Packs
 */
export interface BattleTrigger {
  /** The type of what it answers. */
  readonly moment: string;
  /** Lower ones run first. */
  readonly priority: number;
  /** Which of the stacks that the moment names must hold its ability or status. */
  readonly role: 'stack' | 'target';
  /** The name of a component without which it does not run. */
  readonly needs: string | undefined;
  /** @internal */
  react(moment: unknown, context: unknown): ReadonlyArray<PackEffect>;
}

/**
 * What a status does in a battle.
 *
 * @category Packs
 */
export interface BattleStatusRule extends StatusRule {
  /** They answer what happens to a stack that bears it. */
  readonly triggers?: ReadonlyArray<BattleTrigger>;
}

/**
 * An action that a pack adds. Make one with `defineBattleAction`.
 *
 * @category Packs
 */
export interface BattleActionType<Action = { readonly type: string }> {
  /** The `type` of its actions. */
  readonly type: string;
  /** The codecs of their other keys. */
  readonly fields: Fields;
  /** Whether the active stack's turn is then over. */
  readonly endsTurn: boolean;
  /** Whether it is taken before the first round, and only then. */
  readonly opening?: boolean;
  /** The actions of this type that the viewer may take. */
  legal(context: unknown): ReadonlyArray<Action>;
  /** @internal */
  check(action: unknown, context: unknown): Refusal | null;
  /** @internal */
  effects(action: unknown, context: unknown): ReadonlyArray<PackEffect>;
}

/**
 * What the rules keep of an effect that a pack adds.
 *
 * @category Packs
 */
export interface EffectPart {
  /** Unique among a battle's effects. */
  readonly type: string;
  /** @internal */
  follow(data: unknown, context: unknown): ReadonlyArray<PackEffect>;
}

/**
 * What the rules keep of a component.
 *
 * @category Packs
 */
export interface ComponentPart {
  /** Unique among a battle's components. */
  readonly name: string;
  /** Whether each side may have it, or the field. */
  readonly on: 'side' | 'field';
  /** Reads its props. */
  readonly codec: Codec<Json>;
  /** @internal */
  show?(props: unknown, context: unknown): Json;
  /** @internal */
  guess?(context: unknown): Json;
}

/** A trigger in its place. It runs once, or else for stacks that have an ability or a status. */
export interface Listener {
  readonly trigger: BattleTrigger;
  readonly holder: 'pack' | 'ability' | 'status';
  /** Of the pack, the ability or the status. */
  readonly name: string;
}

/** Triggers by the type of moment that they answer, in their order. */
export type Listeners = ReadonlyMap<string, ReadonlyArray<Listener>>;

/**
 * What packs have added to some rules, merged and put in order. Its fields are not public.
 *
 * @category Packs
 */
export interface BattleParts {
  /** The name and version of each pack. */
  readonly packs: ByName<number>;
  /** @internal */
  readonly actions: ReadonlyMap<string, BattleActionType>;
  /** @internal */
  readonly effects: ReadonlyMap<string, EffectPart>;
  /** @internal */
  readonly events: ReadonlySet<string>;
  /** @internal */
  readonly components: ReadonlyMap<string, ComponentPart>;
  /** @internal */
  readonly statuses: ByName<BattleStatusRule>;
  /** @internal */
  readonly handlers: Handlers;
  /** @internal */
  readonly listeners: (components: Battle['components']) => Listeners;
  /** @internal */
  readonly stats: ReadonlySet<string>;
  /** @internal */
  readonly secretStats: ReadonlySet<string>;
}
