import { either as E } from 'fp-ts';
import { isEqual } from '../../base/json';
import type { Roller } from '../../base/dice';
import { isLeft, type Result } from '../../base/problem';
import type { Id } from '../../tile';
import type { AnyEvent, BattleEvent } from '../combat/event';
import { driverOf } from '../driver';
import { playOn } from '../effects/play';
import type { BattleRules, Span } from '../rules';
import { type Battle, stackOf } from '../state/battle';
import { commanderOf } from '../state/stack';
import { OVER } from './act';
import type { AnyAction, BattleAction } from './action';

/**
 * What an attack may come to, over all its blows.
 *
 * @category Queries
 */
export interface Exchange {
  /** The health that the target loses. */
  readonly damage: Span;
  /** How many of the target's creatures die. */
  readonly kills: Span;
  /** The health that the attacking stack loses in return. */
  readonly damageTaken: Span;
  /** How many of its own creatures die. */
  readonly losses: Span;
}

/**
 * What an attack may come to without luck, and with no ability that is not certain.
 *
 * @category Queries
 */
export interface Preview extends Exchange {
  /** Under rules with packs, bounds that hold with luck and every other chance. */
  readonly withLuck?: Exchange;
}

/**
 * Bounds on what an action does to one stack, whatever the dice.
 *
 * @category Queries
 */
export interface Forecast {
  /** The stack. */
  readonly stack: Id;
  /** The health that it loses. */
  readonly damage: Span;
  /** How many of its creatures die. */
  readonly kills: Span;
  /** The health that it gains. */
  readonly health: Span;
  /** How many of its creatures are raised. */
  readonly revived: Span;
}

type Measure = Exclude<keyof Forecast, 'stack'>;
type Rehearsal = ReadonlyArray<Extract<BattleEvent, { readonly type: 'hit' | 'hurt' | 'healed' }>>;

/** Dice that always fall one way. Unless `daring`, nothing happens that is not certain. */
const loaded = (end: keyof Span, daring: boolean): Roller => ({
  between: (low, high) => (end === 'max' ? Math.max(low, high) : low),
  chance: (times, outOf) => (daring && end === 'max' ? times > 0 : times >= outOf),
  pick: (items) => items.at(end === 'max' ? -1 : 0),
});

const isToll = (event: AnyEvent): event is Rehearsal[number] =>
  ['hit', 'hurt', 'healed'].includes(event.type);

/** Plays an action out once for each way of loading our dice and theirs. */
const rehearse = (
  rules: BattleRules,
  battle: Battle,
  action: AnyAction,
  daring: boolean,
): Result<ReadonlyArray<Rehearsal>> => {
  const stack = stackOf(battle, battle.active);
  if (stack === undefined) return E.left(OVER);

  const rehearsals: Rehearsal[] = [];
  for (const ours of ['min', 'max'] as const)
    for (const theirs of ['max', 'min'] as const) {
      if (ours === theirs && !rules.parts) continue;

      const endOf = (side: string): keyof Span => (side === commanderOf(stack) ? ours : theirs);
      const rigged: BattleRules = {
        ...rules,
        rollLuck: (luck, roll) => daring && rules.rollLuck(luck, roll),
        rollDamage: (range, { side }) => range[endOf(side)],
      };
      const play = playOn(rigged, battle, loaded('min', false), (side) => loaded(endOf(side), daring));
      const refused = driverOf(rules).carryOut(play, stack, action);
      if (refused !== null) return E.left(refused);
      rehearsals.push(play.events.filter(isToll));
    }
  return E.right(rehearsals);
};

const victimOf = (event: Rehearsal[number]): Id => (event.type === 'hit' ? event.target : event.stack);

const causeOf = (event: Rehearsal[number]): string => (event.type === 'hit' ? event.stack : event.ability);

const spanOf = (rehearsals: ReadonlyArray<Rehearsal>, victim: Id, measure: Measure, cause?: string): Span => {
  const tolls = rehearsals.map((events) =>
    events.reduce((sum, event) => {
      const amounts: Partial<Record<Measure, number>> = event;
      return victimOf(event) === victim && (cause ?? causeOf(event)) === causeOf(event)
        ? sum + (amounts[measure] ?? 0)
        : sum;
    }, 0),
  );
  return { min: Math.min(...tolls), max: Math.max(...tolls) };
};

/**
 * How far a sum can stray from its ends by rounding. An effect that follows each of several blows is rounded each time,
 * so middling dice may lose less to that than the best or the worst do.
 */
