import { type Codec, codec as c, type Modifier, modifierCodec } from '../..';
import { FACTIONS, lineOf } from './factions';
import { add } from './modifiers';

/**
 * What sets a named hero apart.
 *
 * @category Content
 */
export interface Specialty {
  /** With a `skill`, they count only for a hero who has that. A `perLevel` goes by the hero's level. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** The stat that this secondary skill `scales` grows by 5% of itself for each level. */
  readonly skill?: string;
  /** Their attack and defence grow by 5% each time that the hero gains as many levels as their tier. */
  readonly creatures?: ReadonlyArray<string>;
  /** The hero can turn some creatures into another, for the difference in price. */
  readonly converts?: { readonly from: ReadonlyArray<string>; readonly to: string };
}

const creatures = c.list(c.reference('creature'));

/** Reads a {@link Specialty}. */
export const specialtyCodec: Codec<Specialty> = c.struct({
  modifiers: c.optional(c.list(modifierCodec)),
  skill: c.optional(c.reference('skill')),
  creatures: c.optional(creatures),
  converts: c.optional(c.struct({ from: creatures, to: c.reference('creature') })),
});

const withUpgrade = (creature: string): ReadonlyArray<string> => lineOf(FACTIONS, creature);

const swifter = (creature: ReadonlyArray<string>, speed: number): ReadonlyArray<Modifier> =>
  ['speed', 'march-speed'].map((stat) => add(stat, speed, { creature }));

/** A specialty of modifiers alone. */
export const giving = (...modifiers: ReadonlyArray<Modifier>): Specialty => ({ modifiers });

/** A specialty in a secondary skill. */
export const inSkill = (skill: string): Specialty => ({ skill });

/** Navigation grows by points and not by a share. */
export const NAVIGATOR: Specialty = {
  skill: 'navigation',
  modifiers: [{ stat: 'sea-movement', perLevel: 75 }],
};

/** Mysticism gives one more point than its share. */
export const MYSTIC: Specialty = { skill: 'mysticism', modifiers: [add('extra-daily-mana')] };

/** A specialty in a creature and its upgrade. A ballista cannot move, so it gains no speed. */
export const inCreature = (plain: string): Specialty => ({
  creatures: withUpgrade(plain),
  modifiers: plain === 'ballista' ? [] : swifter(withUpgrade(plain), 1),
});

/** Fixed bonuses for a creature and its upgrade. */
export const inCreatureFlat = (
  plain: string,
  attack: number,
  defence: number,
  damage: number,
  speed = 0,
): Specialty => {
  const creature = withUpgrade(plain);
  const bonuses = Object.entries({ attack, defence, 'min-damage': damage, 'max-damage': damage });
  const all = [
    ...bonuses.map(([stat, amount]) => add(stat, amount, { creature })),
    ...swifter(creature, speed),
  ];
  return { modifiers: all.filter((modifier) => modifier.add !== 0) };
};

/** A spell that grows with the hero's level. */
export const inSpell = (spell: string): Specialty =>
  giving({ stat: 'spell-scaled', perLevel: 1, when: { spell } });

/** A spell that does more for the lower tiers. */
export const inSpellByTier = (
  spell: string,
  amounts: ReadonlyArray<number> = [3, 3, 2, 2, 1, 1],
): Specialty => ({
  modifiers: amounts.flatMap((amount, below) =>
    amount > 0 ? [add('spell-amount', amount, { spell, tier: String(below + 1) })] : [],
  ),
});
