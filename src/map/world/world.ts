import { type Dice, type Roller, rolling } from '../../base/dice';
import type { BattleState } from '../../battle';
import type { Audience, Condition, GameObject, Goal, Objects, Player, Streaks } from '../../conditions';
import type { Grid, Position } from '../../grid';
import type { Effect } from '../../object/effect';
import { getObject, setObject } from '../../object/objects';
import type { Outcome, Seat } from '../../table/board';
import type { Continuation, Id, Tile } from '../../tile';
import type { AdventureEvent } from './event';
import type { Explored } from '../view/fog';
import type { Ground, MapContent } from './ground';
import type { Rulebook } from '../rules';

/**
 * Something that happens on certain days of a checked scenario.
 *
 * @category Scenarios
 */
export interface TimedEvent {
  /** The first day, from 1. */
  readonly day: number;
  /** Days until it happens again. */
  readonly every?: number;
  /** Whom it happens to. By default, everyone. */
  readonly for?: Audience;
  /** It happens to this object and whoever owns it. */
  readonly object?: Id;
  /** What happens. */
  readonly gives: ReadonlyArray<Effect>;
}

/** What never changes during a game. */
export interface Setting {
  readonly name: string;
  readonly description: string;
  readonly fog: boolean;
  readonly victory: ReadonlyArray<Goal>;
  readonly loss: ReadonlyArray<Goal>;
  readonly events: ReadonlyArray<TimedEvent>;
  /** Every `heldFor` that a goal or an object may ask about. */
  readonly watched: ReadonlyArray<Condition>;
  /** Those that objects ask about, each with its object. */
  readonly asked: ReadonlyArray<{ readonly by: Id; readonly held: Condition }>;
}

/** One arrival of those that a step leads to: at a guard, at the cell stepped on, at the far end of a jump. */
export interface Leg {
  readonly at: Position;
  /** Where a visitor that already stands on the cell goes if it is repelled. */
  readonly back: Position | null;
  /** It follows a jump, so it may not lead to another. */
  readonly jumped: boolean;
}

/** What is left to do of a step, once its suspended visit is settled. */
export interface March {
  readonly continuation: Continuation;
  readonly leg: Leg;
  readonly rest: ReadonlyArray<Leg>;
}

/** What the adventure is waiting for. */
export type Pending =
  | { readonly type: 'battle'; readonly march: March; readonly defender: Id; readonly battle: BattleState }
  | { readonly type: 'choice'; readonly march: March; readonly options: ReadonlyArray<string> };

/**
 * All that is true of an adventure. Plain JSON, whose layout is not public apart from the fields shown here.
 *
 * @category World
 */
export interface AdventureState {
  /** From 1. */
  readonly day: number;
  /** Everyone who started the game, in turn order. */
  readonly players: ReadonlyArray<Player>;
  /** The ruleset's content, extended by the scenario's. */
  readonly content: MapContent;
  /** @internal */
  readonly setting: Setting;
  /** @internal */
  readonly tiles: Grid<Tile<Ground>>;
  /** @internal */
  readonly objects: Objects;
  /** @internal What each team has seen, at the index of its first player. Empty without fog. */
  readonly explored: ReadonlyArray<Explored | null>;
  /** @internal An index of `players`. One past the last between two days. */
  readonly turn: number;
  /** @internal */
  readonly dice: Dice;
  /** @internal */
  readonly streaks: Streaks;
  /** @internal */
  readonly pending: Pending | null;
  /** @internal */
  readonly outcome: Outcome | null;
}

/** The events of the action under way, newest first, so that adding one copies nothing. */
export type Log = { readonly event: AdventureEvent; readonly earlier: Log } | null;

/**
 * The adventure in the middle of an action: what a kind, an effect or an order is handed, and hands back changed.
 * It is immutable, and the functions of this category read and change it.
 *
 * @category World
 */
export interface World extends AdventureState {
  /** @internal */
  readonly rules: Rulebook;
  /** @internal */
  readonly log: Log;
}

/** Starts an action. */
export const worldOf = (rules: Rulebook, state: AdventureState): World => ({
  day: state.day,
  players: state.players,
  content: state.content,
  setting: state.setting,
  tiles: state.tiles,
  objects: state.objects,
  explored: state.explored,
  turn: state.turn,
  dice: state.dice,
  streaks: state.streaks,
  pending: state.pending,
  outcome: state.outcome,
  rules,
  log: null,
});

/** The events since an earlier point of the log, oldest first. */
export const eventsSince = (world: World, mark: Log): AdventureEvent[] => {
  const events: AdventureEvent[] = [];
  for (let entry = world.log; entry !== null && entry !== mark; entry = entry.earlier)
    events.push(entry.event);
  return events.reverse();
};

/** Ends an action. Written out, since a rest pattern would cost as much as the step itself. */
export const stateOf = (world: World): AdventureState => ({
  day: world.day,
  players: world.players,
  content: world.content,
  setting: world.setting,
  tiles: world.tiles,
  objects: world.objects,
  explored: world.explored,
  turn: world.turn,
  dice: world.dice,
  streaks: world.streaks,
  pending: world.pending,
  outcome: world.outcome,
});

/** Adds an event to the log. */
export const emit = (world: World, event: AdventureEvent): World => ({
  ...world,
  log: { event, earlier: world.log },
});

/** Adds or replaces an object, and touches no tile. */
export const store = (world: World, object: GameObject): World => ({
  ...world,
  objects: setObject(world.objects, object),
});

/**
 * The object with an id as it is now, unless it has been erased.
 *
 * @category World
 */
export const objectIn = (world: AdventureState, id: Id | null): GameObject | undefined => {
  const object = id === null ? undefined : getObject(world.objects, id);
  return object?.erased === null ? object : undefined;
};

/** The player whose turn it is on the map. */
export const currentSeat = (state: AdventureState): Seat | null => state.players[state.turn]?.name ?? null;

/**
 * Rolls the game's dice, and gives the answer with the world that has used them.
 *
 * @category World
 */
export const draw = <A>(world: World, use: (roll: Roller) => A): readonly [A, World] => {
  const [answer, dice] = rolling(world.dice, use);
  return [answer, { ...world, dice }];
};
