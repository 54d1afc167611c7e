import { type Dice, type Roller, rolling } from '../../base/dice';
import type { ByName } from '../../base/json';
import type { Message } from '../../base/message';
import type { Mutable } from '../../base/mutable';
import type * as V from '../../base/vector';
import type { BattleResult, BattleState } from '../../battle';
import type { Audience, Condition, GameObject, Goal, Objects, Player, Streaks } from '../../conditions';
import type { Grid, Position } from '../../grid';
import type { Effect } from '../../object/effect';
import { getObject, setObject } from '../../object/objects';
import type { Outcome, Seat } from '../../table/board';
import type { Continuation, Id, Tile } from '../../tile';
import type { AdventureEvent, AnyEvent } from './event';
import type { Ground, MapContent } from './ground';

/**
 * Something that happens in a checked scenario, on certain days or when a condition is met.
 *
 * @category Scenarios
 */
export interface TimedEvent {
  /** The first day, from 1. */
  readonly day: number;
  /** Days until it happens again. */
  readonly every?: number;
  /** It waits for this, from its `day` on. With `every` it does not wait, and skips the days on which this fails. */
  readonly when?: Condition;
  /** One that waits happens once `ever`, to the first player who meets it, or once for each `player`. */
  readonly once?: 'ever' | 'player';
  /** Whom it happens to. By default, everyone. */
  readonly for?: Audience;
  /** It happens to this object and whoever owns it. */
  readonly object?: Id;
  /** What happens. */
  readonly gives: ReadonlyArray<Effect>;
}

/**
 * The cells that a team has seen, a bit each. A word holds a stretch of one row, and the stretches of one band of
 * columns follow each other from the top down, so that what a hero sees lies in few chunks of the vector.
 */
export type Explored = V.Vector<number>;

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
  /** What those outside an object's team call it, by its real id. */
  readonly aliases: ByName<Id>;
}

/** One arrival of those that a step leads to: at a guard, at the cell stepped on, at the far end of a jump. */
export interface PendingArrival {
  readonly at: Position;
  /** Where a visitor that already stands on the cell goes if it is repelled. */
  readonly back: Position | null;
  /** It follows a jump, so it may not lead to another. */
  readonly jumped: boolean;
}

/** What is left to do of a step, once its suspended visit is settled. */
export interface PendingMove {
  readonly continuation: Continuation;
  readonly leg: PendingArrival;
  readonly rest: ReadonlyArray<PendingArrival>;
}

/** What the adventure is waiting for. */
export type Pending =
  | {
      readonly type: 'battle';
      readonly march: PendingMove;
      readonly defender: Id;
      readonly battle: BattleState;
    }
  | {
      readonly type: 'choice';
      readonly march: PendingMove;
      readonly options: ReadonlyArray<string | Message>;
    }
  /** A battle is over, and its visit goes on once the prompts have been answered. */
  | { readonly type: 'prompts'; readonly march: PendingMove; readonly result: BattleResult };

/** A prompt that waits for its answer. */
export interface QueuedPrompt {
  readonly seat: Seat;
  readonly name: string;
  readonly data: unknown;
}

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
  /** @internal The first is the one to be answered. */
  readonly prompts: ReadonlyArray<QueuedPrompt>;
  /** @internal The scenario's waiting events that have happened, each with the player that it happened to. */
  readonly happened: ReadonlyArray<{ readonly event: number; readonly player: Seat }>;
  /** @internal What packs keep of the whole game. */
  readonly components: ByName<unknown>;
}

/** The events of the action under way, newest first, so that adding one copies nothing. */
export type Log = { readonly event: AnyEvent; readonly earlier: Log } | null;

/**
 * The adventure in the middle of an action: what a kind, an effect or an order is handed, and hands back changed.
 * It is immutable, and the functions of this category read and change it.
 *
 * @category World
 */
export interface World extends AdventureState {
  /** @internal Read it with `rulesOf`. The rules' own type mentions the world, so it cannot be named here. */
  readonly rules: object;
  /** @internal */
  readonly log: Log;
  /** @internal The part of the log that triggers have answered. */
  readonly answered: Log;
}

/** Starts an action. */
export const worldOf = (
  rules: object,
  state: AdventureState,
  log: Log = null,
  answered: Log = null,
): World => ({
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
  prompts: state.prompts,
  happened: state.happened,
  components: state.components,
  rules,
  log,
  answered,
});

/** A copy that its maker may change before anyone else holds it. A spread would cost several times as much. */
export const copyOf = (world: World): Mutable<World> =>
  worldOf(world.rules, world, world.log, world.answered);

/** The events since an earlier point of the log, oldest first. */
export const eventsSince = (world: World, mark: Log): AnyEvent[] => {
  const events: AnyEvent[] = [];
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
  prompts: world.prompts,
  happened: world.happened,
  components: world.components,
});

/** Adds one of the map's own events to the log. */
export const emit = (world: World, event: AdventureEvent): World => logged(world, event);

/** Adds an event of any pack to the log. */
export const logged = (world: World, event: AnyEvent): World =>
  worldOf(world.rules, world, { event, earlier: world.log }, world.answered);

/** Adds or replaces an object, and touches no tile. */
export const store = (world: World, object: GameObject): World => {
  const next = copyOf(world);
  next.objects = setObject(world.objects, object);
  return next;
};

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
