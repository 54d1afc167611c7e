import type { Seat } from 'tilemarch';
import type { Progress } from 'tilemarch/conditions';
import type { Session } from '../game/session';
import { isRace, standingsOf } from '../game/standings';
import { type Child, dialog, h, meter, paragraphs, section } from '../panels/dom';
import { players } from '../panels/players';
import { t } from '../text/language';

const quest = (session: Session, className: string, player: Seat, goal: Progress): HTMLElement => {
  const { holds, value, atLeast = 1, atMost = Infinity, parts } = goal;
  const text = session.words.goal(goal, player);
  return h(
    'li',
    { className: holds ? `${className} met` : className },
    text,
    isRace(goal) && h('small', {}, t.progress(value, atLeast)),
    isRace(goal) && meter(text, value, atLeast),
    value > atMost && h('small', {}, t.toGo(value - atMost)),
    parts.length > 1 && h('ul', {}, ...parts.map((part) => quest(session, className, player, part))),
  );
};

/** Who plays, the ways to win and to lose, and the rivals' ways to win. */
export const questLog = (session: Session): HTMLElement => {
  const { chart, view, seat, words } = session;
  const { victory, loss } = chart.questLog();
  const list = (className: string, heading: string, player: Seat, goals: ReadonlyArray<Progress>): Child =>
    goals.length > 0 &&
    section(
      heading,
      h('ul', { className: 'quests' }, ...goals.map((goal) => quest(session, className, player, goal))),
    );
  return dialog(
    t.questLog,
    () => session.set({ isQuestLogOpen: false }),
    players(session),
    list('victory', t.youWinIf, seat, victory),
    list('loss', t.youLoseIf, seat, loss),
    ...standingsOf(session).map(({ player, goals }) =>
      list('loss', t.rivalWinsIf(words.player(player)), player, goals),
    ),
    view.description !== '' && section(view.name, ...paragraphs([view.description])),
  );
};
