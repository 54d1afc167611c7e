import { named } from 'tilemarch';
import { dailyIncome, type Resources } from 'tilemarch/classic';
import { weekOf } from 'tilemarch/map';
import { goodsOf } from '../art/goods';
import { icon } from '../art/shapes';
import type { Session } from '../game/session';
import { figure, title } from '../game/words';
import { type Child, div, h } from './dom';

const goods = (name: string, amount: number, ...more: Child[]): HTMLElement =>
  h('span', { className: 'goods', title: title(name) }, icon(goodsOf(name), 38, -3), figure(amount), ...more);

export const price = (cost: Resources, times = 1): HTMLElement => {
  const parts = Object.entries(cost).map(([name, amount]) => goods(name, amount * times));
  return div('price', ...(parts.length > 0 ? parts : ['Free']));
};

/** The date, and the player's resources with what each day adds. */
export const treasury = ({ chart, view, seat }: Session): Child[] => {
  const player = chart.object(seat);
  const income = dailyIncome(chart);
  const stocks = Object.entries((player?.kind === 'player' && player.props.resources) || {});
  return [
    div('date', h('strong', {}, `Day ${view.day}`), `Week ${weekOf(view.content, view.day)}`),
    ...stocks.map(([name, amount]) => {
      const daily = named(income, name);
      return goods(name, amount, daily !== undefined && h('small', {}, `+${figure(daily)}`));
    }),
  ];
};
