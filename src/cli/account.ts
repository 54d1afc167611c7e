import type { Step } from '..';
import { classicContentOf, troopsOf } from '../analysis/goods';
import { dayOf, type GameResult } from '../analysis/match';
import { counted, figure, listed } from '../analysis/words';
import { strengthOf } from '../classic';
import { describe, select } from '../conditions';
import { type Adventure, type AdventureGame, type AdventureState, objectIn, weekOf } from '../map';
import { colourOf } from './colours';
import { chronicler } from './deeds';
import { numberOf } from './drawing';
import type { Line, Span } from './screen';
import { wrapped } from './text';

/** Standings are given after so many weeks. */
const WEEKS_APART = 4;

const tag = (state: AdventureState, player: string): Span => ({
  text: player.padEnd(Math.max(...state.players.map(({ name }) => name.length))),
  style: colourOf(state, player),
});

/** What is played, by whom, and for what. */
export const prologue = (state: AdventureState, seed: string): ReadonlyArray<Line> => {
  const { name, description, victory } = state.setting;
  const hasTeams = new Set(state.players.map(({ team }) => team)).size < state.players.length;
  return [
    [{ text: name || 'An unnamed map', style: 'bold' }, ` (seed ${seed})`],
    ...wrapped(description),
    '',
    ...state.players.map((player) => [
      `${numberOf(state, player.name)} `,
      tag(state, player.name),
      hasTeams ? `  team ${player.team}` : '',
    ]),
    ...victory.map(({ when }) => `To win: ${describe(when)}.`),
    '',
  ];
};

const holdings = (rules: Adventure, state: AdventureState, player: string): string => {
  const owned = select(state, { player }, { owner: 'self' });
  const many = (kind: string): number => owned.filter((object) => object.kind === kind).length;
  const content = classicContentOf(state);
  const troops = owned.flatMap((object) => troopsOf(rules, object));
  return [
    counted(many('town'), 'town'),
    counted(many('mine'), 'mine'),
    counted(many('hero'), 'hero', 'heroes'),
    ...(content ? [`strength ${figure(strengthOf(content, troops))}`] : []),
  ].join(', ');
};

const standings = (rules: Adventure, state: AdventureState, weeks: number): ReadonlyArray<Line> => [
  '',
  [{ text: `After ${counted(weeks, 'week')}`, style: 'bold' }],
  ...state.players
    .filter(({ name }) => objectIn(state, name))
    .map(({ name }) => [' '.repeat(9), tag(state, name), `  ${holdings(rules, state, name)}`]),
  '',
];

/** Tells of a game's steps, which it must be given in order: a line for each deed, and now and then the standings. */
export const narrator = (rules: Adventure): ((step: Step<AdventureGame>) => ReadonlyArray<Line>) => {
  const deedsOf = chronicler(rules);
  let previous: AdventureState | undefined;
  return (step) => {
    const { state } = step.table;
    const day = dayOf(step);
    const deeds = deedsOf(previous ?? state, step);
    previous = state;

    const week = weekOf(state.content, day);
    const isDue = week % WEEKS_APART === 0 && weekOf(state.content, state.day) > week && !state.outcome;
    return [
      ...deeds.map(({ player, text }) => [
        `Day ${String(day).padStart(3)}  `,
        tag(state, player),
        `  ${text}`,
      ]),
      ...(isDue ? standings(rules, state, week) : []),
    ];
  };
};

const headline = ({ finished, winners, reason, days }: GameResult): string => {
  if (!finished) return `No result after ${counted(days, 'day')}.`;
  const who = winners.length === 0 ? 'Nobody' : listed(winners);
  return `${who} ${winners.length > 1 ? 'win' : 'wins'} on day ${days}: ${reason}.`;
};

/** How a game ended. */
export const ending = (result: GameResult): ReadonlyArray<Line> => [
  '',
  [{ text: headline(result), style: 'bold' }],
  ...(result.losers.length > 0 ? [`Defeated: ${listed(result.losers)}.`] : []),
  `${counted(result.actions, 'action')} and ${counted(result.battles, 'battle')}.`,
  `Hash: ${result.hash}`,
];
