import duel from 'tilemarch/scenarios/duel.json';
import isle from 'tilemarch/scenarios/isle.json';
import straits from 'tilemarch/scenarios/straits.json';
import { BOAT, castle } from '../art/buildings';
import { heroArt } from '../art/figures';
import { namedColour } from '../art/palette';
import { type Art, icon } from '../art/shapes';
import { LOOKOUT, TENT } from '../art/sites';
import { RULES, type Rules, rulesNamed } from '../game/rules';
import { shortCampaign } from '../game/short-campaign';
import { begin, beginCampaign, beginRandom, type Opened } from '../game/start';
import { button, dialog, div, h, labelled, select } from '../panels/dom';
import { t } from '../text/language';

const SCENARIOS = [
  { scenario: duel, emblem: heroArt(namedColour('red')) },
  { scenario: straits, emblem: BOAT },
  { scenario: isle, emblem: castle(namedColour('blue')) },
];

const OPTIONS = {
  rules: RULES.map(({ ruleset }) => ruleset.name),
  size: ['36', '72', '108'],
  players: ['2', '3', '4'],
};

const picked = { rules: 'heroes3', size: '72', players: '2' };

/** The rules for maps that name none: random ones, and those of Heroes III. */
export const pickedRules = (): Rules => rulesNamed(picked.rules);

const option = (name: keyof typeof picked): HTMLElement =>
  labelled(
    t.options[name],
    select(
      t.options[name],
      OPTIONS[name].map((value) => [value, value]),
      picked[name],
      (value) => (picked[name] = value),
    ),
  );

/** The picker of a new game. */
export const menu = (play: (game: Opened) => void, close: (() => void) | null): HTMLElement => {
  const entry = (emblem: Art, name: string, about: string, start: () => Opened) =>
    button(
      [icon(emblem, 104, 20), h('strong', {}, name), h('span', {}, about)],
      () => play(start()),
      null,
      'scenario',
    );
  return dialog(
    t.chooseLand,
    close,
    entry(LOOKOUT, t.randomMap, t.randomMapAbout, () =>
      beginRandom(pickedRules(), { size: Number(picked.size), players: Number(picked.players) }),
    ),
    div('form', option('rules'), option('size'), option('players')),
    ...SCENARIOS.map(({ scenario, emblem }) =>
      entry(emblem, scenario.name, scenario.description, () => begin(scenario)),
    ),
    entry(TENT, t.shortCampaign, t.shortCampaignAbout, () =>
      beginCampaign(rulesNamed('classic'), shortCampaign()),
    ),
    h('p', { className: 'faint' }, t.dropAFile),
    h('p', { className: 'faint' }, t.howToPlay),
  );
};

/** What is wrong with a file, or what was left out of it. */
export const report = (heading: string, lines: ReadonlyArray<string>, close: () => void): HTMLElement =>
  dialog(heading, close, h('ul', { className: 'report' }, ...lines.map((line) => h('li', {}, line))));
