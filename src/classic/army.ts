import { capped, LIMITS } from '..';
import type { Army, Troop } from '../battle';
import type { SeenArmy } from '../map';
import { type Content, entry } from './content/content';

/**
 * What an army is worth in a fight, with no hero. For one that is seen roughly, it is the least that it may be.
 *
 * @category Armies
 */
export const strengthOf = (content: Content, army: Army): number =>
  army.reduce((total, { creature, count }) => total + count * entry(content.creatures, creature).strength, 0);

/** How many creatures an army has. */
export const headcount = (army: Army): number => army.reduce((total, { count }) => total + count, 0);

/**
 * An army with a troop added to its like, or in a free slot. `null` if there is no room.
 *
 * @category Queries
 */
export const enlisted = (content: Content, army: Army, troop: Troop): Army | null => {
  const like = army.find(({ creature }) => creature === troop.creature);
  if (like === undefined) return army.length < content.settings.armySlots ? [...army, troop] : null;
  return army.with(army.indexOf(like), { creature: like.creature, count: capped(like.count + troop.count) });
};

/** An army with up to so many of a creature taken out, from the last slot first. Emptied troops stay in place. */
export const without = (army: Army, { creature, count }: Troop): Army => {
  let owed = count;
  const pay = (troop: Troop): Troop => {
    const paid = troop.creature === creature ? Math.min(owed, troop.count) : 0;
    owed -= paid;
    return { creature: troop.creature, count: troop.count - paid };
  };
  return army.toReversed().map(pay).reverse();
};

/**
 * An army joined by others, strongest first: they merge, fill free slots or replace weaker troops.
 *
 * @category Queries
 */
export const reinforced = (
  content: Content,
  army: Army,
  others: Army,
): { readonly army: Army; readonly left: Army } => {
  const strongestFirst = (troops: Army): Army =>
    troops.toSorted((a, b) => strengthOf(content, [b]) - strengthOf(content, [a]));

  return strongestFirst(others).reduce<{ army: Army; left: Army }>(
    ({ army, left }, troop) => {
      const joined = enlisted(content, army, troop);
      if (joined !== null) return { army: joined, left };

      const weakest = strongestFirst(army).at(-1) ?? troop;
      return strengthOf(content, [weakest]) < strengthOf(content, [troop])
        ? { army: army.with(army.indexOf(weakest), troop), left: [...left, weakest] }
        : { army, left: [...left, troop] };
    },
    { army, left: [] },
  );
};

/** An army as others see it: each number only as the bracket that it lies in. */
export const glimpse = ({ settings: { brackets } }: Content, army: Army): SeenArmy =>
  army.map(({ creature, count }) => ({
    creature,
    count: brackets.findLast((bound) => bound <= count) ?? 1,
    upTo: (brackets.find((bound) => bound > count) ?? LIMITS.amount + 1) - 1,
  }));

/** The `troops` of a kind that keeps its army under `army`. */
export const underArmy = {
  of: (props: { readonly army: Army }): Army => props.army,
  with: <Props extends { readonly army: Army }>(props: Props, army: Army): Props => ({ ...props, army }),
};
