import type { Step } from '..';
import { type ClassicGame, contentOf, strengthOf } from '../classic';
import { describe, select } from '../conditions';
import { type AdventureState, objectIn, weekOf } from '../map';
import { colourOf } from './colours';
import { chronicler, troopsOf } from './deeds';
import { numberOf } from './drawing';
import { dayOf, type Result } from './match';
import type { Line, Span } from './screen';
import { counted, figure, listed, wrapped } from './words';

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

const holdings = (state: AdventureState, player: string): string => {
  const owned = select(state, { player }, { owner: 'self' });
  const many = (kind: string): number => owned.filter((object) => object.kind === kind).length;
  return [
    counted(many('town'), 'town'),
    counted(many('mine'), 'mine'),
    counted(many('hero'), 'hero', 'heroes'),
    `strength ${figure(strengthOf(contentOf(state), owned.flatMap(troopsOf)))}`,
  ].join(', ');
};

const standings = (state: AdventureState, weeks: number): ReadonlyArray<Line> => [
  '',
  [{ text: `After ${counted(weeks, 'week')}`, style: 'bold' }],
  ...state.players
    .filter(({ name }) => objectIn(state, name))
    .map(({ name }) => [' '.repeat(9), tag(state, name), `  ${holdings(state, name)}`]),
  '',
];

/** Tells of a game's steps, which it must be given in order: a line for each deed, and now and then the standings. */
export const narrator = (): ((step: Step<ClassicGame>) => ReadonlyArray<Line>) => {
  const deedsOf = chronicler();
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
      ...(isDue ? standings(state, week) : []),
    ];
  };
};

const headline = ({ finished, winners, reason, days }: Result): string => {
  if (!finished) return `No result after ${counted(days, 'day')}.`;
  const who = winners.length === 0 ? 'Nobody' : listed(winners);
  return `${who} ${winners.length > 1 ? 'win' : 'wins'} on day ${days}: ${reason}.`;
};

/** How a game ended. */
export const ending = (result: Result): ReadonlyArray<Line> => [
  '',
  [{ text: headline(result), style: 'bold' }],
  ...(result.losers.length > 0 ? [`Defeated: ${listed(result.losers)}.`] : []),
  `${counted(result.actions, 'action')} and ${counted(result.battles, 'battle')}.`,
  `Hash: ${result.hash}`,
];
