import type { Refusal } from '../../base/problem';
import type { Decoded, Fields, Flat } from '../../codec';
import type { Timing } from '../../rules/hook';
import type { PackEffect } from '../effects/effect';
import type { Moment } from '../effects/moment';
import type { BattleContext, RollingContext } from '../rules';
import type { TriggerContext } from '../runtime/triggers';
import type { Side } from '../state/army';
import type { Stack } from '../state/stack';
import type { BattleActionType, BattleTrigger, EffectPart } from './parts';

/**
 * When a trigger runs, and for whom.
 *
 * @category Packs
 */
export interface TriggerOptions extends Timing {
  /** In an ability or a status: whether it answers for the moment's `stack`, as by default, or for its `target`. */
  readonly role?: 'stack' | 'target';
  /** It answers only what happens after the field or a side has got this component. Until then it costs no time. */
  readonly needs?: { readonly name: string };
}

const trigger = (
  moment: string,
  react: BattleTrigger['react'],
  { priority = 0, role = 'stack', needs }: TriggerOptions = {},
): BattleTrigger => ({
  moment,
  priority,
  role,
  needs: needs?.name,
  react,
});

/**
 * Makes a trigger, for the `triggers` of a pack, an ability or a status. Triggers run by priority and then in the order
 * of their packs; within a pack its own come first, then its abilities', then its statuses'. If the moment names no
 * stack, those of an ability or a status run for each living holder, in the order of `battle.stacks`.
 *
 * @example
 * ```ts
 * const thorns = onBattle('hit', (hit) => [{ type: 'hurt', stack: hit.stack, amount: 5 }], { role: 'target' });
 * ```
 * @category Packs
 */
export const onBattle = <Type extends Moment['type']>(
  type: Type,
  react: (
    moment: Extract<Moment, { readonly type: Type }>,
    context: TriggerContext,
  ) => ReadonlyArray<PackEffect>,
  options?: TriggerOptions,
): BattleTrigger => trigger(type, react, options);

/**
 * Who is about to act. In `candidates` and `check`, `battle` is that side's view.
 *
 * @category Packs
 */
export interface ActionContext extends BattleContext {
  /** The side that gives the order. */
  readonly side: Side;
  /** The stack whose turn it is. */
  readonly stack: Stack;
}

/**
 * What a pack's action is and does.
 *
 * @category Packs
 */
export interface BattleActionTerms<Type extends string, F extends Fields> extends Pick<
  BattleActionType,
  'endsTurn' | 'opening'
> {
  /** The `type` of its actions. */
  readonly type: Type;
  /** The codecs of their other keys. */
  readonly fields: F;
  /** What `legal` should consider. It lists those that pass `check`. */
  readonly candidates: (context: ActionContext) => ReadonlyArray<Decoded<F>>;
  /** Why it may not be taken, or `null`. It sees only the side's view, so a refusal gives no secret away. */
  readonly check: (action: Decoded<F>, context: ActionContext) => Refusal | null;
  /** What it does. It sees the whole battle. */
  readonly effects: (
    action: Decoded<F>,
    context: ActionContext & RollingContext,
  ) => ReadonlyArray<PackEffect>;
}

/**
 * Defines an action, for the `actions` of a battle pack.
 *
 * @example
 * ```ts
 * const rest = defineBattleAction({
 *   type: 'rest',
 *   fields: {},
 *   endsTurn: true,
 *   candidates: () => [{}],
 *   check: () => null,
 *   effects: (_, { stack }) => [{ type: 'heal', stack: stack.id, amount: 10 }],
 * });
 * ```
 * @category Packs
 */
export const defineBattleAction = <const Type extends string, F extends Fields>({
  candidates,
  ...terms
}: BattleActionTerms<Type, F>): BattleActionType<Flat<{ type: Type } & Decoded<F>>> => ({
  ...terms,
  legal: (context: ActionContext) =>
    candidates(context)
      .filter((fields) => terms.check(fields, context) === null)
      .map((fields) => ({ type: terms.type, ...fields })),
});

/**
 * An effect that a pack adds.
 *
 * @category Packs
 */
export interface BattleEffectType<Data> extends EffectPart {
  /** Makes an effect of this type. */
  readonly make: (data: Data) => PackEffect;
}

/**
 * Defines an effect in terms of others. `follow` is given the battle as it stands when the effect's turn comes, so it
 * sees what the effects before it did.
 *
 * @example
 * ```ts
 * const quake = defineBattleEffect('quake', (amount: number, { battle }) =>
 *   battle.stacks.map(({ id }) => ({ type: 'hurt', stack: id, amount })),
 * );
 * ```
 * @category Packs
 */
export const defineBattleEffect = <Data>(
  type: string,
  follow: (data: Data, context: RollingContext) => ReadonlyArray<PackEffect>,
): BattleEffectType<Data> => ({ type, follow, make: (data) => ({ type: 'custom', name: type, data }) });

/**
 * An event that a pack adds.
 *
 * @category Packs
 */
export interface BattleEventType<Event extends { readonly type: string }> {
  /** The `type` of its events. */
  readonly type: string;
  /** Whether an event is one of these. */
  readonly is: (event: { readonly type: string }) => event is Event;
  /** The effect of telling of one. */
  readonly make: (fields: Omit<Event, 'type'>) => PackEffect;
  /** Makes a trigger that answers it. */
  readonly on: (
    react: (event: Event, context: TriggerContext) => ReadonlyArray<PackEffect>,
    options?: TriggerOptions,
  ) => BattleTrigger;
}

/**
 * Defines an event. It must say who is told: `'all'`, or only some sides.
 *
 * @example
 * ```ts
 * const mineLaid = defineBattleEvent({
 *   type: 'mine-laid',
 *   fields: { side: codec.oneOf(...SIDES), at: codec.position },
 *   visibleTo: ({ side }) => [side],
 * });
 * ```
 * @category Packs
 */
export const defineBattleEvent = <const Type extends string, F extends Fields>({
  type,
  visibleTo,
}: {
  readonly type: Type;
  readonly fields: F;
  readonly visibleTo:
    'all' | ((event: Omit<{ readonly type: Type } & Decoded<F>, 'type'>) => ReadonlyArray<Side> | 'all');
}): BattleEventType<{ readonly type: Type } & Decoded<F>> => ({
  type,
  is: (event): event is { readonly type: Type } & Decoded<F> => event.type === type,
  make: (fields) => ({
    type: 'emit',
    event: Object.assign({ type }, fields),
    sides: visibleTo === 'all' ? visibleTo : visibleTo(fields),
  }),
  on: (react, options) => trigger(type, react, options),
});
