import { type ByName, named } from '../base/json';
import type { AdventureState } from '../map';
import type { Style } from './screen';

const COLOURS: ByName<Style> = {
  red: 'redBright',
  blue: 'blueBright',
  green: 'greenBright',
  tan: 'yellow',
  orange: 'yellowBright',
  purple: 'magenta',
  teal: 'cyanBright',
  pink: 'magentaBright',
};

/** A player's place in the order of turns, from 0. */
export const rankOf = ({ players }: AdventureState, player: string): number =>
  players.findIndex(({ name }) => name === player);

/** The colour that a player is named after, or else that of its place in the order. */
export const colourOf = (state: AdventureState, player: string): Style => {
  const all = Object.values(COLOURS);
  return named(COLOURS, player) ?? all[rankOf(state, player) % all.length] ?? 'bold';
};
