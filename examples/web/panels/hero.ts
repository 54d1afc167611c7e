import { areTogether, experienceFor } from 'tilemarch/classic';
import { hasSpellBook, manaLimit } from 'tilemarch/heroes3';
import { artOf } from '../art/objects';
import { icon } from '../art/shapes';
import type { Tab } from '../game/places';
import type { Of } from '../game/rules';
import type { Session } from '../game/session';
import { bookOf } from '../game/things';
import { onwardRoute } from '../map/intent';
import { t } from '../text/language';
import { figure } from '../text/numbers';
import { slots } from './army';
import { button, div, h, meter } from './dom';

/** The player's heroes, to pick, and towns, to open. */
export const roster = (session: Session): HTMLElement => {
  const { chart, view, hero, words } = session;
  const own = (['hero', 'town'] as const).flatMap((kind) => chart.select({ kind, owner: 'self' }));
  const buttons = own.map((object) => {
    const name = words.object(object);
    const onclick = () =>
      object.kind === 'hero' && object.at ? session.pick(object) : session.set({ opened: { id: object.id } });
    const left =
      object.kind === 'hero' &&
      object.at &&
      meter(words.name('stat', 'movement'), object.movement ?? 0, chart.allowance(object, object.at));
    const art =
      object.kind === 'hero' ? icon(artOf(view, object), 72, 14) : icon(artOf(view, object), 90, 20);
    return h(
      'button',
      { title: name, ariaLabel: name, ariaPressed: `${object === hero}`, onclick },
      art,
      left,
    );
  });
  return div('roster', ...buttons);
};

const gauge = (name: string, value: number, low: number, high: number): HTMLElement =>
  div('gauge', name, meter(name, value - low, high - low), h('span', {}, figure(value)));

/** A button for each friendly hero who can be met today. It marches there first if it must. */
const meetings = (session: Session, hero: Of<'hero'>): HTMLElement[] => {
  const { chart, view, words } = session;
  const friends = chart.select({ kind: 'hero', owner: 'team' }).filter(({ id }) => id !== hero.id);
  return friends.flatMap((friend) => {
    const text = t.tradeWith(words.object(friend));
    if (areTogether(chart, hero, friend))
      return [button(text, () => session.set({ opened: { id: hero.id } }))];

    const route = friend.at && view.acting ? chart.route(hero.id, friend.at) : null;
    if (route?._tag !== 'Right' || route.right.day > view.day || route.right.meets !== friend.id) return [];
    return [button(text, () => session.act(route.right.action))];
  });
};

export const heroCard = (session: Session, hero: Of<'hero'>): HTMLElement => {
  const { chart, view, words } = session;
  const { settings } = view.content;
  const { level = 1, experience = 0, skills = {}, army } = hero.props;
  const book = bookOf(session.rules, hero);
  const open = (tab: Tab) => () => session.set({ opened: { id: hero.id, tab } });
  const onward = onwardRoute(session);
  return h(
    'section',
    { className: 'hero', ariaLabel: t.hero },
    h('h2', {}, words.object(hero), h('small', {}, t.level(level))),
    slots(session, army, { onPick: open('army') }),
    gauge(
      words.name('stat', 'movement'),
      hero.movement ?? 0,
      0,
      hero.at ? chart.allowance(hero, hero.at) : 0,
    ),
    book && gauge(words.name('stat', 'mana'), book.mana, 0, manaLimit(chart, hero)),
    gauge(
      words.name('stat', 'experience'),
      experience,
      experienceFor(settings, level),
      experienceFor(settings, level + 1),
    ),
    div(
      'skills',
      ...Object.entries(skills).map(([name, value]) =>
        div('', h('strong', {}, `${value}`), words.name('stat', name)),
      ),
    ),
    div(
      'tools',
      onward &&
        button(
          t.marchOn,
          () => session.march(hero, onward),
          onward.steps[0]?.day === view.day ? null : t.tooTired,
        ),
      button(t.tabs.sheet, open('sheet')),
      book && hasSpellBook(chart, hero) && button(t.tabs.spells, open('spells')),
      ...meetings(session, hero),
    ),
  );
};
