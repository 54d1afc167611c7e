import { firstMoves } from '../movement/first-moves';
import { hostIn } from '../movement/step';
import type { Rulebook } from '../rulebook';
import { chartOf } from '../view/build-query';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { AdventureView } from '../view/view';
import type { AnyAction, MapAction } from './action';

const stepsOf = (rules: Rulebook, chart: MapQuery, mover: Seen): MapAction[] => {
  const { id: hero, at, movement } = mover;
  if (at === null || movement === undefined) return [];

  const moves = firstMoves(chart, mover, at);
  return hostIn(rules, chart.objectsAt(at), mover) ? [...moves, { type: 'visit', hero }] : moves;
};

/** What a viewer may do now. */
export const legal = (rules: Rulebook, view: AdventureView): ReadonlyArray<AnyAction> => {
  if (!view.acting) return [];
  if (view.battle !== null) return rules.battles.legal(view.battle);
  if (view.choice !== null) return view.choice.map((_, option): MapAction => ({ type: 'choose', option }));

  const chart = chartOf(rules, view);
  const orders = [...rules.orders.values()].flatMap((order) =>
    order.candidates(chart).filter((action) => order.check(chart, action) === null),
  );
  const steps = chart.select({ owner: 'self' }).flatMap((mover) => stepsOf(rules, chart, mover));
  return [...steps, ...orders, { type: 'end-turn' }];
};
