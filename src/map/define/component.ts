/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A component's data is kept by name among those of others. Only its own codec and its own `update` write it. */
import { type ByName, named } from '../../base/json';
import type { Decoded, Fields } from '../../codec';
import type { Id } from '../../tile';
import type { Onlooker, Seen } from '../view/object';
import { objectIn, store, type World } from '../world/world';
import type { Blueprint } from './kind';
import type { SetupContext } from './preset';

/**
 * The rules of some data that a pack adds to objects of any pack's kinds.
 *
 * @category Components
 */
export interface ComponentRules<Props, Shown> {
  /** An object has it only where a scenario or `update` gives it. By default, every object of its kinds has it. */
  readonly optional?: boolean;
  /** With `false`, it ends with its map when a campaign carries its object over. */
  readonly carried?: boolean;
  /**
   * What a new object starts with, where nothing is `given`. It runs at setup and on `spawn`, after the components
   * of earlier packs. Whatever it leaves out takes its codec's default.
   */
  initial?(object: Blueprint, context: SetupContext, given: Partial<Props>): Partial<Props>;
  /** What an onlooker sees of it, or `null` for nothing. By default nobody sees it, not even its owner. */
  show?(props: Props, onlooker: Onlooker): Shown | null;
}

/**
 * Data that a pack adds to objects. Make one with {@link defineComponent}.
 *
 * @category Components
 */
export interface Component<
  Name extends string = string,
  On extends string = string,
  Props = unknown,
  Shown = unknown,
> extends ComponentRules<Props, Shown> {
  /** Its key in a scenario's object, and in the `components` of one in a view. */
  readonly name: Name;
  /** The kinds that have it. */
  readonly on: ReadonlyArray<On>;
  /** A codec for each of its properties. */
  readonly props: Fields;
  /** Its data in an object or a blueprint, if that has it. */
  get(object: Blueprint | undefined): Props | undefined;
  /** What a view shows of it. */
  seen(object: Seen | undefined): Shown | undefined;
  /** Sets some of its properties in an object as that is now. An object that lacks it gets the defaults too. */
  update(world: World, object: { readonly id: Id }, props: Partial<Props>): World;
  /** Takes it off an object. */
  remove(world: World, object: { readonly id: Id }): World;
  /** A blueprint that is given some of its properties. */
  with<P>(blueprint: Blueprint<P>, props: Partial<Props>): Blueprint<P>;
}

/** Data with its keys in the order of its fields and none `undefined`, as it would be after a save and a load. */
export const normalised = (
  name: string,
  fields: Fields,
  ...layers: ReadonlyArray<unknown>
): ByName<unknown> => {
  const data = Object.assign({}, ...layers) as ByName<unknown>;
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, field]) => {
      const given = named(data, key);
      const value = given === undefined && 'fallback' in field ? field.fallback : given;
      if (value === undefined && 'validate' in field)
        throw new Error(
          `The component "${name}" has no value for "${key}". Give it a default, or an \`initial\`.`,
        );
      return value === undefined ? [] : [[key, value]];
    }),
  );
};

/**
 * Defines a component. One definition gives its key in a scenario, its place in a save and what views show.
 *
 * @example
 * ```ts
 * const renown = defineComponent({
 *   name: 'renown',
 *   on: 'hero',
 *   props: { fame: codec.withDefault(codec.amount, 0) },
 *   show: (props, { owns }) => (owns ? props : null),
 * });
 * ```
 * @category Components
 */
export const defineComponent = <
  const Name extends string,
  const On extends string,
  F extends Fields,
  Shown = never,
>(
  definition: {
    readonly name: Name;
    readonly on: On | ReadonlyArray<On>;
    readonly props: F;
  } & ComponentRules<Decoded<F>, Shown>,
): Component<Name, On, Decoded<F>, Shown> => {
  const { name, on, props: fields } = definition;
  const kinds: ReadonlyArray<string> = typeof on === 'string' ? [on] : on;
  const dataIn = (object: Pick<Blueprint, 'components'> | undefined): unknown =>
    object?.components && named(object.components, name);
  return {
    ...definition,
    on: kinds as ReadonlyArray<On>,
    get: (object) => dataIn(object) as Decoded<F> | undefined,
    seen: (object) => dataIn(object) as Shown | undefined,
    update: (world, { id }, props) => {
      const object = objectIn(world, id);
      if (object === undefined) return world;
      if (!kinds.includes(object.kind))
        throw new Error(`The component "${name}" is not on the kind "${object.kind}".`);

      const data = normalised(name, fields, dataIn(object), props);
      return store(world, { ...object, components: { ...object.components, [name]: data } });
    },
    remove: (world, { id }) => {
      const object = objectIn(world, id);
      if (object === undefined || dataIn(object) === undefined) return world;

      const { components = {}, ...bare } = object;
      const others = Object.entries(components).filter(([key]) => key !== name);
      return store(world, others.length === 0 ? bare : { ...bare, components: Object.fromEntries(others) });
    },
    with: (blueprint, props) => ({
      ...blueprint,
      components: { ...blueprint.components, [name]: Object.assign({}, dataIn(blueprint), props) },
    }),
  };
};
