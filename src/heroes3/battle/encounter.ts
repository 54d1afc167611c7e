import { type ByName, codec, type Modifier, orThrow, type Seat } from '../..';
import type { Army, Side } from '../../battle';
import type { CreatureType, Formation } from '../../classic';
import type { Siege } from './field';
import type { Spell } from './spells/spell';

/**
 * One side of a battle that is yet to be arranged.
 *
 * @category Battle
 */
export interface Combatant {
  /** Who commands it, or `null` for the rules. */
  readonly seat: Seat | null;
  /** Its troops. */
  readonly army: Army;
  /** All that its hero, town or garrison gives, as from `heroModifiers`. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** By default loose. */
  readonly formation?: Formation;
  /** Its hero, if it has one. Without `spells` that has no spell book. `gold` is what it can pay for a surrender. */
  readonly hero?: { readonly mana?: number; readonly spells?: ReadonlyArray<string>; readonly gold?: number };
}

/**
 * Two sides, and where they meet.
 *
 * @category Battle
 */
export interface Heroes3Encounter extends Readonly<Record<Side, Combatant>> {
  /** By default the original's. */
  readonly creatures?: ByName<CreatureType>;
  /** Spells beside the original's, or in their place. */
  readonly spells?: ByName<Pick<Spell, 'level' | 'schools' | 'cost'> & Partial<Spell>>;
  /** Any name for the place. One name always gives the same obstacles, and with none there are none. */
  readonly place?: string;
  /** The factions that are native to the terrain. */
  readonly natives?: ReadonlyArray<string>;
  /** Special ground, such as `magic-plains`. */
  readonly ground?: string;
  /** The walls of the defender's town, if it has any. */
  readonly siege?: Siege;
  /** The defender holds a town, so it cannot surrender, and can retreat only by an `escape-tunnel`. */
  readonly town?: 'closed' | 'escape-tunnel';
  /** In a creature bank, the hexes of its guards. */
  readonly bank?: ReadonlyArray<number>;
  /** Both sides are afloat. */
  readonly ships?: boolean;
}

const formation = codec.optional(codec.oneOf('loose', 'tight'));

const words = codec.struct({
  attacker: codec.struct({ formation }),
  defender: codec.struct({ formation }),
  siege: codec.optional(codec.struct({ fort: codec.oneOf('fort', 'citadel', 'castle') })),
  town: codec.optional(codec.oneOf('closed', 'escape-tunnel')),
});

/** Throws if one of an encounter's fixed words is misspelt, as it may be when it comes from JSON. */
export const checkWords = ({ attacker, defender, siege, town }: Heroes3Encounter): void => {
  orThrow(
    codec.decode(words, {
      attacker: { formation: attacker.formation },
      defender: { formation: defender.formation },
      siege: siege && { fort: siege.fort },
      town,
    }),
  );
};
