import type { Told } from '../news/told';
import { ordersOf } from './orders';
import { type Action, type Chart, fieldsOf, type Rules, type View } from './rules';

export type Tab = 'army' | 'build' | 'guild' | 'spells' | 'market' | 'orders';

/** Whose dialog is open, and at which tab. */
export interface Opening {
  readonly id: string;
  readonly tab?: Tab;
}

/** The orders with controls of their own. Any other gets a form that is made from its candidates. */
const HAND_MADE = new Set(
  'recruit transfer dismiss upgrade build hire station cast wear take-off hand-over'.split(' '),
);

const hasForm = ({ type }: Action): boolean => !HAND_MADE.has(type);

/** The person's heroes and towns that an order names. */
const partiesTo = (chart: Chart, action: Action): string[] =>
  Object.values(fieldsOf(action)).flatMap((value) => {
    const object = chart.object(String(value));
    return object?.owner === chart.view.seat && ['hero', 'town'].includes(object.kind) ? [object.id] : [];
  });

/** The orders with no control of their own that name one of some objects. With no ids, those that name no hero or town. */
export const otherOrders = (game: { rules: Rules; view: View }, ids: ReadonlyArray<string>): Action[] => {
  const chart = game.rules.ruleset.chart(game.view);
  return ordersOf(game).filter((action) => {
    const parties = hasForm(action) ? partiesTo(chart, action) : null;
    return parties && (ids.length === 0 ? parties.length === 0 : parties.some((id) => ids.includes(id)));
  });
};

/** The dialog that some news leaves open. A visit opens one if there is something to do there. */
export const openedBy = ({ rules, before, after, notices }: Told, opened: Opening | null): Opening | null => {
  if (notices.some(({ type }) => type === 'turn-started' || type === 'battle-started')) return null;
  const visit = notices.findLast((news) => news.type === 'visited');
  const host = visit && rules.ruleset.chart(after).object(visit.host);
  if (!visit || !host) return opened;

  const isOwn = host.owner === after.seat;
  if (host.kind === 'hero' || host.kind === 'tavern') return { id: visit.visitor };
  if (isOwn && ['town', 'dwelling', 'garrison'].includes(host.kind)) return { id: host.id };

  const offered = (view: View, ids: string[]) => otherOrders({ rules, view }, ids).map(({ type }) => type);
  const isNew = (...ids: string[]) => {
    const known = new Set(offered(before, ids));
    return offered(after, ids).some((type) => !known.has(type));
  };
  if (isNew(visit.visitor)) return { id: visit.visitor, tab: 'orders' };
  return isNew() || host.kind === 'shop' ? { id: visit.visitor, tab: 'market' } : opened;
};
