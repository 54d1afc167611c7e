import { affordable, type ClassicObject, type Offer, offersOf } from 'tilemarch/classic';
import { creatureArt } from '../art/figures';
import { icon } from '../art/shapes';
import type { Session } from '../game/session';
import { figure, label } from '../game/words';
import { div, fill, h, section } from './dom';
import { orderButton } from './exchange';
import { price } from './treasury';

const stall = (session: Session, from: string, to: string, { creature, stock, cost }: Offer): HTMLElement => {
  const { content } = session.view;
  const name = label(content.creatures, creature);
  const most = `${Math.min(stock, affordable(session.chart, cost))}`;
  const slider = h('input', {
    type: 'range',
    min: '1',
    max: most,
    value: most,
    ariaLabel: name,
    disabled: most === '0',
  });
  const till = div('till');

  slider.oninput = () => {
    const count = slider.valueAsNumber;
    const order = { type: 'recruit', from, to, creature, count } as const;
    fill(till, price(cost, count), orderButton(session, `Recruit ${figure(count)}`, order));
  };
  slider.dispatchEvent(new Event('input'));

  const sign = div('sign', h('strong', {}, name), h('small', {}, `${figure(stock)} waiting`));
  return div('stall', icon(creatureArt(content, creature), 60), sign, slider, till);
};

/** What a town or a dwelling sells, for the army of `buyer`. */
export const recruits = (session: Session, source: ClassicObject, buyer: string): HTMLElement | null => {
  const stalls = offersOf(session.chart, source).map((offer) => stall(session, source.id, buyer, offer));
  return stalls.length > 0 ? section('Recruit', ...stalls) : null;
};
