import type { Refusal } from 'tilemarch';
import { classic, type ClassicOrder, promotionOf } from 'tilemarch/classic';
import type { Seen, SeenArmy } from 'tilemarch/map';
import type { Session } from '../game/session';
import { label, nameOf } from '../game/words';
import { slots } from './army';
import { button, type Child, div, fill, h } from './dom';
import { price } from './treasury';

type Holder = Seen<{ readonly army: SeenArmy }>;

export const refusalOf = (session: Session, order: ClassicOrder): Refusal | null =>
  classic.refusal(session.view, order);

/** A button for an order, which the rules grey out if they would refuse it. */
export const orderButton = (session: Session, text: string, order: ClassicOrder): HTMLElement =>
  button(text, () => session.act(order), refusalOf(session, order));

/** Armies that are together. A click picks a troop up, and a second one moves, splits, merges or swaps it. */
export const exchange = (session: Session, holders: ReadonlyArray<Holder>): HTMLElement => {
  const { chart, view, seat } = session;
  const root = div('exchange');
  const amount = h('input', { type: 'number', min: '1', ariaLabel: 'How many' });
  let held: { readonly holder: Holder; readonly slot: number } | null = null;

  const put = (from: Holder, slot: number, to: Holder, into: number) => {
    const move = { type: 'transfer', from: from.id, to: to.id, slot, count: amount.valueAsNumber } as const;
    if (from !== to || slot !== into) session.act(to.owner === seat ? { ...move, into } : move);
  };

  const onPick = (holder: Holder, slot: number) => {
    const troop = holder.props.army[slot];
    if (held) put(held.holder, held.slot, holder, Math.min(slot, holder.props.army.length));
    held = !held && troop && holder.owner === seat ? { holder, slot } : null;
    amount.value = amount.max = `${troop?.count ?? 1}`;
    render();
  };

  const tools = (holder: Holder, slot: number): Child[] => {
    const { creature = '', count = 0 } = holder.props.army[slot] ?? {};
    const promotion = promotionOf(chart, holder, creature);
    const better = promotion && label(view.content.creatures, promotion.to);
    return [
      amount,
      `${label(view.content.creatures, creature)}: now click a slot.`,
      promotion && price(promotion.cost, count),
      better && orderButton(session, `Upgrade to ${better}`, { type: 'upgrade', object: holder.id, slot }),
      orderButton(session, 'Dismiss', { type: 'dismiss', object: holder.id, slot }),
    ];
  };

  const row = (holder: Holder) => {
    const [object, picked] = [chart.object(holder.id), held?.holder === holder ? held.slot : undefined];
    return div(
      'holder',
      h('strong', {}, object && nameOf(view.content, object)),
      slots(view.content, holder.props.army, { picked, onPick: (slot) => onPick(holder, slot) }),
    );
  };

  const render = () =>
    fill(
      root,
      ...holders.map(row),
      div(
        'tools',
        ...(held ? tools(held.holder, held.slot) : ['Click a troop to move, split or dismiss it.']),
      ),
    );
  render();
  return root;
};
