import type { ByName } from '../../base/json';
import type { BattleActionIn, BattleEventIn, BattlePack } from '../../battle';
import type { PackHeader } from '../../rules/merge';
import type { Seat } from '../../table/board';
import type { Component } from '../define/component';
import type { EffectType } from '../define/effect';
import type { EventType } from '../define/event';
import type { Kind } from '../define/kind';
import type { ActionOf } from '../define/order';
import type { ContentTable } from '../define/table';
import type { AdventureRules, Extensions } from '../rules';
import type { Seen } from '../view/object';
import type { MapContent } from '../world/ground';

/**
 * Some rules that combine with others: a plain value, which registers nothing. Make one with {@link definePack}, and
 * a ruleset of several with {@link compose}.
 *
 * Two packs may not define one name, unless the later lists it in `replaces`. The sorts are `kind`, `preset`,
 * `effect`, `order`, `atom`, `table`, `component`, `stat`, `status`, `event`, `prompt`, `names` and `rules` (for
 * `rules:travel`, `rules:war` and `rules:loss`), and a table's name for one of its entries: `creatures:wolf`.
 *
 * @category Packs
 */
export interface Pack
  extends
    PackHeader,
    Extensions,
    Partial<
      Pick<
        AdventureRules,
        'kinds' | 'presets' | 'effects' | 'orders' | 'atoms' | 'names' | 'loss' | 'travel' | 'war'
      >
    > {
  /** The parts of the content that it brings. */
  readonly tables?: ReadonlyArray<ContentTable>;
  /** Entries for earlier packs' tables, written as in a scenario. */
  readonly content?: ByName<object>;
  /** What it adds to battles. `composeBattle` has the sorts for `replaces`. */
  readonly battle?: BattlePack;
}

/**
 * Defines a pack, and keeps the types of its parts for {@link compose}.
 *
 * @example
 * ```ts
 * const fame = definePack({ name: 'fame', version: 1, requires: ['classic'], components: [renown] });
 * ```
 * @category Packs
 */
export const definePack = <const P extends Pack>(pack: P & Record<Exclude<keyof P, keyof Pack>, never>): P =>
  pack;

/**
 * A pack with the types of some of its lists, to annotate one that is exported.
 *
 * @example
 * ```ts
 * export const fame: PackWith<{ components: typeof renown; orders: typeof boast | typeof retire }> = definePack({ … });
 * ```
 * @category Packs
 */
export type PackWith<Parts extends Partial<Record<keyof Pack, unknown>>> = Omit<Pack, keyof Parts> & {
  readonly [Sort in keyof Parts]: Sort extends 'battle' ? Parts[Sort] : ReadonlyArray<Parts[Sort]>;
};

/**
 * The parts of one sort, such as `'kinds'`, that some packs have.
 *
 * @category Packs
 */
export type PartsIn<P, Sort extends keyof Pack> = P extends {
  readonly [Key in Sort]: ReadonlyArray<infer Part>;
}
  ? Part
  : never;

/**
 * The content of some packs.
 *
 * @category Packs
 */
export type ContentIn<P> = MapContent & {
  readonly [
    Table in PartsIn<P, 'tables'> as Table extends ContentTable<infer Name> ? Name : never
  ]: Table extends ContentTable<string, infer Value> ? Value : never;
};

/**
 * What the components of some packs show on objects of one kind.
 *
 * @category Packs
 */
export type ComponentsIn<P, KindName> = {
  readonly [
    Part in PartsIn<P, 'components'> as Part extends Component<infer Name, infer On>
      ? KindName extends On
        ? Name
        : never
      : never
  ]?: Part extends Component<string, string, unknown, infer Shown> ? Shown : never;
};

/**
 * An object in a view of some packs' game. It narrows on `kind`, and has that kind's `components`.
 *
 * @category Packs
 */
export type SeenIn<P, K = PartsIn<P, 'kinds'>> =
  K extends Kind<infer Name, unknown, infer Shown>
    ? Seen<Shown, Name> & { readonly components?: ComponentsIn<P, Name> }
    : never;

/**
 * The actions that some packs add.
 *
 * @category Packs
 */
export type ActionIn<P> = (ActionOf<PartsIn<P, 'orders'>> | BattleActionIn<P>) & { readonly type: string };

/**
 * The events that some packs add.
 *
 * @category Packs
 */
export type EventIn<P, Part = PartsIn<P, 'events'>> =
  | (Part extends EventType<infer Type, infer Data> ? { readonly type: Type } & Data : never)
  | ([BattleEventIn<P>] extends [never]
      ? never
      : { readonly type: 'battle'; readonly seats: ReadonlyArray<Seat>; readonly event: BattleEventIn<P> });

/**
 * The effects of some packs.
 *
 * @category Packs
 */
export type EffectIn<P, Part = PartsIn<P, 'effects'>> =
  Part extends EffectType<infer Type, infer Terms> ? { readonly type: Type } & Terms : never;
