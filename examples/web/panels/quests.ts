import type { Progress } from 'tilemarch/conditions';
import type { Session } from '../game/session';
import { figure } from '../game/words';
import { h, section } from './dom';

const quest = (className: string, { text, holds, value, atLeast = 1, parts }: Progress): HTMLElement =>
  h(
    'li',
    { className: holds ? `${className} met` : className },
    text,
    atLeast > 1 && h('small', {}, `${figure(value)} of ${figure(atLeast)}`),
    parts.length > 1 && h('ul', {}, ...parts.map((part) => quest(className, part))),
  );

/** The ways to win and to lose. */
export const quests = ({ chart }: Session): HTMLElement => {
  const { victory, loss } = chart.questLog();
  const list = (className: string, heading: string, goals: ReadonlyArray<Progress>) =>
    goals.length > 0 &&
    section(heading, h('ul', { className: 'quests' }, ...goals.map((goal) => quest(className, goal))));
  return h(
    'section',
    { ariaLabel: 'Quest log' },
    list('victory', 'You win if', victory),
    list('loss', 'You lose if', loss),
  );
};
