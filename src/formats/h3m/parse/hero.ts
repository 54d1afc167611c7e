import type { Cursor } from './cursor';
import { army, type Lesson, lesson, skills, spells, type Stack } from './goods';

/** What a hero has with it. */
export interface Gear {
  /** By slot, with -1 in an empty one. */
  readonly worn: ReadonlyArray<number>;
  readonly backpack: ReadonlyArray<number>;
}

/** What a map may change about a hero, in its header or on the hero's object. Left out is "as usual". */
export interface Traits {
  readonly name?: string;
  readonly experience?: number;
  readonly skills?: ReadonlyArray<number>;
  readonly gear?: Gear;
  readonly secondarySkills?: ReadonlyArray<Lesson>;
  readonly spells?: ReadonlyArray<number>;
  readonly biography?: string;
}

/** A hero on the map or in a prison. A random one has no `identity`. */
export interface Hero extends Traits {
  readonly type: 'hero';
  readonly tag?: number;
  readonly owner?: number;
  readonly identity?: number;
  readonly army: ReadonlyArray<Stack>;
  readonly tight: boolean;
  /** How far a computer lets it stray. */
  readonly patrol?: number;
}

/** In Armageddon's Blade a hero has one spell, none, or this. */
const USUAL_SPELL = 0xfe;

const secondarySkills = (c: Cursor): ReadonlyArray<Lesson> => c.list(c.u32(), lesson);

const gear = (c: Cursor): Gear => ({
  worn: Array.from({ length: c.edition === 'SoD' ? 19 : 18 }, () => c.id()),
  backpack: c.list(c.u16(), () => c.id()).filter((id) => id !== -1),
});

/** Before Shadow of Death there is no flag, and 0 stands for "as usual". */
const experience = (c: Cursor): number | undefined => {
  if (c.edition === 'SoD') return c.optional(() => c.u32());

  const amount = c.u32();
  return amount === 0 ? undefined : amount;
};

const onlySpell = (c: Cursor): Traits['spells'] => {
  const spell = c.choice();
  if (spell === undefined) return [];

  return spell === USUAL_SPELL ? undefined : [spell];
};

/** An entry of Shadow of Death's header, which changes a hero wherever it turns up. */
export const traits = (c: Cursor): Traits => {
  const before = {
    experience: experience(c),
    secondarySkills: c.optional(secondarySkills),
    gear: c.optional(gear),
    biography: c.optional(() => c.text()),
  };
  c.skip(1); // Gender.
  return { ...before, spells: c.optional(spells), skills: c.optional(skills) };
};

const laterTraits = (c: Cursor): Traits => {
  if (c.edition === 'RoE') return {};

  const biography = c.optional(() => c.text());
  c.skip(1); // Gender.
  if (c.edition === 'AB') return { biography, spells: onlySpell(c) };

  return { biography, spells: c.optional(spells), skills: c.optional(skills) };
};

export const hero = (c: Cursor): Hero => {
  const who = {
    tag: c.edition === 'RoE' ? undefined : c.u32(),
    owner: c.choice(),
    identity: c.choice(),
    name: c.optional(() => c.text()),
    experience: experience(c),
  };
  c.optional(() => c.skip(1)); // Portrait.
  const rest = {
    secondarySkills: c.optional(secondarySkills),
    army: c.optional(army) ?? [],
    tight: c.flag(),
    gear: c.optional(gear),
    patrol: c.choice(),
    ...laterTraits(c),
  };
  c.skip(16);
  return { type: 'hero', ...who, ...rest };
};
