import { experienceFor } from 'tilemarch/classic';
import { artOf } from '../art/objects';
import { icon } from '../art/shapes';
import type { Of } from '../game/rules';
import type { Session } from '../game/session';
import { figure, nameOf, title } from '../game/words';
import { slots } from './army';
import { div, h, meter } from './dom';

/** The player's heroes, to pick, and towns, to open. */
export const roster = (session: Session): HTMLElement => {
  const { chart, view, hero } = session;
  const own = ['hero', 'town'].flatMap((kind) => chart.select({ kind, owner: 'self' }));
  const buttons = own
    .filter(({ at }) => at !== null)
    .map((object) => {
      const name = nameOf(view.content, object);
      const onclick = () =>
        object.kind === 'hero' ? session.pick(object) : session.set({ opened: object.id });
      const art =
        object.kind === 'hero' ? icon(artOf(view, object), 72, 14) : icon(artOf(view, object), 90, 20);
      return h('button', { title: name, ariaLabel: name, ariaPressed: `${object === hero}`, onclick }, art);
    });
  return div('roster', ...buttons);
};

const gauge = (name: string, value: number, low: number, high: number): HTMLElement =>
  div('gauge', name, meter(name, value - low, high - low), h('span', {}, figure(value)));

export const heroCard = (session: Session, hero: Of<'hero'>): HTMLElement => {
  const { chart, view } = session;
  const { settings } = view.content;
  const { level = 1, experience = 0, skills = {}, army } = hero.props;
  return h(
    'section',
    { className: 'hero', ariaLabel: 'Hero' },
    h('h2', {}, nameOf(view.content, hero), h('small', {}, `Level ${level}`)),
    div(
      'skills',
      ...Object.entries(skills).map(([name, value]) => div('', h('strong', {}, `${value}`), title(name))),
    ),
    gauge('Movement', hero.movement ?? 0, 0, hero.at ? chart.allowance(hero, hero.at) : 0),
    gauge('Experience', experience, experienceFor(settings, level), experienceFor(settings, level + 1)),
    slots(view.content, army, { onPick: () => session.set({ opened: hero.id }) }),
  );
};
