import { affordable, type Offer, offersOf } from 'tilemarch/classic';
import { creatureArt } from '../art/bestiary';
import { icon } from '../art/shapes';
import type { Thing } from '../game/rules';
import type { Session } from '../game/session';
import { actionButton, amount, withReason } from '../panels/controls';
import { div, h, notes, section } from '../panels/dom';
import { price } from '../panels/treasury';
import { t } from '../text/language';

const stall = (session: Session, from: string, to: string, { creature, stock, cost }: Offer): HTMLElement => {
  const { view, chart, words } = session;
  const name = words.name('creature', creature);
  const { count, objection, slider, field } = amount(
    session,
    `recruit.${creature}`,
    name,
    Math.min(stock, affordable(chart, cost)),
  );
  const order = { type: 'recruit', from, to, creature, count } as const;
  return div(
    'stall',
    icon(creatureArt(view.content, creature), 60),
    div(
      'sign',
      h('strong', {}, name, h('small', {}, t.waiting(stock))),
      ...notes(words.about('creature', creature)),
    ),
    div(
      'till',
      slider,
      field,
      price(session, cost, count),
      ...withReason(actionButton(session, t.recruitCount(count), order, { objection })),
    ),
  );
};

/** What a town or a dwelling sells, for the army of `buyer`. */
export const recruits = (session: Session, source: Thing, buyer: string): HTMLElement | null => {
  const stalls = offersOf(session.chart, source).map((offer) => stall(session, source.id, buyer, offer));
  return stalls.length > 0 ? section(t.recruit, ...stalls) : null;
};
