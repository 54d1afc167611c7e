import { named } from 'tilemarch';
import { dailyIncome, type Resources } from 'tilemarch/classic';
import { weekOf } from 'tilemarch/map';
import { goodsOf } from '../art/goods';
import { icon } from '../art/shapes';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { figure, signed } from '../text/numbers';
import { type Child, div, h } from './dom';

const goods = ({ words }: Session, name: string, amount: number, ...more: Child[]): HTMLElement =>
  h(
    'span',
    { className: 'goods', title: words.name('resource', name) },
    icon(goodsOf(name), 38, -3),
    h('span', {}, figure(amount), ...more),
  );

export const price = (session: Session, cost: Resources, times = 1): HTMLElement => {
  const parts = Object.entries(cost).map(([name, amount]) => goods(session, name, amount * times));
  return div('price', ...(parts.length > 0 ? parts : [t.free]));
};

export const date = ({ view }: Session): Child[] => [
  h('strong', {}, t.day(view.day)),
  t.week(weekOf(view.content, view.day)),
];

/** The player's resources, with what each day adds. */
export const treasury = (session: Session): Child[] => {
  const player = session.chart.object(session.seat);
  const income = dailyIncome(session.chart);
  return Object.entries((player?.kind === 'player' && player.props.resources) || {}).map(([name, amount]) => {
    const daily = named(income, name);
    return goods(session, name, amount, !!daily && h('small', {}, signed(daily)));
  });
};
