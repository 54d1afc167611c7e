import { memo } from '../../base/memo';
import { configOf, diceOf } from '../../battle';
import { seatsOf } from '../../battle/config';
import { type Contest, judge, watch } from '../../conditions';
import { type Condition, partsOf } from '../../conditions/condition';
import { isSteady } from '../../conditions/watch';
import { refiledObjects } from '../../object/objects';
import { PLAYER } from '../../object/player';
import { defineHook, type Hook } from '../../rules/hook';
import type { Seat } from '../../table/board';
import { runHook } from '../define/hooks';
import { kindOf, rulesOf } from '../rulebook';
import { capture, erase } from '../world/edit';
import { factsOf, objectsIn, wordsFor } from '../world/facts';
import { currentSeat, emit, objectIn, type Setting, type World } from '../world/world';
import { keyOfReason, NOBODY_LEFT } from './reason';
import { waitingEvents } from './scenario-events';
import { runTriggers } from './triggers';

type Stakes = Pick<Setting, 'victory' | 'loss' | 'watched'>;

/**
 * How goals are judged.
 *
 * @category Hooks
 */
export interface Judging {
  /** Players are judged one at a time, in the order of their turns, and not all against one state. */
  readonly inTurn?: boolean;
  /**
   * From the second day, goals are judged twice as a day starts: when only the date has changed, and after all that
   * answers `day-started` and the dated events with no `object`. An event that has one waits for its owner's turn.
   */
  readonly inStages?: boolean;
}

/**
 * Changes how goals are judged.
 *
 * @category Hooks
 */
export const judgingHook: Hook<{ readonly world: World }, Judging> = defineHook('judging');

/** How a game's goals are judged. */
export const judgingIn = (world: World): Judging => runHook(world, judgingHook, {}, { world });

/** Whether a player is still in the game. */
export const isPlaying = (world: World, player: Seat | null): boolean =>
  objectIn(world, player) !== undefined;

/** Drops what the adventure was waiting for. A battle's dice are taken back, so that no roll is repeated. */
const abandon = (world: World): World => ({
  ...world,
  dice: world.pending?.type === 'battle' ? diceOf(world.pending.battle) : world.dice,
  pending: null,
});

const isAwaited = (world: World, player: Seat): boolean =>
  world.pending?.type === 'battle'
    ? seatsOf(configOf(world.pending.battle)).includes(player)
    : currentSeat(world) === player;

/** Takes a player out: its movers leave the map, and all else that it owned turns neutral. */
export const eliminate = (world: World, player: Seat, reason: string): World =>
  objectsIn(world, { owner: 'self' }, player).reduce(
    (next, object) =>
      object.kind === PLAYER || kindOf(rulesOf(world), object).mobile
        ? erase(next, object, null)
        : capture(next, object, null),
    emit(
      {
        ...(isAwaited(world, player) ? abandon(world) : world),
        prompts: world.prompts.filter(({ seat }) => seat !== player),
      },
      { type: 'eliminated', player, reason, ...keyOfReason(rulesOf(world), world.setting, reason) },
    ),
  );

const timed = (world: World, { watched }: Stakes): World => {
  const streaks = watch(factsOf(world), watched);
  return streaks === world.streaks ? world : { ...world, streaks };
};

/** A player's fall may start or end a streak, so streaks are timed again after each. */
const contestOf = (stakes: Stakes): Contest<World> => ({
  victory: stakes.victory,
  loss: stakes.loss,
  facts: factsOf,
  isPlaying,
  eliminate: (world, player, cause) => timed(eliminate(world, player, wordsFor(world, cause)), stakes),
});

/** The world once triggers and waiting events have answered what happened. They come before any goal is judged. */
const reacted = (world: World): World => waitingEvents(runTriggers(world));

/** Judges the world by every goal, and ends the game if there is a verdict. */
export const judgeAll = (start: World, acting: Seat | null): World => {
  if (start.outcome !== null) return start;

  const { setting } = start;
  const { world, verdict } = judge(
    { ...contestOf(setting), inTurn: judgingIn(start).inTurn },
    timed(reacted(start), setting),
    acting,
  );
  if (verdict === null) return world;

  const { winners, losers, cause } = verdict;
  const reason = cause === null ? NOBODY_LEFT : wordsFor(world, cause);
  const outcome = { winners, losers, reason, ...keyOfReason(rulesOf(world), setting, reason) };
  return emit({ ...abandon(world), outcome, prompts: [] }, { type: 'ended', outcome });
};

/** The goals that can change while no object appears, goes or changes hands. `null` if there is none. */
const restlessIn = memo(({ victory, loss, watched }: Setting): Stakes | null => {
  const stakes = {
    victory: victory.filter(({ when }) => !isSteady(when)),
    loss: loss.filter(({ when }) => !isSteady(when)),
    watched: watched.filter((condition) => !isSteady(condition)),
  };
  return stakes.victory.length + stakes.loss.length + stakes.watched.length === 0 ? null : stakes;
});

/** The kinds that a condition may count, with `undefined` where it may count any. */
const kindsIn = (condition: Condition): ReadonlyArray<string | undefined> =>
  condition.type === 'count' || condition.type === 'erased' || condition.type === 'every'
    ? [condition.of.kind].flat()
    : partsOf(condition).flatMap(kindsIn);

const countedIn = memo(
  ({ victory, loss, watched }: Setting) =>
    new Set([PLAYER, ...[...[...victory, ...loss].map(({ when }) => when), ...watched].flatMap(kindsIn)]),
);

/** Whether no object that a goal may count has appeared, gone or changed hands. So a pickup is as quiet as a step. */
const isQuiet = ({ objects, setting }: World, before: World): boolean => {
  if (objects.living === before.objects.living) return true;

  const counted = countedIn(setting);
  return (
    !counted.has(undefined) && !refiledObjects(before.objects, objects).some(({ kind }) => counted.has(kind))
  );
};

/**
 * Judges what an action or a step has made of a world that was judged before it. While a battle or a choice is
 * waiting, the step is not over, and nothing is judged.
 */
export const referee = (start: World, before: World): World => {
  if (start.pending !== null) return start;

  const world = reacted(start);
  if (before.pending !== null || !isQuiet(world, before)) return judgeAll(world, currentSeat(world));

  const stakes = restlessIn(world.setting);
  if (stakes === null) return world;

  // Nearly always nobody meets any of these. If somebody does, the full judgement settles who and in what order.
  const watched = timed(world, stakes);
  const trial = judge({ ...contestOf(stakes), eliminate: (same) => ({ ...same }) }, watched, null);
  return trial.verdict === null && trial.world === watched ? watched : judgeAll(world, currentSeat(world));
};
