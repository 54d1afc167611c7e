import duel from 'tilemarch/scenarios/duel.json';
import isle from 'tilemarch/scenarios/isle.json';
import straits from 'tilemarch/scenarios/straits.json';
import { button, dialog, div, h } from './dom';

const SCENARIOS = [duel, straits, isle];

/** The picker of the scenarios that come with the package. */
export const menu = (play: (scenario: unknown) => void, back: (() => void) | null): HTMLElement =>
  dialog(
    'Choose a land',
    back && h('button', { className: 'close', onclick: back }, 'Close'),
    ...SCENARIOS.map((scenario) =>
      h(
        'button',
        { className: 'scenario', onclick: () => play(scenario) },
        h('strong', {}, scenario.name),
        h('span', {}, scenario.description),
      ),
    ),
    h(
      'p',
      { className: 'faint' },
      'Or drop a file on the page: a save, a scenario, a Heroes III map, or a Tiled map together with its tilesets. ',
      'Point to see a route, click to march, drag to look around and scroll to zoom.',
    ),
  );

/** What is wrong with a file, or what was left out of it. */
export const report = (heading: string, lines: ReadonlyArray<string>, close: () => void): HTMLElement =>
  dialog(
    heading,
    h('ul', { className: 'report' }, ...lines.map((line) => h('li', {}, line))),
    div('answers', button('Close', close)),
  );
