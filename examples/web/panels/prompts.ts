import type { Session } from '../game/session';
import { button, dialog, div, h } from './dom';
import { place } from './place';

const ending = ({ snapshot, view, seat }: Session, again: () => void): HTMLElement => {
  const { winners = [], losers = [seat], reason = 'You are out of the game.' } = snapshot.view.outcome ?? {};
  const verdict = losers.includes(seat) ? 'Defeat' : 'A draw';
  return dialog(
    winners.includes(seat) ? 'Victory' : verdict,
    h('p', {}, reason),
    h('p', { className: 'faint' }, `It ended on day ${view.day}.`),
    div('answers', button('Play another', again)),
  );
};

/** Whatever the game needs the person to look at before the map, most pressing first. */
export const prompt = (session: Session, again: () => void): HTMLElement | null => {
  const { view, chart, snapshot, seat } = session;
  const [message, ...unread] = session.unread;
  if (message !== undefined)
    return dialog(
      'A message',
      h('p', {}, message),
      div(
        'answers',
        button('Go on', () => session.set({ unread })),
      ),
    );
  if (snapshot.view.outcome !== null || session.isOut) return ending(session, again);
  if (view.choice !== null) {
    const options = view.choice.map((text, option) =>
      button(text, () => session.act({ type: 'choose', option })),
    );
    return dialog('Take your pick', div('answers', ...options));
  }

  const opened = chart.object(session.opened);
  return opened?.owner === seat && view.battle === null ? place(session, opened) : null;
};
