import type { Language } from '../language';
import { choices } from './choices';
import { descriptions } from './descriptions';
import { goals } from './goals';
import { modifiers } from './modifiers';
import { names } from './names';
import { refusals } from './refusals';

/**
 * The phrases of every key, and the names that no table has. As JSON it is the file to hand to a translator.
 *
 * @category Languages
 */
export const english: Language = {
  locale: 'en',
  phrases: { ...refusals, ...choices, ...goals, ...modifiers, ...descriptions },
  names,
};
