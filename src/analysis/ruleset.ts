import type { Adventure } from '../map';

/**
 * A ruleset of the adventure map, whatever its content, kinds, actions and events.
 *
 * @category Checking
 */
export type AnyAdventure = Pick<Adventure, 'name' | 'rules' | 'check' | 'chart'>;

/** Forgets a ruleset's own types. What is handed to it afterwards must have come from it, or be decoded by it. */
export const widen = (rules: AnyAdventure): Adventure =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only `adventure` and `compose` make these keys, and both make the rest.
  rules as Adventure;
