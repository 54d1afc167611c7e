import type { ByName } from '..';
import {
  type ActionOf,
  type Adventure,
  adventure,
  type AdventureGame,
  type AdventureView,
  type Atom,
  contentFrom,
  type EffectRule,
  type Kind,
  type Order,
  type Preset,
  type SeenOf,
  type World,
} from '../map';
import type { ClassicOrder } from './action';
import { type BattleOptions, classicBattle } from './battle';
import type { Content } from './content/content';
import { type ClassicKind, type ClassicPack, playedParts } from './pack';
import { warOf } from './war';

/**
 * An object of a classic view. It narrows on `kind`.
 *
 * @category Ruleset
 */
export type ClassicObject = SeenOf<ClassicKind>;

/**
 * What one viewer knows of a classic game.
 *
 * @category Ruleset
 */
export type ClassicView = AdventureView<Content, ClassicObject>;

/**
 * The types of the classic game, as in `Table<ClassicGame>`.
 *
 * @category Ruleset
 */
export type ClassicGame = AdventureGame<Content, ClassicObject, ClassicOrder>;

/**
 * What to add to the classic rules, or to change in them. A part with the name of a classic one replaces it.
 *
 * @category Ruleset
 */
export interface ClassicOptions<K extends Kind, O extends Order> {
  /** Saves and records carry it. Give your own, so that other rules refuse your saves. */
  readonly name?: string;
  /** Raise it when the same actions come to give another result. */
  readonly version?: number;
  /** Entries for the content's tables, written as in a scenario. `settings` is one of the tables. */
  readonly content?: { readonly [Table in keyof Content]?: object };
  /** The numbers and abilities of battles. */
  readonly battle?: BattleOptions;
  /** Kinds of object. */
  readonly kinds?: ReadonlyArray<K>;
  /** Short ways to write objects. */
  readonly presets?: ReadonlyArray<Preset>;
  /** Effects for sites and timed events. */
  readonly effects?: ReadonlyArray<EffectRule<World, unknown>>;
  /** Actions. */
  readonly orders?: ReadonlyArray<O>;
  /** Custom conditions, by name. */
  readonly atoms?: ByName<Atom>;
}

/**
 * The classic rules with your own content, numbers, kinds or orders. For rules that others can combine with theirs,
 * write a pack and `compose` it with {@link classicPack}.
 *
 * @example
 * ```ts
 * const rules = createClassic({ name: 'my-game', kinds: [well], content: { settings: { heroLimit: 3 } } });
 * ```
 * @category Ruleset
 */
export const createClassic = <K extends Kind = never, O extends Order = never>(
  options: ClassicOptions<K, O> = {},
): Adventure<Content, ClassicObject | SeenOf<K>, ClassicOrder | ActionOf<O>> => {
  const { tables, ...pack } = playedParts;
  const { content, contentCodec, names } = contentFrom(tables);
  const extended = Object.entries(options.content ?? {}).map(
    ([table, entries]) => [table, { ...content[table], ...entries }] as const,
  );

  return adventure({
    ...pack,
    name: options.name ?? pack.name,
    version: options.version ?? pack.version,
    plays: [pack.name],
    content: { ...content, ...Object.fromEntries(extended) },
    contentCodec,
    names: { ...names, ...pack.names },
    kinds: [...pack.kinds, ...(options.kinds ?? [])],
    presets: [...pack.presets, ...(options.presets ?? [])],
    effects: [...pack.effects, ...(options.effects ?? [])],
    orders: [...pack.orders, ...(options.orders ?? [])],
    atoms: { ...pack.atoms, ...options.atoms },
    war: warOf(classicBattle(options.battle)),
  });
};

/**
 * The default ruleset: an adventure after the manner of Heroes III, with a small roster of its own.
 *
 * @example
 * ```ts
 * const engine = createEngine(classic);
 * const table = orThrow(engine.start(scenario, { seed: 7 }));
 * ```
 * @category Ruleset
 */
// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- With no options it has just the parts of its pack.
export const classic = createClassic() as Adventure<Content, ClassicObject, ClassicOrder, never, ClassicPack>;
