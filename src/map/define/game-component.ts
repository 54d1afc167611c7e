/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A component's data is kept by name among those of others. Only its own codec and its own `update` write it. */
import { named } from '../../base/json';
import type { Decoded, Fields } from '../../codec';
import type { Onlooker } from '../view/object';
import type { AdventureView } from '../view/view';
import type { AdventureState, World } from '../world/world';
import { normalised } from './component';
import type { SetupContext } from './preset';

/**
 * The rules of some data that a pack keeps for the whole game, such as the weather or a shared stock.
 *
 * @category Components
 */
export interface GameComponentRules<Props, Shown> {
  /** What it starts with, where the scenario gives nothing. Whatever it leaves out takes its codec's default. */
  initial?(context: SetupContext, given: Partial<Props>): Partial<Props>;
  /** What an onlooker sees of it, or `null` for nothing. By default nobody sees it. */
  show?(props: Props, onlooker: Onlooker): Shown | null;
}

/**
 * Data that a pack keeps for the whole game. Make one with {@link defineGameComponent}.
 *
 * @category Components
 */
export interface GameComponent<
  Name extends string = string,
  Props = unknown,
  Shown = unknown,
> extends GameComponentRules<Props, Shown> {
  /** Its key in a scenario, and in the `components` of a view. */
  readonly name: Name;
  /** Tells it from a {@link Component} of objects. */
  readonly on: 'game';
  /** A codec for each of its properties. */
  readonly props: Fields;
  /** Its data. */
  get(world: AdventureState): Props;
  /** What a view shows of it. */
  seen(view: AdventureView): Shown | undefined;
  /** Sets some of its properties. */
  update(world: World, props: Partial<Props>): World;
}

/**
 * Defines a component of the whole game.
 *
 * @example
 * ```ts
 * const weather = defineGameComponent({
 *   name: 'weather',
 *   props: { rain: codec.withDefault(codec.flag, false) },
 *   show: (props) => props,
 * });
 * ```
 * @category Components
 */
export const defineGameComponent = <const Name extends string, F extends Fields, Shown = never>(
  definition: { readonly name: Name; readonly props: F } & GameComponentRules<Decoded<F>, Shown>,
): GameComponent<Name, Decoded<F>, Shown> => {
  const { name, props: fields } = definition;
  const get = ({ components }: AdventureState): Decoded<F> => {
    const data = named(components, name);
    if (data === undefined) throw new Error(`No pack of these rules lists the component "${name}".`);
    return data as Decoded<F>;
  };
  return {
    ...definition,
    on: 'game',
    get,
    seen: ({ components = {} }) => named(components, name) as Shown | undefined,
    update: (world, props) => ({
      ...world,
      components: { ...world.components, [name]: normalised(name, fields, get(world), props) },
    }),
  };
};
