import type { Roller } from '../../base/dice';
import type { ByName } from '../../base/json';
import * as c from '../../codec';
import { provided } from '../../codec/provided';
import type { Player } from '../../conditions';
import type { Id } from '../../tile';
import type { MapContent } from '../world/ground';
import type { Blueprint } from './kind';

/**
 * What a preset or a component may use to make an object: when a table is created, or when one is spawned.
 *
 * @category Kinds
 */
export interface SetupContext {
  /** The setup dice, or during play the game's. */
  readonly roll: Roller;
  /** The game's content. */
  readonly content: MapContent;
  /** Who owns the object, if anyone. */
  readonly owner: Player | undefined;
  /** What another object of the scenario, or a player, has become. */
  readonly lookUp: (id: Id) => Blueprint | undefined;
  /** What a kind or a preset, as written, becomes. */
  readonly build: (written: Blueprint) => Blueprint | undefined;
  /** All the scenario's objects as they are written. During play there are none. */
  readonly written: ReadonlyArray<Blueprint>;
  /** Draws one of some names that this deck has not given yet. When all have been given, they are drawn anew. */
  readonly deal: (deck: string, names: ReadonlyArray<string>) => string | undefined;
}

/**
 * A short way to write an object in a scenario, which may leave things to chance. It becomes an object of a real
 * kind once, when the table is created. A preset with the name of a kind is how that kind is written.
 *
 * @category Kinds
 */
export interface Preset<Props = unknown> {
  /** What a scenario gives as `kind`. */
  readonly name: string;
  /** A codec for each of its keys. */
  readonly props: c.Fields;
  /** What it becomes, or `undefined` if the content has nothing that fits. It may read what is written of its components. */
  build(props: Props, context: SetupContext, components?: ByName<unknown>): Blueprint | undefined;
  /**
   * The keys with which an object of its kind is written on another map, as when a campaign carries a hero over. By
   * default they are the props that the preset takes. Components that are `carried` go along too, but for one that these
   * keys stand in for, which is given as `undefined`.
   */
  write?(object: Blueprint): ByName<unknown>;
}

/**
 * A preset whose name and keys are known to the compiler. Make one with {@link definePreset}.
 *
 * @category Kinds
 */
export interface PresetType<Name extends string = string, Props = unknown> extends Preset {
  /** What a scenario gives as `kind`. */
  readonly name: Name;
  /** Never there: it only carries the type of its keys. */
  readonly written?: Props;
}

/**
 * Defines a preset.
 *
 * @example
 * ```ts
 * const deepWell = definePreset({
 *   name: 'deep-well',
 *   props: {},
 *   build: (_, { roll }) => well.make({ drinks: roll.between(5, 10) }),
 * });
 * ```
 * @category Kinds
 */
export const definePreset = <F extends c.Fields, const Name extends string = string>(
  preset: { readonly name: Name; readonly props: F } & Preset<c.Decoded<F>>,
): PresetType<Name, c.Decoded<F>> => preset;

/** Becomes one of several objects. */
export const oneOf: Preset = definePreset({
  name: 'one-of',
  props: { options: c.list(provided<{ readonly kind: string }>('option'), { min: 1 }) },
  build: ({ options }, { roll, build }) => {
    const picked = roll.pick(options);
    if (picked === undefined) return undefined;

    const { kind, ...props } = picked;
    return build({ kind, props });
  },
});
