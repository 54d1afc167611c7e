import { isLeft, type Refusal, showProblem } from '../../base/problem';
import { decode, struct, text } from '../../codec';
import type { AnyAction } from './action';
import { chartOf } from '../view/query';
import type { Rulebook } from '../rules';
import type { AdventureView } from '../view/view';

const malformed = (message: string): Refusal => ({ code: 'malformed-action', message });

/** Why an order would be refused, from a view alone. It is read first, since a check trusts its fields. */
export const refusalOf = (rules: Rulebook, view: AdventureView, action: AnyAction): Refusal | null => {
  const order = rules.orders.get(action.type);
  if (order === undefined) return malformed(`There is no order of type ${JSON.stringify(action.type)}.`);

  const terms = decode(struct({ ...order.fields, type: text }), action);
  return isLeft(terms)
    ? malformed(terms.left.slice(0, 1).map(showProblem).join())
    : order.check(chartOf(rules, view), terms.right);
};
