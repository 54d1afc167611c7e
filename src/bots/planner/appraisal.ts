import { memo } from '../..';
import type { Condition, Facts, GameObject, Subject } from '../../conditions';
import { partsOf } from '../../conditions/condition';
import { gauge, isMet } from '../../conditions/gauge';
import { type AdventureState, factsOf, type MapQuery, objectIn, objectsIn, type Seen } from '../../map';
import { kindOf, rulesOf } from '../../map/rulebook';
import { worldOf } from '../../map/world/world';
import type { Id } from '../../tile';
import type { Adviser } from './adviser';
import { type Amounts, amountsOf, moversOf, ownOf } from './amounts';
import type { Simulator } from './simulator';

/** How well a seat stands. */
export interface Appraisal {
  /** Toward its goals, and toward the terms of the objects that ask for something. */
  readonly progress: number;
  /** Of all that it owns, in gold. */
  readonly worth: number;
  /** What advice expected of the visits made since the search began, whose rewards the state may not hold. */
  readonly promise: number;
  /** The objects whose terms it meets now. */
  readonly unlocked: ReadonlyArray<Id>;
  /** The objects that it has visited since the search began, while it met their terms. */
  readonly served: ReadonlyArray<Id>;
}

// Weights of progress. Meeting one object's terms counts 1.
const GOAL = 8;
const SERVED = 1.5;
const RIVAL_HOLDING = 0.5;
/** How many objects' terms are followed. */
const MOST_LOCKS = 16;

/** How much of a condition is met, from 0 to 1. It is 1 only if the condition holds. */
const shareOf = (facts: Facts, subject: Subject, condition: Condition): number => {
  const parts = partsOf(condition).map((part) => shareOf(facts, subject, part));
  const measured = gauge(facts, subject, condition, parts.filter((share) => share === 1).length);
  if (isMet(measured)) return 1;

  const { value, atLeast = -Infinity, atMost = Infinity } = measured;
  if (value > atMost) return 1 / (1 + value - atMost);
  if (condition.type === 'heldFor') return ((parts[0] ?? 0) + value) / (1 + atLeast);

  const best = parts.sort((a, b) => b - a).slice(0, atLeast);
  const reached = parts.length > 0 ? best.reduce((total, share) => total + share, 0) : value;
  return atLeast > 0 ? Math.max(0, reached / atLeast) : 0;
};

/** Prices what a seat owns. `chart` is for the content, and any of the game will do. */
export const pricing = (adviser: Adviser, chart: MapQuery): ((own: ReadonlyArray<Seen>) => number) => {
  const prices = new Map<string, number>();
  const worthOf = memo((amounts: Amounts) => {
    let total = 0;
    for (const [property, amount] of amounts) {
      const price = prices.get(property) ?? adviser.worth(chart, property) ?? 0;
      prices.set(property, price);
      total += price * amount;
    }
    return total;
  });
  return (own) => own.flatMap(amountsOf).reduce((total, amounts) => total + worthOf(amounts), 0);
};

/** Appraises the states of a search that starts from `root`. Each is given the appraisal of the one before it. */
export const appraising = (
  simulator: Simulator,
  root: AdventureState,
): ((state: AdventureState, before?: readonly [AdventureState, Appraisal]) => Appraisal) => {
  const { seat: player, adviser } = simulator;
  const first = simulator.chart(root);
  const rules = rulesOf(first);
  const worthOf = pricing(adviser, first);
  const termsOf = (object: GameObject): ReadonlyArray<Condition> =>
    kindOf(rules, object).conditions?.(object.props) ?? [];
  const locks = objectsIn(worldOf(rules, root), {}, player)
    .filter((object) => termsOf(object).length > 0)
    .slice(0, MOST_LOCKS);
  const lead = moversOf(first)[0];
  const promises = new Map(
    first.view.objects.flatMap((host) => {
      const worth = lead && adviser.visit(first, lead, host)?.worth;
      return worth ? [[host.id, worth] as const] : [];
    }),
  );
  const followed = [...new Set([...locks.map(({ id }) => id), ...promises.keys()])];

  const servedIn = (state: AdventureState, [earlier, was]: readonly [AdventureState, Appraisal]): Id[] =>
    followed.filter(
      (id) =>
        was.served.includes(id) ||
        (objectIn(state, id)?.visitors !== objectIn(earlier, id)?.visitors &&
          (was.unlocked.includes(id) || !objectIn(state, id) || !locks.some((lock) => lock.id === id))),
    );

  return (state, before) => {
    const chart = simulator.chart(state);
    const facts = factsOf(worldOf(rules, state));
    const own = ownOf(chart);
    const visitors = moversOf(chart).map(({ id }) => id);
    const served = before ? servedIn(state, before) : [];
    const shares = locks.map((lock) => {
      if (served.includes(lock.id)) return SERVED;

      const terms: Condition = { type: 'all', of: termsOf(lock) };
      return Math.max(0, ...visitors.map((visitor) => shareOf(facts, { player, visitor }, terms)));
    });
    const goal = Math.max(0, ...chart.view.victory.map((when) => shareOf(facts, { player }, when)));
    const rivals = chart.select({ owner: 'enemy' }).length;
    return {
      progress: shares.reduce((total, share) => total + share, GOAL * goal - RIVAL_HOLDING * rivals),
      worth: worthOf(own),
      promise: served.reduce((total, id) => total + (promises.get(id) ?? 0), 0),
      unlocked: locks.filter((_, index) => shares[index] === 1).map(({ id }) => id),
      served,
    };
  };
};
