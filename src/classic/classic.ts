import type { ByName } from '..';
import {
  type ActionOf,
  type Adventure,
  adventure,
  type AdventureGame,
  type AdventureView,
  type Atom,
  type EffectRule,
  type Kind,
  type Order,
  type Preset,
  type SeenOf,
  site,
  type World,
} from '../map';
import type { ClassicOrder } from './action';
import { type BattleOptions, classicBattle } from './battle';
import { buildings } from './content/buildings';
import { contentCodec } from './content/codec';
import type { Content } from './content/content';
import { resources, roads, terrains } from './content/lands';
import { artifacts, creatures, factions } from './content/roster';
import { effects } from './effects';
import { atoms, standingLosses } from './goals';
import { dwelling } from './kinds/dwelling';
import { garrison } from './kinds/garrison';
import { gate } from './kinds/gate';
import { hero } from './kinds/hero';
import { mine } from './kinds/mine';
import { monolith } from './kinds/monolith';
import { monster } from './kinds/monster';
import { player, writtenPlayer } from './kinds/player';
import { boat, landmark } from './kinds/scenery';
import { sitePresets } from './kinds/sites';
import { town } from './kinds/town';
import { writtenKinds } from './kinds/written';
import { build } from './orders/build';
import { dismiss, handOver, transfer } from './orders/exchange';
import { hire, station, wear } from './orders/heroes';
import { recruit } from './orders/recruit';
import { upgrade } from './orders/upgrade';
import { SKILLS } from './skills';
import { travel } from './travel';
import { warOf } from './war';

/**
 * An object of a classic view. It narrows on `kind`.
 *
 * @category Ruleset
 */
export type ClassicObject = SeenOf<
  | typeof player
  | typeof hero
  | typeof town
  | typeof mine
  | typeof dwelling
  | typeof garrison
  | typeof monster
  | typeof gate
  | typeof monolith
  | typeof boat
  | typeof landmark
  | typeof site
>;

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
 * The classic rules with your own content, numbers, kinds or orders.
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
  const battle = classicBattle(options.battle);
  const usual: ByName<object> = { terrains, roads, resources, creatures, factions, artifacts, buildings };
  const extended = Object.entries(options.content ?? {}).map(
    ([table, entries]) => [table, { ...usual[table], ...entries }] as const,
  );

  return adventure({
    name: options.name ?? 'classic',
    version: options.version ?? 1,
    content: { ...usual, ...Object.fromEntries(extended) },
    contentCodec,
    names: {
      resource: 'resources',
      creature: 'creatures',
      faction: 'factions',
      artifact: 'artifacts',
      building: 'buildings',
      ability: Object.keys(battle.abilities),
      'name in resources': 'resources',
      'name in army': 'creatures',
      'name in artifacts': 'artifacts',
      'name in buildings': 'buildings',
      'name in skills': SKILLS,
    },
    kinds: [
      player,
      hero,
      town,
      mine,
      dwelling,
      garrison,
      monster,
      gate,
      monolith,
      boat,
      landmark,
      site,
      ...(options.kinds ?? []),
    ],
    presets: [writtenPlayer, ...writtenKinds, ...sitePresets, ...(options.presets ?? [])],
    effects: [...effects, ...(options.effects ?? [])],
    orders: [
      build,
      recruit,
      upgrade,
      hire,
      station,
      transfer,
      dismiss,
      handOver,
      wear,
      ...(options.orders ?? []),
    ],
    atoms: { ...atoms, ...options.atoms },
    loss: standingLosses,
    travel,
    war: warOf(battle),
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
export const classic: Adventure<Content, ClassicObject, ClassicOrder> = createClassic();
