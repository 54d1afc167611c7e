import { promotionOf } from 'tilemarch/classic';
import type { Seen, SeenArmy } from 'tilemarch/map';
import type { Session } from '../game/session';
import { slots } from '../panels/army';
import { actionButton, amount, withReason } from '../panels/controls';
import { type Child, div, h, notes, toast } from '../panels/dom';
import { price } from '../panels/treasury';
import { t } from '../text/language';

type Holder = Seen<{ readonly army: SeenArmy }>;

/** Armies that are together. A click picks a troop up, and a second one moves, splits, merges or swaps it. */
export const exchange = (session: Session, holders: ReadonlyArray<Holder>): HTMLElement => {
  const { chart, words, seat, drafts } = session;
  const giver = holders.find(({ id }) => id === drafts.holder);
  const slot = Number(drafts.slot);
  const troop = giver?.props.army[slot];
  const { count, objection, field } = amount(session, 'moved', t.howMany, troop?.count ?? 1);

  const onPick = (to: Holder, picked: number) => {
    if (!giver || !troop)
      return session.set({ drafts: to.owner === seat ? { holder: to.id, slot: `${picked}` } : {} });
    if (giver === to && picked === slot) return session.set({ drafts: {} });
    if (objection) return toast(objection);

    const move = { type: 'transfer', from: giver.id, to: to.id, slot, count } as const;
    session.act(to.owner === seat ? { ...move, into: Math.min(picked, to.props.army.length) } : move);
  };

  const tools = (): Child[] => {
    if (!giver || !troop) return [t.pickTroop];

    const [object, name] = [giver.id, words.name('creature', troop.creature)];
    const promotion = promotionOf(chart, giver, troop.creature);
    const question = t.sureDismiss(words.troop({ ...troop, count }));
    return [
      field,
      t.pickSlot(name),
      promotion && price(session, promotion.cost, troop.count),
      promotion &&
        actionButton(session, t.upgradeTo(words.name('creature', promotion.to)), {
          type: 'upgrade',
          object,
          slot,
        }),
      ...withReason(
        actionButton(session, t.dismiss, { type: 'dismiss', object, slot, count }, { objection, question }),
      ),
      div('about', ...notes(words.about('creature', troop.creature))),
    ];
  };

  const row = (holder: Holder) =>
    div(
      'holder',
      h('strong', {}, words.side(chart.object(holder.id))),
      slots(session, holder.props.army, {
        picked: holder === giver && troop ? slot : undefined,
        onPick: (picked) => onPick(holder, picked),
      }),
    );
  return div('exchange', ...holders.map(row), div('tools', ...tools()));
};
