import { bannerOf } from '../art/palette';
import type { Session } from '../game/session';
import { isRace, standingsOf } from '../game/standings';
import { t } from '../text/language';
import { h } from './dom';

/** Who plays and who is out, and how far a rival has come in a race that it has begun. */
export const players = (session: Session): HTMLElement => {
  const { view, chart, words } = session;
  const items = view.players.map(({ name }) => {
    const race = standingsOf(session)
      .find(({ player }) => player === name)
      ?.goals.find((goal) => isRace(goal) && goal.value > 0);
    const item = h(
      'li',
      { className: chart.object(name) ? '' : 'out' },
      words.player(name),
      race &&
        h(
          'small',
          { className: 'why', title: words.goal(race, name) },
          t.progress(race.value, race.atLeast ?? 1),
        ),
    );
    item.style.setProperty('--plate', bannerOf(view.players, name));
    return item;
  });
  return h('ul', { className: 'players' }, ...items);
};
