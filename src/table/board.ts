import type { option as O } from 'fp-ts';
import type { Dice } from '../base/dice';
import type { ByName, Json } from '../base/json';
import type { Checked, Result } from '../base/problem';
import type { Codec } from '../codec/codec';

/**
 * A player's name, such as `'red'`.
 *
 * @category Boards
 */
export type Seat = string;

/**
 * Who is looking: a seat, or `null` for a spectator.
 *
 * @category Boards
 */
export type Viewer = Seat | null;

/**
 * The types of one game, named together so that a signature needs one type parameter. All are plain JSON.
 *
 * @category Boards
 */
export interface Game {
  /** What a table was created with, after everything random in it was drawn. */
  readonly config: unknown;
  /** All that is true, secrets included. */
  readonly state: unknown;
  /** What a seat asks for. */
  readonly action: { readonly type: string };
  /** A fact that an action brought about, secrets included. The type `'table'` is the engine's own. */
  readonly event: { readonly type: string };
  /** What one viewer is told of an event. */
  readonly notice: { readonly type: string };
  /** What one viewer knows of the state. */
  readonly view: unknown;
}

/**
 * A board's next state, and what happened on the way to it, causes first.
 *
 * @category Boards
 */
export interface Transition<G extends Game> {
  /** The state afterwards. */
  readonly state: G['state'];
  /** What happened, in order. */
  readonly events: ReadonlyArray<G['event']>;
}

/**
 * How a game ended.
 *
 * @category Boards
 */
export interface Outcome {
  /** Empty in a draw. */
  readonly winners: ReadonlyArray<Seat>;
  /** Everyone who was beaten or eliminated. */
  readonly losers: ReadonlyArray<Seat>;
  /** For players, in English. */
  readonly reason: string;
  /** Names the reason, for a translation. */
  readonly key?: string;
  /** What varies in the reason. */
  readonly args?: ByName<Json>;
}

/**
 * For every type of event, what a viewer is told of it: a notice, or `null` for nothing. A type without a rule
 * does not compile. `state` is the state after the action that caused the event, and `before` the state before it,
 * so that a seat can be told of the loss of the very piece that it saw with. At the start of a game there is none.
 *
 * @category Boards
 */
export type EventVisibility<G extends Game> = {
  readonly [Type in G['event']['type']]: (
    event: Extract<G['event'], { readonly type: Type }>,
    viewer: Viewer,
    state: G['state'],
    before?: G['state'],
  ) => G['notice'] | null;
};

/**
 * The earlier name of {@link EventVisibility}.
 *
 * @deprecated Use {@link EventVisibility}.
 * @category Boards
 */
export type Sight<G extends Game> = EventVisibility<G>;

/**
 * The rules of one phase of play: an adventure, a battle, a draft. Every function is pure. Seats, saves, replay,
 * bots, the store and the online room are written once against this.
 *
 * @category Boards
 */
export interface Board<G extends Game> {
  /** The first state. The dice are the board's own from here on. */
  readonly setup: (config: G['config'], dice: Dice) => Transition<G>;
  /** The seats that may act now: several if they act at once, none once it is over. */
  readonly toAct: (state: G['state']) => ReadonlyArray<Seat>;
  /** Reads an action from untrusted input. */
  readonly action: Codec<G['action']>;
  /** Takes a well-formed action from a seat that is to act. */
  readonly act: (state: G['state'], seat: Seat, action: G['action']) => Result<Transition<G>>;
  /** Takes a seat out of the game at any moment, because it conceded, left or ran out of time. */
  readonly resign: (state: G['state'], seat: Seat) => Transition<G>;
  /** What a viewer knows, built field by field. */
  readonly view: (state: G['state'], viewer: Viewer) => G['view'];
  /**
   * What the viewer may do now: nothing unless it is to act. It is given the view, so it cannot leak, and a
   * client can call it. Where an amount is open it lists representative actions.
   */
  readonly legal: (view: G['view']) => ReadonlyArray<G['action']>;
  /** Who is told what of each event. */
  readonly sight: EventVisibility<G>;
  /** How it ended, if it has. */
  readonly outcome: (state: G['state']) => O.Option<Outcome>;
  /**
   * Whether the seat may take back the action that led from `before` to `after`: true only if it showed the seat
   * nothing new and rolled no dice. By default, nothing may be taken back.
   */
  readonly undoable?: (before: G['state'], after: G['state'], seat: Seat) => boolean;
  /**
   * A whole state that fits a view: the viewer would see just this of it. What the view hides is drawn with the
   * dice, and so is the state's own luck. `searchBot` needs it, and calls it only for a seat that is to act.
   */
  readonly sample?: (view: G['view'], dice: Dice) => G['state'];
  /** The JSON that a save keeps of a state. By default, the state itself. */
  readonly save?: (state: G['state']) => unknown;
  /** Checks what `save` gave, references included, and rebuilds an equal state. `dice` are those that `setup` was given. */
  readonly load: (saved: unknown, config: G['config'], dice?: Dice) => Checked<G['state']>;
}

/** What a viewer is told of an event, by the rule for its type. */
export const noticeOf = <G extends Game>(
  sight: EventVisibility<G>,
  event: G['event'],
  viewer: Viewer,
  state: G['state'],
  before?: G['state'],
): G['notice'] | null => {
  const type: G['event']['type'] = event.type;
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The rule was chosen by this event's own type.
  return sight[type](event as Extract<G['event'], { readonly type: typeof type }>, viewer, state, before);
};
