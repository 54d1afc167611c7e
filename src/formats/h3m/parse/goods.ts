import type { Cursor } from './cursor';

/** Some creatures. An id of -1 is an empty slot, and -2 to -15 are "a creature of tier 1", its upgrade, and so on. */
export interface Stack {
  readonly creature: number;
  readonly count: number;
}

/** What a pickup says, and who defends it. */
export interface Guard {
  readonly message: string;
  readonly army: ReadonlyArray<Stack>;
}

/** A secondary skill by its id, and a rank from 1 to 3. */
export interface Lesson {
  readonly skill: number;
  readonly rank: number;
}

/** Whatever a box, an event, a seer or a monster hands out. Resources and skills are listed by id. */
export interface Reward {
  readonly experience?: number;
  readonly spellPoints?: number;
  readonly morale?: number;
  readonly luck?: number;
  readonly resources?: ReadonlyArray<number>;
  readonly skills?: ReadonlyArray<number>;
  readonly secondarySkills?: ReadonlyArray<Lesson>;
  readonly artifacts?: ReadonlyArray<number>;
  readonly spells?: ReadonlyArray<number>;
  /** The spell of each. */
  readonly scrolls?: ReadonlyArray<number>;
  readonly creatures?: ReadonlyArray<Stack>;
}

const SPELLS = 70;

export const stack = (c: Cursor): Stack => ({ creature: c.id(), count: c.u16() });

export const army = (c: Cursor): ReadonlyArray<Stack> =>
  Array.from({ length: 7 }, () => stack(c)).filter(({ creature }) => creature !== -1);

export const resources = (c: Cursor): ReadonlyArray<number> => Array.from({ length: 7 }, () => c.i32());

export const skills = (c: Cursor): ReadonlyArray<number> => [...c.bytes(4)];

/** A mask of spells. Its last bits stand for none. */
export const spells = (c: Cursor): ReadonlyArray<number> => c.bits(9).filter((id) => id < SPELLS);

export const lesson = (c: Cursor): Lesson => ({ skill: c.u8(), rank: c.within(1, 3) });

const mood = (c: Cursor): number => c.within(-3, 3);

export const guard = (c: Cursor): Guard => {
  if (!c.flag()) return { message: '', army: [] };

  const found = { message: c.text(), army: c.optional(army) ?? [] };
  c.skip(4);
  return found;
};

/** The contents of a Pandora's box or an event. */
export const contents = (c: Cursor): Reward => {
  const reward = {
    experience: c.i32(),
    spellPoints: c.i32(),
    morale: mood(c),
    luck: mood(c),
    resources: resources(c),
    skills: skills(c),
    secondarySkills: c.list(c.u8(), lesson),
    artifacts: c.list(c.u8(), () => c.id()),
    spells: [...c.bytes(c.u8())],
    creatures: c.list(c.u8(), stack),
  };
  c.skip(8);
  return reward;
};

/** A list by id in which only one entry is set. */
export const only = (id: number, amount: number): ReadonlyArray<number> =>
  Array.from({ length: id + 1 }, (_, at) => (at === id ? amount : 0));

/** A seer's reward, which is one thing. */
export const gift = (c: Cursor): Reward => {
  const type = c.u8();
  switch (type) {
    case 0:
      return {};
    case 1:
      return { experience: c.i32() };
    case 2:
      return { spellPoints: c.i32() };
    case 3:
      return { morale: mood(c) };
    case 4:
      return { luck: mood(c) };
    case 5:
      return { resources: only(c.u8(), c.i32()) };
    case 6:
      return { skills: only(c.u8(), c.u8()) };
    case 7:
      return { secondarySkills: [lesson(c)] };
    case 8:
      return { artifacts: [c.id()] };
    case 9:
      return { spells: [c.u8()] };
    case 10:
      return { creatures: [stack(c)] };
    default:
      return c.fail(`there is no reward of type ${type}`);
  }
};
