import type { Seat } from 'tilemarch';
import { areAllies, type Progress, progress } from 'tilemarch/conditions';
import { bannerOf } from '../art/palette';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { type Child, h, section } from './dom';

const quest = (session: Session, className: string, player: Seat, goal: Progress): HTMLElement => {
  const { holds, value, atLeast = 1, atMost = Infinity, parts } = goal;
  return h(
    'li',
    { className: holds ? `${className} met` : className },
    session.words.goal(goal, player),
    atLeast > 1 && h('small', {}, t.progress(value, atLeast)),
    value > atMost && h('small', {}, t.toGo(value - atMost)),
    parts.length > 1 && h('ul', {}, ...parts.map((part) => quest(session, className, player, part))),
  );
};

/** A map's goals are no secret. How near a rival is to them is judged by what the person has seen. */
const goalsOf = ({ rules, store, chart }: Session, player: Seat): Progress[] =>
  rules.engine
    .view(store.getTable(), player)
    .board.victory.map((goal) => progress(chart.facts, { player }, goal));

const players = ({ view, chart, words }: Session): HTMLElement =>
  h(
    'ul',
    { className: 'players' },
    ...view.players.map(({ name }) => {
      const item = h('li', { className: chart.object(name) ? '' : 'out' }, words.player(name));
      item.style.setProperty('--plate', bannerOf(view.players, name));
      return item;
    }),
  );

/** Who plays, the ways to win and to lose, and the rivals' ways to win. */
export const quests = (session: Session): HTMLElement => {
  const { chart, view, seat, words } = session;
  const { victory, loss } = chart.questLog();
  const rivals = view.players.filter(
    ({ name }) => chart.object(name) && name !== seat && !areAllies(view.players, name, seat),
  );
  const list = (className: string, heading: string, player: Seat, goals: ReadonlyArray<Progress>): Child =>
    goals.length > 0 &&
    section(
      heading,
      h('ul', { className: 'quests' }, ...goals.map((goal) => quest(session, className, player, goal))),
    );
  return h(
    'section',
    { ariaLabel: t.questLog },
    players(session),
    list('victory', t.youWinIf, seat, victory),
    list('loss', t.youLoseIf, seat, loss),
    ...rivals.map(({ name }) =>
      list('loss', t.rivalWinsIf(words.player(name)), name, goalsOf(session, name)),
    ),
  );
};
