import type { Decoded, Fields } from '../../codec';
import { defineHook, type Handler, type Timing } from '../../rules/hook';
import type { Seat } from '../../table/board';
import type { AdventureEvent } from '../world/event';
import { type AdventureState, logged, type World } from '../world/world';

/**
 * A type of event that a pack adds. Make one with {@link defineEvent}.
 *
 * @category Events
 */
export interface EventType<Type extends string = string, Data = unknown> {
  /** The `type` of its events. */
  readonly type: Type;
  /** A codec for each of their other keys. */
  readonly fields: Fields;
  /** Who is told of one, by the states after and before the action. At the start of a game there is none before. */
  visibleTo(
    event: Data,
    state: AdventureState,
    before?: AdventureState,
  ): 'everyone' | ReadonlyArray<Seat | null>;
  /** Lets one happen. */
  emit(world: World, data: Data): World;
  /** Whether an event is of this type, and so has its keys. */
  is<E extends { readonly type: string }>(event: E): event is E & Data;
  /** Makes a trigger that answers each, for the `triggers` of any pack. */
  on(react: (world: World, event: Data) => World, timing?: Timing): Handler;
}

/**
 * Defines a type of event. It must say who is told of it.
 *
 * @example
 * ```ts
 * const traded = defineEvent({
 *   type: 'traded',
 *   fields: { player: codec.text, gold: codec.amount },
 *   visibleTo: ({ player }) => [player],
 * });
 * ```
 * @category Events
 */
export const defineEvent = <const Type extends string, F extends Fields>(
  definition: { readonly type: Type; readonly fields: F } & Pick<EventType<Type, Decoded<F>>, 'visibleTo'>,
): EventType<Type, Decoded<F>> => ({
  ...definition,
  emit: (world, data) => logged(world, { type: definition.type, ...data }),
  is: <E extends { readonly type: string }>(event: E): event is E & Decoded<F> =>
    event.type === definition.type,
  on: defineHook<Decoded<F>, World>(definition.type).handle,
});

/**
 * Makes a trigger that answers one of the map's own events, for the `triggers` of a pack.
 *
 * Events are answered oldest first, after each step or order and before goals are judged. The triggers of one event
 * run by priority, then in the order of their packs. What they emit is answered after all earlier events. The day's
 * growth, income and movement answer `day-started` at priority 0, before any pack.
 *
 * @example
 * ```ts
 * on('captured', (world, { owner }) => earn(world, owner, { gold: 100 }));
 * ```
 * @category Events
 */
export const on = <Type extends AdventureEvent['type']>(
  type: Type,
  react: (world: World, event: Extract<AdventureEvent, { readonly type: Type }>) => World,
  timing?: Timing,
): Handler => defineHook<Extract<AdventureEvent, { readonly type: Type }>, World>(type).handle(react, timing);
