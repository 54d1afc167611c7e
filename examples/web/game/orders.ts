import { isLeft, memo, type Refusal } from 'tilemarch';
import { previewAction } from 'tilemarch/battle';
import type { Action, News, Rules, View } from './rules';
import type { Session } from './session';

const candidates = memo((view: View) =>
  memo(({ ruleset }: Rules): ReadonlyArray<Action> => {
    const chart = ruleset.chart(view);
    return (ruleset.rules.orders ?? []).flatMap((order) => order.candidates(chart));
  }),
);

const legal = memo((view: View) => memo(({ ruleset }: Rules) => ruleset.board.legal(view)));

/** All that the person may do now. */
export const legalOf = ({ view, rules }: Pick<Session, 'view' | 'rules'>): ReadonlyArray<Action> =>
  legal(view)(rules);

/** The orders that the packs think worth offering on the map. Unlike `legal`, it has those that they would refuse. */
export const ordersOf = ({ view, rules }: Pick<Session, 'view' | 'rules'>): ReadonlyArray<Action> =>
  candidates(view)(rules);

/** Why the rules would refuse an order or a battle action, or `null` if they would not. */
export const refusalOf = (
  { view, rules }: Pick<Session, 'view' | 'rules'>,
  action: Action,
): Refusal | null => {
  if (view.battle === null) return rules.ruleset.refusal(view, action);
  const preview = previewAction(rules.battle, view.battle, action);
  return isLeft(preview) ? preview.left : null;
};

/**
 * What an order would do, found by trying it on the table, which is immutable. It is `null` for one that could not be
 * undone, since that one would roll dice or show a secret.
 */
export const foresee = ({ rules, store, seat }: Session, action: Action): ReadonlyArray<News> | null => {
  const table = store.getTable();
  const step = rules.engine.act(table, seat, action);
  return !isLeft(step) && rules.ruleset.board.undoable?.(table.state, step.right.table.state, seat)
    ? rules.engine.eventsFor(step.right, seat)
    : null;
};
