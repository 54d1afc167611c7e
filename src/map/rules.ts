import type { ByName, Json } from '../base/json';
import type { Army, BattleConfig, BattleResult, BattleRules } from '../battle';
import type { Codec } from '../codec/codec';
import type { GameObject, Goal, Subject } from '../conditions';
import type { EffectRule } from '../object/effect';
import type { Handler } from '../rules/hook';
import type { PackHeader } from '../rules/merge';
import type { StatusRule } from '../rules/status';
import type { Advice } from './define/advice';
import type { Component } from './define/component';
import type { EventType } from './define/event';
import type { GameComponent } from './define/game-component';
import type { Kind } from './define/kind';
import type { Order } from './define/order';
import type { Placeable } from './define/placeable';
import type { Preset } from './define/preset';
import type { Prompt } from './define/prompt';
import type { Source, Stat } from './define/source';
import type { Seen, SeenArmy } from './view/object';
import type { Surroundings } from './view/surroundings';
import type { Ground, MapContent } from './world/ground';
import type { World } from './world/world';

/**
 * The prices of moving. Each is worked out from what the mover's owner sees, so that a client can plan routes. The
 * engine always passes `map`, for {@link statOf}.
 *
 * @category Rulesets
 */
export interface Travel {
  /** A mover's points for a day that it starts on this ground. */
  readonly allowance: (mover: Seen, ground: Ground, content: MapContent, map?: Surroundings) => number;
  /** The price of a straight step: no less than 100, or than the cheapest terrain, road or ground. */
  readonly price: (mover: Seen, from: Ground, to: Ground, content: MapContent, map?: Surroundings) => number;
  /** The price of a diagonal step, from that of a straight one. No less than that. */
  readonly diagonal: (straight: number, content: MapContent) => number;
}

/**
 * How a meeting on the map becomes a battle, and what a battle does to the map.
 *
 * @category Rulesets
 */
export interface BattleBridge {
  /** The rules of the battle itself. */
  readonly battle: BattleRules;
  /** Draws two objects' armies up. */
  readonly arrange: (world: World, attacker: GameObject, defender: GameObject) => BattleConfig;
  /** Carries casualties and spoils back, and erases whoever does not outlive a defeat. */
  readonly settle: (
    world: World,
    battle: {
      readonly attacker: GameObject;
      readonly defender: GameObject;
      readonly config: BattleConfig;
      readonly result: BattleResult;
    },
  ) => World;
  /** What anyone but its owner sees of an army. */
  readonly glimpse: (army: Army, content: MapContent) => SeenArmy;
}

/**
 * A question of a ruleset's own, asked by `{ type: 'custom', name, args }`. A quest log cannot answer it, since a
 * view lacks what it reads, and shows it as not met.
 *
 * @category Rulesets
 */
export interface Atom {
  /** Whether it holds. */
  readonly holds: (world: World, args: Json, subject: Subject) => boolean;
  /** It as a statement, for players. */
  readonly describe: (args: Json) => string;
}

/**
 * The parts with which one pack reaches into the others.
 *
 * @category Rulesets
 */
export interface Extensions {
  /** Data added to kinds, or to the whole game. */
  readonly components?: ReadonlyArray<Component | GameComponent>;
  /** The numbers that modifiers may change, by name. Several packs may list one, but only one may describe it. */
  readonly stats?: ByName<Stat>;
  /** The facets that a modifier's filter may test. */
  readonly facets?: ReadonlyArray<string>;
  /** Where modifiers come from. */
  readonly sources?: ReadonlyArray<Source>;
  /** The timed statuses that objects can bear, by name. */
  readonly statuses?: ByName<StatusRule>;
  /** Handlers of any pack's hooks. */
  readonly hooks?: ReadonlyArray<Handler>;
  /** Answers to any pack's events. */
  readonly triggers?: ReadonlyArray<Handler>;
  /** Types of event. */
  readonly events?: ReadonlyArray<EventType>;
  /** Questions that a seat can be asked at any moment. */
  readonly prompts?: ReadonlyArray<Prompt>;
  /** What a map generator may put on a map. */
  readonly placeables?: ReadonlyArray<Placeable>;
  /** What bots and the planner should know. */
  readonly advice?: ReadonlyArray<Advice>;
}

/**
 * All that makes an adventure one game and not another. Hand it to {@link adventure}.
 *
 * @category Rulesets
 */
export interface AdventureRules<
  C extends MapContent = MapContent,
  K extends Kind = Kind,
  O extends Order = Order,
> extends Extensions {
  /** Saves and records carry it. */
  readonly name: string;
  /** Raise it when the same actions come to give another result. */
  readonly version: number;
  /** Tables by name, which a scenario's `content` extends entry by entry before `contentCodec` reads them. */
  readonly content: ByName<object>;
  /** Reads the content. */
  readonly contentCodec: Codec<C>;
  /**
   * The names that a `codec.reference` of each sort may use: the name of a table of the content, for its keys, or a
   * fixed list. The sort `name in army` limits what may follow `army.` in a condition's property, and the sort
   * `ground property` limits `properties.ground` in a legend.
   */
  readonly names: ByName<string | ReadonlyArray<string>>;
  /** The kinds of object. One must be named `player`. Of two with one name, the later counts. */
  readonly kinds: ReadonlyArray<K>;
  /** Short ways to write objects. */
  readonly presets?: ReadonlyArray<Preset>;
  /** What sites and timed events can do. */
  readonly effects?: ReadonlyArray<EffectRule<World, unknown>>;
  /** Actions beside moving and ending the turn. */
  readonly orders?: ReadonlyArray<O>;
  /** Custom conditions, by name. */
  readonly atoms?: ByName<Atom>;
  /** Ways to lose that hold in every scenario. */
  readonly loss?: (content: MapContent) => ReadonlyArray<Goal>;
  /** The prices of moving. */
  readonly travel: Travel;
  /** Battles. */
  readonly war: BattleBridge;
  /** The packs that it was composed of. A table stores them, and misspelt stats are then reported. */
  readonly packs?: ReadonlyArray<Pick<PackHeader, 'name' | 'version'>>;
  /** The names beside its own that a scenario may give as its `rules`. */
  readonly plays?: ReadonlyArray<string>;
}
