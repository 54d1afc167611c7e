import { either as E } from 'fp-ts';
import { memo } from '../../base/memo';
import { isLeft, keyed, type Refusal, type Result } from '../../base/problem';
import { decode, type Names, struct, text } from '../../codec';
import type { Codec } from '../../codec/codec';
import { malformed } from '../../table/act';
import type { Order } from '../define/order';
import { type Rulebook, rulesOf } from '../rulebook';
import { namesIn } from '../scenario/names';
import { chartOf } from '../view/build-query';
import type { MapQuery } from '../view/query';
import type { AdventureView } from '../view/view';
import type { MapContent } from '../world/ground';
import type { AnyAction } from './action';

/** Reads the actions of one order. */
export const orderCodec: (order: Order) => Codec<AnyAction> = memo((order) =>
  struct({ ...order.fields, type: text }),
);

const contentNames = memo((rules: Rulebook) => memo((content: MapContent) => namesIn(rules, { content })));

/** The names that a seat's order may use. Only objects that it knows of count, so that a refusal tells it nothing. */
const namesFor = (rules: Rulebook, view: AdventureView): Names => ({
  ...contentNames(rules)(view.content),
  player: new Set(view.players.map(({ name }) => name)),
  team: new Set(view.players.map(({ team }) => team)),
  // These two are long, and few orders ask for them.
  get object() {
    return new Set([...view.objects, ...view.fallen].map(({ id }) => id));
  },
  get tag() {
    return new Set([...view.objects, ...view.fallen].flatMap(({ tags = [] }) => tags));
  },
});

/** An order's own refusal says more than that a name is unknown, but its check may trip over that name. */
const ownRefusal = (chart: MapQuery, order: Order, action: AnyAction): Refusal | null => {
  const terms = decode(orderCodec(order), action);
  try {
    return isLeft(terms) ? null : order.check(chart, terms.right);
  } catch {
    return null;
  }
};

/** An order's action with every name in it checked, or why the seat of a chart may not give it. */
export const checkOrder = (chart: MapQuery, order: Order, action: AnyAction): Result<AnyAction> => {
  const terms = decode(orderCodec(order), action, namesFor(rulesOf(chart), chart.view));
  if (isLeft(terms)) return E.left(ownRefusal(chart, order, action) ?? malformed(terms.left));

  const refused = order.check(chart, terms.right);
  return refused === null ? terms : E.left(refused);
};

/** Why an order would be refused, from a view alone. */
export const refusalOf = (rules: Rulebook, view: AdventureView, action: AnyAction): Refusal | null => {
  const order = rules.orders.get(action.type);
  if (order === undefined)
    return malformed([{ path: '', message: `There is no order of type ${JSON.stringify(action.type)}.` }]);

  const checked = checkOrder(chartOf(rules, view), order, action);
  return isLeft(checked) ? keyed(checked.left) : null;
};
