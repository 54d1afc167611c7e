/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A battle holds its components as JSON. Each was read by its own codec, or written by its own `set`. */
import type { Json } from '../../base/json';
import { type Decoded, type Fields, struct } from '../../codec';
import type { Codec } from '../../codec/codec';
import type { BattleConfig } from '../config';
import type { PackEffect } from '../effects/effect';
import type { BattleContext, RollingContext } from '../rules';
import type { Side } from '../state/army';
import type { Battle, Holder } from '../state/battle';
import type { ComponentPart } from './parts';

/**
 * A pack's own state in a battle: of each side, or of the field.
 *
 * @category Packs
 */
export interface BattleComponent<Props, Who extends Holder = Side> extends ComponentPart {
  /** A holder's props. There are none if it lacks the component, or if `battle` is a view that hides it. */
  readonly get: (battle: Pick<Battle, 'components'>, holder: Who) => Props | undefined;
  /** The effect of changing a holder's props, or of giving it the component. */
  readonly set: (holder: Who, props: Props) => PackEffect;
  /** A configuration in which a holder starts with these props. */
  readonly give: (config: BattleConfig, holder: Who, props: Props) => BattleConfig;
}

/**
 * What a component holds, and who may know it.
 *
 * @category Packs
 */
export interface BattleComponentTerms<F extends Fields, On extends 'side' | 'field'> {
  /** Its key under `components`, in a configuration and in a view. */
  readonly name: string;
  /** Whether each side may have it, or the field. */
  readonly on: On;
  /** The codecs of its props. */
  readonly props: F;
  /** What others see of it, or `null` for nothing, as by default. A side always sees its own. */
  readonly show?: (
    props: Decoded<F>,
    context: BattleContext & { readonly holder: Holder; readonly viewer: Side | null },
  ) => Decoded<F> | null;
  /** What a search should assume where the view shows nothing. By default, that the holder lacks it. */
  readonly guess?: (context: RollingContext & { readonly holder: Holder }) => Decoded<F> | null;
}

/**
 * Defines typed state that is saved with the battle, and is secret unless `show` says otherwise.
 *
 * @example
 * ```ts
 * const mana = defineBattleComponent({ name: 'mana', on: 'side', props: { left: codec.amount } });
 * const config = mana.give(plain, 'attacker', { left: 20 });
 * ```
 * @category Packs
 */
export const defineBattleComponent = <F extends Fields, On extends 'side' | 'field'>({
  props: fields,
  ...terms
}: BattleComponentTerms<F, On>): BattleComponent<Decoded<F>, On extends 'side' ? Side : 'field'> => {
  const { name } = terms;
  return {
    ...(terms as Omit<ComponentPart, 'codec'>),
    codec: struct(fields) as Codec<unknown> as Codec<Json>,
    get: (battle, holder) => battle.components?.[holder]?.[name] as Decoded<F> | undefined,
    set: (holder, props) => ({ type: 'set-component', holder, name, props: props as Json }),
    give: (config, holder: Holder, props) => {
      const given = <A extends Pick<BattleConfig, 'components'>>(to: A): A => ({
        ...to,
        components: { ...to.components, [name]: props },
      });
      return holder === 'field' ? given(config) : { ...config, [holder]: given(config[holder]) };
    },
  };
};
