import duel from 'tilemarch/scenarios/duel.json';
import isle from 'tilemarch/scenarios/isle.json';
import straits from 'tilemarch/scenarios/straits.json';
import { BOAT, castle } from '../art/buildings';
import { heroArt } from '../art/figures';
import { namedColour } from '../art/palette';
import { icon } from '../art/shapes';
import { button, dialog, div, h } from './dom';

const SCENARIOS = [
  { scenario: duel, emblem: heroArt(namedColour('red')) },
  { scenario: straits, emblem: BOAT },
  { scenario: isle, emblem: castle(namedColour('blue')) },
];

/** The picker of the scenarios that come with the package. */
export const menu = (play: (scenario: unknown) => void, back: (() => void) | null): HTMLElement =>
  dialog(
    'Choose a land',
    back && h('button', { className: 'close', onclick: back }, 'Close'),
    ...SCENARIOS.map(({ scenario, emblem }) =>
      h(
        'button',
        { className: 'scenario', onclick: () => play(scenario) },
        icon(emblem, 104, 20),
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
