import type { Condition, Selector } from '../../../conditions/condition';
import { heroName } from '../tables/ids';
import type { Context } from './context';
import { bounded } from './effects';
import type { Placed } from './layout';

// Conditions with labels for a quest log.

export const PURSE: Selector = { kind: 'player', owner: 'self' };

export const atLeast = (amount: number, property: string, of: Selector, label: string): Condition => ({
  type: 'sum',
  property,
  of,
  atLeast: Math.max(0, bounded(amount)),
  label,
});

/** A name as words for a quest log. */
export const spoken = (name: string): string => name.replaceAll('-', ' ');

/** What a quest log calls a hero, a town or a monster. */
export const titleOf = ({ name, details, at }: Placed): string => {
  const given = 'name' in details ? details.name : undefined;
  const usual = details.type === 'hero' ? heroName(details.identity) : undefined;
  const place = `the ${name.toLowerCase()} at ${at.x}, ${at.y}${at.z > 0 ? ' underground' : ''}`;
  return given !== undefined && given !== '' ? given : (usual ?? place);
};

export const defeat = ({ directory }: Context, target: Placed): Condition => ({
  type: 'erased',
  of: { id: directory.refer(target), ...(target.name === 'Prison' && { kind: 'hero' }) },
  by: 'self',
  label: `Defeat ${titleOf(target)}`,
});
