/**
 * One pack's part in a {@link Hook}. Make one with the hook's `handle`.
 *
 * @category Hooks
 */
export interface Handler {
  /** The name of its hook. */
  readonly hook: string;
  /** Lower ones run first. */
  readonly priority: number;
  /** @internal */
  handle(value: unknown, context: unknown): unknown;
}

/**
 * When a handler runs among the others of its hook.
 *
 * @category Hooks
 */
export interface Timing {
  /** Lower ones run first, and equal ones in the order of their packs. By default 0. */
  readonly priority?: number;
}

/**
 * A point at which any pack may change a value, such as an income or a blow's damage. Each handler is given what the
 * one before it gave.
 *
 * @category Hooks
 */
export interface Hook<Context, Value> {
  /** Unique among a ruleset's hooks. */
  readonly name: string;
  /** Makes a handler, for the `hooks` of a pack. It must be pure. */
  readonly handle: (handle: (value: Value, context: Context) => Value, timing?: Timing) => Handler;
}

/** A ruleset's handlers by hook, in the order in which they run. */
export type Handlers = ReadonlyMap<string, ReadonlyArray<Handler>>;

/**
 * Defines a hook. Other packs handle it without knowing who runs it, and a hook that nobody runs does nothing.
 *
 * @example
 * ```ts
 * const priceHook = defineHook<{ readonly resource: string }, number>('price');
 * const haggling = priceHook.handle((price) => Math.ceil(price * 0.9));
 * ```
 * @category Hooks
 */
export const defineHook = <Context, Value>(name: string): Hook<Context, Value> => ({
  name,
  handle: (handle, { priority = 0 } = {}) => ({ hook: name, priority, handle }),
});

/** Orders handlers by priority, and equal ones as they are listed. */
export const indexHandlers = (handlers: ReadonlyArray<Handler>): Handlers => {
  const index = new Map<string, Handler[]>();
  for (const handler of handlers.toSorted((a, b) => a.priority - b.priority))
    index.set(handler.hook, [...(index.get(handler.hook) ?? []), handler]);
  return index;
};

/** Passes a value through the handlers of a hook. */
export const fold = <Context, Value>(
  handlers: Handlers,
  hook: Pick<Hook<Context, Value>, 'name'> & Partial<Hook<Context, Value>>,
  start: NoInfer<Value>,
  context: NoInfer<Context>,
): Value => {
  const list = handlers.get(hook.name);
  return list === undefined ? start : through(list, start, context);
};

/** Passes a value through some handlers of its hook. */
export const through = <Value>(list: ReadonlyArray<Handler>, start: Value, context: unknown): Value => {
  let value: unknown = start;
  for (const handler of list) value = handler.handle(value, context);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The hook's own `handle` made each of these.
  return value as Value;
};
