import { named } from '../../../base/json';
import { ARTIFACTS } from '../../../heroes3/content';
import type { Gear } from '../parse/hero';
import { artifactName, SPELL_BOOK, WAR_MACHINES } from '../tables/ids';
import type { Context } from './context';

/** A hero's slots in the file's order. A number is the one artifact that the slot takes. */
// prettier-ignore
const SLOTS = [
  'head', 'shoulders', 'neck', 'weapon', 'shield', 'torso', 'ring', 'ring', 'feet', 'misc', 'misc', 'misc', 'misc',
  4, 5, 6, 3, SPELL_BOOK, 'misc',
];

const fits = (id: number, slot: number): boolean =>
  SLOTS[slot] === id || SLOTS[slot] === named(ARTIFACTS, artifactName(id) ?? '')?.slot;

/** A hero's artifacts by id, less those that the original drops for being where they cannot be. */
export const fitting = ({ omissions }: Context, { worn, backpack }: Gear): Gear => {
  const kept = { worn: worn.filter(fits), backpack: backpack.filter((id) => !WAR_MACHINES.includes(id)) };
  const count = (gear: Gear): number => [...gear.worn, ...gear.backpack].filter((id) => id !== -1).length;
  omissions.drop('Artifacts in a slot that does not take them', count({ worn, backpack }) - count(kept));
  return kept;
};
