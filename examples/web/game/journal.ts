import { type BattleEvent, stackOf } from 'tilemarch/battle';
import type { ClassicView } from 'tilemarch/classic';
import type { ClassicChart, News } from './rules';
import { figure, label, nameOf, title } from './words';

const ofBattle = ({ battle, content }: ClassicView, event: BattleEvent): string | null => {
  const name = (id: string) =>
    label(content.creatures, (battle && stackOf(battle, id)?.creature) ?? 'a troop');
  switch (event.type) {
    case 'hit': {
      const verb = { strike: 'strikes', shot: 'shoots', retaliation: 'answers' }[event.manner];
      const toll = event.kills > 0 ? `, killing ${event.kills}` : '';
      return `${name(event.stack)} ${verb} for ${event.damage}${toll}.${event.lucky ? ' Lucky!' : ''}`;
    }
    case 'morale':
      return `${name(event.stack)} ${event.good ? 'takes heart, and acts again' : 'freezes in fear'}.`;
    default:
      return null;
  }
};

const entryFor = (chart: ClassicChart, view: ClassicView, news: News): string | null => {
  switch (news.type) {
    case 'day-started':
      return `Day ${news.day} dawns.`;
    case 'message':
      return news.text;
    case 'eliminated':
      return `${title(news.player)} is out: ${news.reason}`;
    case 'changed': {
      const what = title(news.property.slice(news.property.indexOf('.') + 1));
      return `${what} ${news.amount > 0 ? '+' : '−'}${figure(Math.abs(news.amount))}`;
    }
    case 'captured': {
      const prize = chart.object(news.object);
      return prize && news.owner ? `${nameOf(view.content, prize)} falls to ${title(news.owner)}.` : null;
    }
    case 'battle':
      return ofBattle(view, news.event);
    case 'battle-ended':
      return news.winner ? `The ${news.winner} wins the battle.` : 'The battle is a draw.';
    default:
      return null;
  }
};

/** Some notices as lines of the journal. A day's income is left to the treasury to show. */
export const entriesFor = (
  chart: ClassicChart,
  view: ClassicView,
  notices: ReadonlyArray<News>,
): string[] => {
  const isDawn = notices.some(({ type }) => type === 'day-started');
  return notices.flatMap((news) =>
    isDawn && news.type === 'changed' ? [] : (entryFor(chart, view, news) ?? []),
  );
};
