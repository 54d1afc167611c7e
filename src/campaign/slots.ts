import { type ByName, canonical } from '../base/json';
import type { CarriedHero, HeroSlot, Progress } from './campaign';
import { valueAt } from './keep';

/** Tells heroes apart by the key that a campaign names. */
export interface Identity {
  readonly key: string;
  /** Whether a hero answers to a word: its identity, one item of that, or its id. */
  readonly answersTo: (hero: ByName<unknown>, word: string) => boolean;
  /** Whether two heroes are one person. A hero with no identity is like no other. */
  readonly isSame: (a: ByName<unknown>, b: ByName<unknown>) => boolean;
}

export const identityBy = (key = 'name'): Identity => {
  const wordsOf = (hero: ByName<unknown>): ReadonlyArray<unknown> =>
    [valueAt(hero, key) ?? []].flat().filter((word) => word !== '');
  return {
    key,
    answersTo: (hero, word) => hero.id === word || wordsOf(hero).includes(word),
    isSame: (a, b) => a === b || (wordsOf(a).length > 0 && canonical(wordsOf(a)) === canonical(wordsOf(b))),
  };
};

/** Who takes which slot. */
interface Seating {
  /** By the slot's id. The strongest of `source` come first. */
  readonly filled: ReadonlyMap<string, CarriedHero>;
  /** Those of `source` who get none. */
  readonly leftOver: ReadonlyArray<CarriedHero>;
}

/**
 * A slot that names a hero takes it as it last was, from any scenario. The others that are the player's take the
 * strongest that are left of `source`.
 */
export const fillSlots = (
  slots: ReadonlyArray<HeroSlot>,
  isPlayers: (slot: HeroSlot) => boolean,
  { won }: Progress,
  source: ReadonlyArray<CarriedHero>,
  { answersTo, isSame }: Identity,
): Seating => {
  const filled = new Map<string, CarriedHero>();
  const isFree = (hero: CarriedHero): boolean => ![...filled.values()].some((other) => isSame(hero, other));
  const everyone = won.toReversed().flatMap(({ heroes }) => heroes);
  for (const { id, hero: word } of slots) {
    const hero = word === undefined ? undefined : everyone.find((one) => answersTo(one, word) && isFree(one));
    if (hero !== undefined) filled.set(id, hero);
  }
  for (const slot of slots) {
    const hero = slot.hero === undefined && isPlayers(slot) ? source.find(isFree) : undefined;
    if (hero !== undefined) filled.set(slot.id, hero);
  }

  const rank = (hero: CarriedHero): number => [...source, ...everyone].indexOf(hero);
  return {
    filled: new Map([...filled].sort(([, a], [, b]) => rank(a) - rank(b))),
    leftOver: source.filter(isFree),
  };
};
