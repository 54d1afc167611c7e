import type { Language } from 'tilemarch/text';
import { choices, goals } from './game-de/goals';
import { descriptions, modifiers } from './game-de/descriptions';
import { names } from './game-de/names';
import { refusals } from './game-de/refusals';

/** The game's own words in German, model-translated. What Heroes III calls its creatures, spells and artifacts stays. */
export const german: Language = {
  locale: 'de',
  phrases: { ...refusals, ...choices, ...goals, ...modifiers, ...descriptions },
  names,
};
