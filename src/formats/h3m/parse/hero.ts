import type { Cursor } from './cursor';
import { army, skills, type Stack } from './goods';

/** What a map may change about a hero, in its header or on the hero's object. Left out is "as usual". */
export interface Traits {
  readonly name?: string;
  readonly experience?: number;
  readonly skills?: ReadonlyArray<number>;
  readonly artifacts?: ReadonlyArray<number>;
  readonly secondarySkills?: number;
  readonly spells?: number;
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
  readonly patrols: boolean;
}

const SPELL_MASK = 9;
/** In Armageddon's Blade a hero has one spell, or one of these. */
const NO_SPELL = 0xfe;

const secondarySkills = (c: Cursor): number => c.list(c.u32(), () => c.skip(2)).length;

const spells = (c: Cursor): number => c.bits(SPELL_MASK).length;

/** Those worn, then those in the backpack. */
const artifacts = (c: Cursor): ReadonlyArray<number> => {
  const worn = Array.from({ length: c.edition === 'SoD' ? 19 : 18 }, () => c.id());
  return [...worn, ...c.list(c.u16(), () => c.id())].filter((id) => id !== -1);
};

/** An entry of Shadow of Death's header, which changes a hero wherever it turns up. */
export const traits = (c: Cursor): Traits => {
  const before = {
    experience: c.optional(() => c.i32()),
    secondarySkills: c.optional(secondarySkills),
    artifacts: c.optional(artifacts),
    biography: c.optional(() => c.text()),
  };
  c.skip(1); // Gender.
  return { ...before, spells: c.optional(spells), skills: c.optional(skills) };
};

const laterTraits = (c: Cursor): Traits => {
  if (c.edition === 'RoE') return {};

  const biography = c.optional(() => c.text());
  c.skip(1); // Gender.
  if (c.edition === 'AB') return { biography, spells: c.u8() < NO_SPELL ? 1 : 0 };

  return { biography, spells: c.optional(spells), skills: c.optional(skills) };
};

export const hero = (c: Cursor): Hero => {
  const who = {
    tag: c.edition === 'RoE' ? undefined : c.u32(),
    owner: c.choice(),
    identity: c.choice(),
    name: c.optional(() => c.text()),
    experience: c.edition === 'SoD' ? c.optional(() => c.i32()) : c.i32(),
  };
  c.optional(() => c.skip(1)); // Portrait.
  const rest = {
    secondarySkills: c.optional(secondarySkills),
    army: c.optional(army) ?? [],
    tight: c.flag(),
    artifacts: c.optional(artifacts),
    patrols: c.choice() !== undefined,
    ...laterTraits(c),
  };
  c.skip(16);
  return { type: 'hero', ...who, ...rest };
};
