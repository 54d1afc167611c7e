import type { Facets } from '../../rules/filter';
import type { Modifier } from '../../rules/modifier';
import type { Seen } from '../view/object';
import type { Surroundings } from '../view/surroundings';
import type { MapContent } from '../world/ground';

/**
 * A number of objects on the map that modifiers may change.
 *
 * @category Modifiers
 */
export interface Stat {
  /** What it is with no modifier. By default 0. */
  base?(holder: Seen, map: Surroundings, facets: Facets): number;
  /** Its floor and its cap. */
  limits?(content: MapContent): Pick<Modifier, 'atLeast' | 'atMost'>;
}

/**
 * Where modifiers come from: worn artifacts, skills, buildings. A source is read on demand, so nothing needs undoing
 * when an artifact is taken off. It reads what the holder's owner sees, so a client gets the same numbers.
 *
 * @category Modifiers
 */
export interface Source {
  /** The kinds of the objects that it is asked about. */
  readonly on: ReadonlyArray<string>;
  /** Say so if it may give a modifier of the scope `player`. It is then asked about all the player's objects. */
  readonly reachesPlayer?: boolean;
  /**
   * Say so if its answer does not depend on where anything stands, on movement points or on the fog. While all sources
   * say so, a mover's modifiers are worked out once for a whole walk, which makes a step several times quicker.
   */
  readonly steady?: boolean;
  /** What an object holds. Name each one's source with `grantedBy`. */
  modifiers(holder: Seen, map: Surroundings): ReadonlyArray<Modifier>;
}
