import { spellbook } from 'tilemarch/heroes3';
import type { Told } from '../news/told';
import { ordersOf } from './orders';
import { type Action, type Chart, fieldsOf, hasComponent, type Rules, type View } from './rules';

export type Tab = 'army' | 'sheet' | 'build' | 'tavern' | 'guild' | 'spells' | 'market' | 'orders';

/** Whose dialog is open, and at which tab. */
export interface Opening {
  readonly id: string;
  readonly tab?: Tab;
}

/** The orders with controls of their own. Any other gets a form that is made from its candidates. */
const HAND_MADE = 'recruit transfer dismiss upgrade build hire station wear take-off hand-over'.split(' ');

const MARKET = 'trade send buy-artifact sell-artifact sell-creatures'.split(' ');

const hasForm = (rules: Rules, { type }: Action): boolean =>
  type === 'cast' ? !hasComponent(rules, spellbook) : !HAND_MADE.includes(type);

/** Where an order's form is. */
export const tabOf = ({ type }: Action): Tab => (MARKET.includes(type) ? 'market' : 'orders');

/** The person's heroes and towns that an order names. */
const partiesTo = (chart: Chart, action: Action): string[] =>
  Object.values(fieldsOf(action)).flatMap((value) => {
    const object = chart.object(String(value));
    return object?.owner === chart.view.seat && ['hero', 'town'].includes(object.kind) ? [object.id] : [];
  });

/** The orders with no control of their own that name one of some objects, or else no hero or town at all. */
export const otherOrders = (game: { rules: Rules; view: View }, ids: ReadonlyArray<string>): Action[] => {
  const chart = game.rules.ruleset.chart(game.view);
  return ordersOf(game).filter((action) => {
    const parties = hasForm(game.rules, action) ? partiesTo(chart, action) : null;
    return parties && (parties.length === 0 || parties.some((id) => ids.includes(id)));
  });
};

/** The dialog that some news leaves open. A visit opens one if there is something to do there. */
export const openedBy = ({ rules, before, after, notices }: Told, opened: Opening | null): Opening | null => {
  if (notices.some(({ type }) => type === 'turn-started' || type === 'battle-started')) return null;
  const visit = notices.findLast((news) => news.type === 'visited');
  const host = visit && rules.ruleset.chart(after).object(visit.host);
  if (!visit || !host) return opened;

  const isOwn = host.owner === after.seat;
  if (host.kind === 'hero') return { id: visit.visitor };
  if (host.kind === 'tavern') return { id: visit.visitor, tab: 'tavern' };
  if (isOwn && ['town', 'dwelling', 'garrison'].includes(host.kind)) return { id: host.id };

  const offered = (view: View) => otherOrders({ rules, view }, [visit.visitor]);
  const known = new Set(offered(before).map(({ type }) => type));
  const fresh = offered(after).find(({ type }) => !known.has(type));
  if (fresh) return { id: visit.visitor, tab: tabOf(fresh) };
  return host.kind === 'shop' ? { id: visit.visitor, tab: 'market' } : opened;
};
