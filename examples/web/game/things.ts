import { spellbook } from 'tilemarch/heroes3';
import type { SeenArmy, SeenSite } from 'tilemarch/map';
import { hasComponent, type Rules, type Thing } from './rules';

/** The first resource that a site is seen to give. */
export const resourceIn = ({ gives = [] }: SeenSite): string | undefined =>
  gives.flatMap((effect) => (effect.type === 'resources' ? Object.keys(effect.amounts ?? {}) : []))[0];

/** The troops that are seen in an object, or guarding it. */
export const armyIn = (object: Thing | undefined): SeenArmy => {
  if (object?.kind === 'site') return object.props.guards ?? [];
  return object && object.kind !== 'boat' && 'army' in object.props ? object.props.army : [];
};

/** A hero's spells and mana, under rules with the magic of `heroes3`. */
export const bookOf = (rules: Rules, hero: Thing): ReturnType<typeof spellbook.seen> =>
  hasComponent(rules, spellbook) ? spellbook.seen(hero) : undefined;
