import type { ByName } from '../../base/json';
import type { Message } from '../../base/message';
import type { Army, BattleConfig, BattleResult } from '../../battle';
import type { Decoded, Fields } from '../../codec';
import type { Condition, GameObject } from '../../conditions';
import type { Direction, Position } from '../../grid';
import type { Behaviour } from '../../object/behaviour';
import type { Modifier } from '../../rules/modifier';
import type { Id, Visit } from '../../tile';
import type { Passage } from '../movement/path';
import type { Onlooker, Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { Surroundings } from '../view/surroundings';
import type { MapContent } from '../world/ground';
import type { World } from '../world/world';

/**
 * What a visit can wait for. Make one with {@link fight} or {@link ask}.
 *
 * @category Kinds
 */
export type Request =
  | { readonly type: 'battle'; readonly defender: Id; readonly config: BattleConfig }
  | { readonly type: 'choice'; readonly options: ReadonlyArray<string | Message> };

/**
 * How a {@link Request} came out.
 *
 * @category Kinds
 */
export type Answer =
  | { readonly type: 'battle'; readonly result: BattleResult }
  | { readonly type: 'choice'; readonly option: number };

/**
 * What a visit gives: see {@link goOn}, {@link repel}, {@link sendTo}, {@link fight} and {@link ask}.
 *
 * @category Kinds
 */
export type VisitResult = Visit<World, Request>;

/**
 * The rules of one kind of object. `Props` is what the game knows of each, and `Shown` what a viewer is told.
 *
 * @category Kinds
 */
export interface KindRules<Props, Shown> extends Behaviour<World, Props, Request> {
  /** What an onlooker sees of it, or `null` to hide the object altogether. By default, no property at all. */
  show?(props: Props, onlooker: Onlooker): Shown | null;
  /** The keys that `show` gives its owner beside those of `props`, so that a condition may add them up. */
  readonly derived?: ReadonlyArray<string>;
  /** How it is met, from what the mover knows. By default `onto`. */
  passage?(host: Seen<Shown>, mover: Seen, map: Surroundings): Passage;
  /**
   * Goes on with a visit to the cell `at` that waited. Either party may have been erased meanwhile. By default a
   * victor visits again, and anyone else is repelled.
   */
  resume?(
    world: World,
    host: GameObject<Props>,
    visitor: GameObject,
    answer: Answer,
    at: Position,
  ): VisitResult;
  /** The messages of the options that it asked with as plain text. */
  options?(props: Props): ReadonlyArray<Message>;
  /** Where a visit is known to send a mover. A route goes on through it if there is just one such place. Places past `most` may be left out. */
  exits?(host: Seen<Shown>, chart: MapQuery, most?: number): ReadonlyArray<Position>;
  /** Whoever steps next to it must visit it at once. */
  readonly guards?: boolean;
  /** It carries a mover that stands on it over water. A vessel should not be `active`. */
  readonly vessel?: boolean;
  /** The sides through which it is neither entered nor left, unless the scenario says otherwise. */
  readonly closed?: ReadonlyArray<Direction>;
  /** How far its owner sees around it, given a way to get its modifiers. By default, `settings.sight`. */
  sight?(props: Props, content: MapContent, modifiers?: () => ReadonlyArray<Modifier>): number;
  /** Where it keeps its army, if it can have one. */
  readonly troops?: {
    /** Reads the army. */
    of(props: Props): Army;
    /** The props with another army. */
    with(props: Props, army: Army): Props;
  };
  /** The conditions that it asks about, so that a `heldFor` in them is timed. */
  conditions?(props: Props): ReadonlyArray<Condition>;
  /** Runs once, when all objects are in place, with all of this kind. */
  setup?(world: World, objects: ReadonlyArray<GameObject<Props>>): World;
  /** What it does as each week after the first starts, before `newDay`. `before` is the world before any of its
   * kind has done so, under which what they all need can be remembered. */
  newWeek?(world: World, object: GameObject<Props>, before?: World): World;
  /** Tidies up after it has been erased. */
  whenErased?(world: World, object: GameObject<Props>): World;
}

/**
 * An object that is yet to be put in the game.
 *
 * @category Kinds
 */
export interface Blueprint<Props = unknown> {
  /** The name of its kind. */
  readonly kind: string;
  /** What that kind keeps. */
  readonly props: Props;
  /** What is given of its components. The rest is filled in as it enters the game. */
  readonly components?: ByName<unknown>;
}

/**
 * A kind of object. Make one with {@link defineKind}.
 *
 * @category Kinds
 */
export interface Kind<Name extends string = string, Props = unknown, Shown = unknown> extends KindRules<
  Props,
  Shown
> {
  /** What scenarios and state call it. */
  readonly name: Name;
  /** A codec for each of its properties. */
  readonly props: Fields;
  /** Whether an object or a blueprint is of this kind, and so has its props. */
  is<O extends Blueprint>(object: O | undefined): object is O & Blueprint<Props>;
  /** Whether an object of a view is of this kind, and so has what it shows. */
  isSeen(object: Seen | undefined): object is Seen<Shown, Name>;
  /** A blueprint of this kind. */
  make(props: Props): Blueprint<Props>;
}

/**
 * An object of some kinds as a view holds it: a union that narrows on `kind`.
 *
 * @category Kinds
 */
export type SeenOf<K> = K extends Kind<infer Name, unknown, infer Shown> ? Seen<Shown, Name> : never;

/**
 * Defines a kind. The types of its props and of what it shows are inferred.
 *
 * @example
 * ```ts
 * const well = defineKind({
 *   name: 'well',
 *   props: { drinks: codec.withDefault(codec.amount, 3) },
 *   show: ({ drinks }) => ({ dry: drinks === 0 }),
 *   visit: (world, host) => goOn(update(world, host, { drinks: Math.max(0, host.props.drinks - 1) })),
 * });
 * ```
 * @category Kinds
 */
export const defineKind = <const Name extends string, F extends Fields, Shown = Record<string, never>>(
  definition: { readonly name: Name; readonly props: F } & KindRules<Decoded<F>, Shown>,
): Kind<Name, Decoded<F>, Shown> => ({
  ...definition,
  is: <O extends Blueprint>(object: O | undefined): object is O & Blueprint<Decoded<F>> =>
    object?.kind === definition.name,
  isSeen: (object): object is Seen<Shown, Name> => object?.kind === definition.name,
  make: (props) => ({ kind: definition.name, props }),
});
