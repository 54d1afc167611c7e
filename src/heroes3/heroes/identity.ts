import { memo } from '../..';
import { entry } from '../../classic';
import type { Blueprint, SetupContext } from '../../map';
import { allowed, classTable, heroTable } from '../content';

const keyOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null
    ? Object.getOwnPropertyDescriptor(value, key)?.value
    : undefined;

/** The heroes whom a scenario names: on the map, in a prison, or carried over with their `career`. */
const namedIn = memo(
  (written: ReadonlyArray<Blueprint>) =>
    new Set(
      written.flatMap(({ props, components }) =>
        [props, keyOf(props, 'hero'), keyOf(components, 'career')].map((keys) => keyOf(keys, 'identity')),
      ),
    ),
);

/**
 * Draws a named hero of a class or a faction, whom the scenario neither names nor has drawn. Where there is none, the
 * class and the faction give way first, and then the map's bans.
 */
export const dealIdentity = (
  context: SetupContext,
  wanted: { readonly class?: string | undefined; readonly faction?: string | undefined },
): string => {
  const heroes = heroTable.of(context);
  const fits = (name: string): boolean => {
    const heroClass = entry(heroes, name).class;
    const { faction } = entry(classTable.of(context), heroClass);
    return wanted.class === undefined ? faction === (wanted.faction ?? faction) : heroClass === wanted.class;
  };
  const isFree = (name: string): boolean => !namedIn(context.written).has(name);

  const pool = allowed(context, 'heroes').filter(isFree);
  const all = Object.keys(heroes).sort();
  const usual = all.filter((name) => !entry(heroes, name).special && isFree(name));
  const names = [pool.filter(fits), pool, usual.filter(fits)].find(({ length }) => length > 0) ?? all;
  return context.deal('heroes', names) ?? '';
};
