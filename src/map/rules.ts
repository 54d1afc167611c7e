import type { ByName, Json } from '../base/json';
import {
  type Army,
  battleBoard,
  type BattleConfig,
  type BattleGame,
  type BattleResult,
  type BattleRules,
} from '../battle';
import type { Codec } from '../codec/codec';
import type { GameObject, Goal, Subject } from '../conditions';
import type { EffectRule } from '../object/effect';
import { PLAYER } from '../object/player';
import type { Board } from '../table/board';
import type { Ground, MapContent } from './world/ground';
import type { Kind } from './define/kind';
import type { Order } from './define/order';
import { oneOf, type Preset } from './define/preset';
import type { Seen, SeenArmy } from './view/object';
import type { World } from './world/world';

/**
 * The prices of moving. Each is worked out from what the mover's owner sees, so that a client can plan routes.
 *
 * @category Rulesets
 */
export interface Travel {
  /** A mover's points for a day that it starts on this ground. */
  readonly allowance: (mover: Seen, ground: Ground, content: MapContent) => number;
  /** The price of a straight step: no less than 100, or than the cheapest terrain, road or ground. */
  readonly price: (mover: Seen, from: Ground, to: Ground, content: MapContent) => number;
  /** The price of a diagonal step, from that of a straight one. No less than that. */
  readonly diagonal: (straight: number, content: MapContent) => number;
}

/**
 * How a meeting on the map becomes a battle, and what a battle does to the map.
 *
 * @category Rulesets
 */
export interface War {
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
 * All that makes an adventure one game and not another. Hand it to {@link adventure}.
 *
 * @category Rulesets
 */
export interface AdventureRules<
  C extends MapContent = MapContent,
  K extends Kind = Kind,
  O extends Order = Order,
> {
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
   * fixed list. The sort `name in army` limits what may follow `army.` in a condition's property.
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
  readonly war: War;
}

/** A ruleset's parts, by name. */
export interface Rulebook extends Omit<AdventureRules, 'kinds' | 'presets' | 'effects' | 'orders'> {
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly presets: ReadonlyMap<string, Preset>;
  readonly effects: ReadonlyMap<string, EffectRule<World, unknown>>;
  readonly orders: ReadonlyMap<string, Order>;
  readonly battles: Board<BattleGame>;
}

/** An object's kind. State only ever names kinds that its ruleset has, so a miss is a fault of the rules. */
export const kindOf = (rules: Rulebook, { kind }: { readonly kind: string }): Kind => {
  const found = rules.kinds.get(kind);
  if (found === undefined) throw new Error(`The ruleset "${rules.name}" has no kind "${kind}".`);
  return found;
};

/** Indexes a ruleset. */
export const rulebookOf = (rules: AdventureRules): Rulebook => {
  const book = {
    ...rules,
    kinds: new Map(rules.kinds.map((kind) => [kind.name, kind])),
    presets: new Map([oneOf, ...(rules.presets ?? [])].map((preset) => [preset.name, preset])),
    effects: new Map(rules.effects?.map((effect) => [effect.type, effect])),
    orders: new Map(rules.orders?.map((order) => [order.type, order])),
    battles: battleBoard(rules.war.battle),
  };
  kindOf(book, { kind: PLAYER });
  return book;
};
