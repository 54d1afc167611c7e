import { isLeft, memo } from 'tilemarch';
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
