import type { Session } from '../game/session';
import { t } from '../text/language';
import { activeCard, battleCommands } from './battle';
import { button, type Child, div, h, section } from './dom';
import { heroCard, roster } from './hero';
import { minimap } from './minimap';
import { players } from './players';

export const sidebar = (session: Session): Child[] => {
  const { view, hero } = session;
  if (view.battle) return [activeCard(session, view.battle)];
  return [div('realm', minimap(session), roster(session)), hero && heroCard(session, hero), players(session)];
};

export const journal = (session: Session): HTMLElement =>
  section(
    t.journal,
    h('ol', { className: 'journal', tabIndex: 0 }, ...session.journal.map((entry) => h('li', {}, entry()))),
  );

export const undoButton = (session: Session): HTMLElement =>
  button(t.undo, () => session.undo(), session.snapshot.canUndo ? null : t.nothingToUndo);

export const commands = (session: Session): Child[] => {
  const { view, snapshot, aim, words } = session;
  if (aim)
    return [
      h('p', { role: 'status' }, t.pickTarget(aim.title)),
      button(t.cancel, () => session.set({ aim: null })),
    ];
  if (view.battle) return battleCommands(session, view.battle);

  const mover = view.turn !== null && view.turn !== session.seat && t.isMoving(words.player(view.turn));
  const status = session.failure === null ? mover : t.botsStopped;
  const whyNot = snapshot.view.mayAct ? null : status || t.notYourMove;
  return [
    undoButton(session),
    button(t.questLog, () => session.set({ isQuestLogOpen: true })),
    button((whyNot && status) || t.endTurn, () => session.act({ type: 'end-turn' }), whyNot, 'primary'),
  ];
};
