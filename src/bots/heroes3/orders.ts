import { type Dice, named } from '../..';
import { wealthOf } from '../../classic';
import type { Outlook } from '../adventure/outlook';
import { fundsOf } from '../adventure/works';
import { ownOf } from '../planner/amounts';
import { pricing } from '../planner/appraisal';
import { sampleState } from '../planner/sample';
import { type Action, type Planning, simulatorOf } from '../planner/simulator';

/** How many actions of orders with no advice are tried before one decision. */
const MOST_TRIALS = 24;

/** The first action that advice lists now, among those to be taken before a plan or else among the rest. */
export const advised = (
  { rules, adviser }: Planning,
  outlook: Outlook,
  first = false,
): Action | undefined => {
  const { chart } = outlook;
  for (const { type } of rules.rules.orders ?? []) {
    const chores = named(adviser.orders, type);
    if (typeof chores === 'object' && (chores.first ?? false) === first)
      for (const action of chores.now(chart, fundsOf(outlook)))
        if (rules.refusal(chart.view, action) === null) return action;
  }
  return undefined;
};

/** Tries orders out on a state that holds only the seat's objects and what they stand on, and keeps the best gain. */
const tried = (planning: Planning, outlook: Outlook, dice: Dice): Action | undefined => {
  const { rules, adviser } = planning;
  const { chart, purse } = outlook;
  const actions = (rules.rules.orders ?? [])
    .filter(({ type }) => named(adviser.orders, type) === undefined)
    .flatMap((order) => order.candidates(chart))
    .filter((action) => rules.refusal(chart.view, action) === null)
    .slice(0, MOST_TRIALS);
  if (actions.length === 0) return undefined;

  const own = ownOf(chart);
  const mentioned = actions.flatMap((action) =>
    Object.values(action).flatMap((id) => chart.object(id) ?? []),
  );
  const near = own.flatMap(({ at }) => (at ? chart.objectsAt(at) : []));
  const objects = [...new Set([...chart.select({ kind: 'player' }), ...own, ...near, ...mentioned])];
  const state = sampleState(chart, dice, { advice: adviser.all, objects });
  const simulator = simulatorOf(planning);
  const worthOf = pricing(adviser, chart);
  const funds = fundsOf(outlook);
  let best: { action?: Action; worth: number } = { worth: worthOf(ownOf(simulator.chart(state))) };
  for (const action of actions) {
    const after = simulator.chart(simulator.play(state, { type: 'act', action }));
    const left = wealthOf(after);
    const isAffordable = Object.entries(purse).every(
      ([name, held]) => held - (named(left, name) ?? 0) <= Math.max(0, named(funds, name) ?? 0),
    );
    const worth = worthOf(ownOf(after));
    if (isAffordable && worth > best.worth) best = { action, worth };
  }
  return best.action;
};

/** An order of any pack that is worth giving now: by that pack's advice, or else because a trial shows a gain. */
export const packOrder = (planning: Planning, outlook: Outlook, dice: Dice): Action | undefined =>
  advised(planning, outlook) ?? tried(planning, outlook, dice);
