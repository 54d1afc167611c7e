import { named } from '../../../base/json';
import {
  ARTIFACTS,
  CREATURES,
  FACTIONS,
  HERO_CLASSES,
  HEROES,
  SECONDARY_SKILLS,
  SPELLS,
} from '../../../heroes3/content';

// The format's numbers, as names of the `heroes3` tables. Those list their rows in the order of the numbers.

export const SPELL_BOOK = 0;
export const SCROLL = 1;
export const CATAPULT = 3;
export const WAR_MACHINES = [3, 4, 5, 6];

/** The numbers of creatures that were never finished, and the first war machine, which no army has. */
const NO_CREATURES = [122, 124, 126, 128];
const FIRST_MACHINE = 145;

const byNumber = (table: object): ((id: number | undefined) => string | undefined) => {
  let names: ReadonlyArray<string> | undefined;
  return (id = -1) => (names ??= Object.keys(table))[id];
};

export const artifactName = /* @__PURE__ */ byNumber(ARTIFACTS);
export const factionName = /* @__PURE__ */ byNumber(FACTIONS);
export const spellName = /* @__PURE__ */ byNumber(SPELLS);
export const skillName = /* @__PURE__ */ byNumber(SECONDARY_SKILLS);
/** A word for a hero that no other has, and that stays the same when a map renames it. */
export const heroKey = /* @__PURE__ */ byNumber(HEROES);
const nthCreature = /* @__PURE__ */ byNumber(CREATURES);

export const creatureName = (id: number): string | undefined =>
  id >= FIRST_MACHINE || NO_CREATURES.includes(id)
    ? undefined
    : nthCreature(id - NO_CREATURES.filter((gap) => gap < id).length);

/** A random hero has no identity, and so neither a name nor a faction. */
export const heroName = (identity: number | undefined): string | undefined =>
  named(HEROES, heroKey(identity) ?? '')?.name;

export const heroFaction = (identity: number | undefined): number | undefined => {
  const faction = named(HERO_CLASSES, named(HEROES, heroKey(identity) ?? '')?.class ?? '')?.faction;
  return faction === undefined ? undefined : Object.keys(FACTIONS).indexOf(faction);
};

/** The names of the numbers from 0 to `last` that have one, less some. */
export const namesUpTo = (
  last: number,
  nameOf: (id: number) => string | undefined,
  except: ReadonlyArray<number> = [],
): ReadonlyArray<string> =>
  Array.from({ length: last + 1 }, (_, id) => (except.includes(id) ? [] : (nameOf(id) ?? []))).flat();

export const spellNames = (ids: ReadonlyArray<number>): ReadonlyArray<string> =>
  ids.flatMap((id) => spellName(id) ?? []);

/** Scenarios for the classic rules have always spelt one creature in their own way. */
export const classicSpelling = (creature: string): string =>
  creature === 'thunder-bird' ? 'thunderbird' : creature;