const slackOf = (
  rehearsals: ReadonlyArray<Rehearsal>,
  victim: Id,
  measure: Measure,
  cause: string,
): number => {
  const series = rehearsals.map((events) =>
    events.filter(
      (event) =>
        event.type !== 'hit' && event.stack === victim && event.ability === cause && measure in event,
    ),
  );
  const varies = series.some((events) => !isEqual(events, series[0]));
  return varies ? Math.max(...series.map(({ length }) => length)) - 1 : 0;
};

/** Each cause is bounded by itself, since dice that raise one may lower another, as a kill forestalls a retaliation. */
const boundOf = (rehearsals: ReadonlyArray<Rehearsal>, victim: Id, measure: Measure): Span =>
  [...new Set(rehearsals.flat().map(causeOf))]
    .map((cause) => {
      const { min, max } = spanOf(rehearsals, victim, measure, cause);
      const slack = slackOf(rehearsals, victim, measure, cause);
      return { min: Math.max(0, min - slack), max: max + slack };
    })
    .reduce((sum, { min, max }) => ({ min: sum.min + min, max: sum.max + max }), { min: 0, max: 0 });

/**
 * What a strike or a shot by the active stack would do, or why it would be refused. The attack is played out
 * with the worst dice and with the best, so abilities count just as they will in earnest.
 *
 * @example
 * ```ts
 * const { kills } = orThrow(previewAttack(rules, view, { type: 'shoot', target: 'D0' }));
 * console.log(`kills ${kills.min} to ${kills.max}`);
 * ```
 * @category Queries
 */
export const previewAttack = (
  rules: BattleRules,
  battle: Battle,
  action: Extract<BattleAction, { readonly target: Id }>,
): Result<Preview> => {
  const exchangeOf = (span: typeof boundOf, rehearsals: ReadonlyArray<Rehearsal>): Exchange => ({
    damage: span(rehearsals, action.target, 'damage'),
    kills: span(rehearsals, action.target, 'kills'),
    damageTaken: span(rehearsals, battle.active ?? '', 'damage'),
    losses: span(rehearsals, battle.active ?? '', 'kills'),
  });
  const plain = rehearse(rules, battle, action, false);
  if (isLeft(plain)) return plain;

  const daring = rules.parts && rehearse(rules, battle, action, true);
  const preview = exchangeOf(spanOf, plain.right);
  return E.right(
    daring && !isLeft(daring)
      ? { ...preview, withLuck: exchangeOf(boundOf, [...plain.right, ...daring.right]) }
      : preview,
  );
};

/**
 * What any action, such as a spell, may do to each stack that it can harm or heal, or why it would be refused. It
 * knows only what `battle` shows, so a hidden trap is not counted. Where the dice choose among stacks, the first and the
 * last are tried.
 *
 * @example
 * ```ts
 * for (const { stack, kills } of orThrow(previewAction(rules, view, fireball))) label(stack, kills);
 * ```
 * @category Queries
 */
export const previewAction = (
  rules: BattleRules,
  battle: Battle,
  action: AnyAction,
): Result<ReadonlyArray<Forecast>> => {
  const [plain, daring] = [rehearse(rules, battle, action, false), rehearse(rules, battle, action, true)];
  if (isLeft(plain)) return plain;

  const rehearsals = [...plain.right, ...(isLeft(daring) ? [] : daring.right)];
  return E.right(
    [...new Set(rehearsals.flat().map(victimOf))].map((stack) => ({
      stack,
      damage: boundOf(rehearsals, stack, 'damage'),
      kills: boundOf(rehearsals, stack, 'kills'),
      health: boundOf(rehearsals, stack, 'health'),
      revived: boundOf(rehearsals, stack, 'revived'),
    })),
  );
};

const AVERAGE: Roller = {
  between: (low, high) => Math.floor((low + Math.max(low, high)) / 2),
  chance: (times, outOf) => 2 * times >= outOf,
  pick: (items) => items[0],
};

/**
 * The battle as an action would most likely leave it, before any other turn begins, and whether the active stack keeps
 * its turn; or why the action would be refused. A bot can weigh with it an action that it has never met.
 *
 * @category Queries
 */
export const battleAfter = (
  rules: BattleRules,
  battle: Battle,
  action: AnyAction,
): Result<{ readonly battle: Battle; readonly keepsTurn: boolean }> => {
  const stack = stackOf(battle, battle.active);
  if (stack === undefined) return E.left(OVER);

  const play = playOn(rules, battle, AVERAGE);
  const refused = driverOf(rules).carryOut(play, stack, action);
  return refused
    ? E.left(refused)
    : E.right({ battle: play.battle, keepsTurn: rules.parts?.actions.get(action.type)?.endsTurn === false });
};
