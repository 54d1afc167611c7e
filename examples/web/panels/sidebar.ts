import type { Session } from '../game/session';
import { title } from '../game/words';
import { activeCard, battleCommands } from './battle';
import { type Child, h, section } from './dom';
import { heroCard, roster } from './hero';
import { minimap } from './minimap';
import { quests } from './quests';

export const sidebar = (session: Session): Child[] => {
  const { view, hero } = session;
  const journal = section(
    'Journal',
    h('ol', { className: 'journal' }, ...session.journal.map((line) => h('li', {}, line))),
  );
  if (view.battle) return [activeCard(session, view.battle), journal];
  return [minimap(session), roster(session), hero && heroCard(session, hero), quests(session), journal];
};

export const commands = (session: Session): Child[] => {
  const { view, snapshot, store } = session;
  if (view.battle) return battleCommands(session);

  const isWaiting = view.turn !== null && view.turn !== session.seat;
  return [
    h('button', { disabled: !snapshot.canUndo, onclick: store.undo }, 'Undo'),
    h(
      'button',
      {
        className: 'primary',
        disabled: !snapshot.view.mayAct,
        onclick: () => session.act({ type: 'end-turn' }),
      },
      isWaiting ? `${title(view.turn)} is moving…` : 'End turn',
    ),
  ];
};
