import type { Json } from '../../base/json';
import type { Army } from '../../battle';
import type { GameObject, PastVisit } from '../../conditions';
import type { Direction, Position } from '../../grid';
import { areAllies, PLAYER } from '../../object/player';
import type { Seat, Viewer } from '../../table/board';
import type { Footprint, Id } from '../../tile';
import { isExplored } from './fog';
import type { MapContent } from '../world/ground';
import { kindOf, type Rulebook } from '../rules';
import type { AdventureState } from '../world/world';

/**
 * An object as one viewer knows it. Keys that would be empty are left out.
 *
 * @category Views
 */
export interface Seen<Shown = unknown, Name extends string = string> {
  /** Unique in a game. */
  readonly id: Id;
  /** The name of its kind. */
  readonly kind: Name;
  /** `null` if it is neutral. */
  readonly owner: Seat | null;
  /** Its cell, or its entrance. `null` if it is on none, as a player is. */
  readonly at: Position | null;
  /** What its kind shows to this viewer. */
  readonly props: Shown;
  /** How many visible objects are under it on its cell. */
  readonly layer?: number;
  /** What is left of today's movement points. Only its owner sees them. */
  readonly movement?: number;
  /** The cells that it blocks. */
  readonly footprint?: Footprint;
  /** The sides through which it is neither entered nor left. */
  readonly closed?: ReadonlyArray<Direction>;
  /** Words by which conditions pick groups. */
  readonly tags?: ReadonlyArray<string>;
  /** For a front end. */
  readonly picture?: Json;
  /** The visits of the viewer's own objects. */
  readonly visitors?: ReadonlyArray<PastVisit>;
}

/**
 * An army as it looks. If a troop has `upTo`, its real number is somewhere from `count` to that.
 *
 * @category Views
 */
export type SeenArmy = ReadonlyArray<{
  readonly creature: string;
  readonly count: number;
  readonly upTo?: number;
}>;

/**
 * Who is looking at an object.
 *
 * @category Kinds
 */
export interface Onlooker {
  /** The seat, or `null` for a spectator. */
  readonly seat: Viewer;
  /** Whether it owns the object. */
  readonly owns: boolean;
  /** Whether the game is played under fog. */
  readonly fog: boolean;
  /** The game's content. */
  readonly content: MapContent;
  /** Whether a player is the onlooker or its ally. */
  readonly isAlly: (player: Seat | null) => boolean;
  /** An army as the onlooker may know it: exactly if it is its own, and otherwise roughly. */
  readonly army: (army: Army) => SeenArmy;
}

/** The part of a game that decides what a kind shows. */
type Backdrop = Pick<AdventureState, 'players' | 'content'> & { readonly setting: { readonly fog: boolean } };

/** What a kind shows of an object to a viewer, or `null` if the object is hidden. */
export const shownOf = (
  rules: Rulebook,
  { players, content, setting }: Backdrop,
  viewer: Viewer,
  object: Pick<GameObject, 'kind' | 'owner' | 'props'>,
): unknown => {
  const kind = kindOf(rules, object);
  if (kind.show === undefined) return {};

  const owns = viewer === object.owner && viewer !== null;
  return kind.show(object.props, {
    seat: viewer,
    owns,
    fog: setting.fog,
    content,
    isAlly: (player) => areAllies(players, viewer, player),
    army: (army) => (owns ? army : rules.war.glimpse(army, content)),
  });
};

/** Whether a viewer could see an object where it is, if it is not of a hidden sort. */
const isInSight = (state: AdventureState, viewer: Viewer, { at, kind, owner }: GameObject): boolean =>
  (owner === viewer && viewer !== null) || (at === null ? kind === PLAYER : isExplored(state, viewer, at));

/** An object as a viewer knows it, built field by field, or `undefined` if the viewer does not know of it. */
export const see = (
  rules: Rulebook,
  state: AdventureState,
  viewer: Viewer,
  object: GameObject,
): Seen | undefined => {
  if (object.erased !== null || !isInSight(state, viewer, object)) return undefined;

  const props = shownOf(rules, state, viewer, object);
  if (props === null) return undefined;

  const { id, kind, owner, at } = object;
  const seen: { -readonly [Key in keyof Seen]: Seen[Key] } = { id, kind, owner, at, props };
  if (viewer !== null && owner === viewer && kindOf(rules, object).mobile) seen.movement = object.movement;
  if (object.footprint.length > 0) seen.footprint = object.footprint;
  if (object.closed.length > 0) seen.closed = object.closed;
  if (object.tags.length > 0) seen.tags = object.tags;
  if (object.picture !== null) seen.picture = object.picture;

  const visitors = object.visitors.filter(({ player }) => player === viewer);
  if (visitors.length > 0) seen.visitors = visitors;
  return seen;
};
