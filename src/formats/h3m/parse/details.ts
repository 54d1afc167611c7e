import type { Cursor } from './cursor';
import { army, contents, gift, type Guard, guard, resources, type Reward, type Stack } from './goods';
import { type Hero, hero } from './hero';
import { type Quest, quest, seerQuest } from './quest';
import { type Town, town } from './town';

export interface Monster {
  readonly type: 'monster';
  readonly tag?: number;
  /** 0 if it is to be drawn. */
  readonly count: number;
  readonly message: string;
  readonly reward: Reward;
  /** From 0, compliant, to 4, savage. */
  readonly disposition: number;
  readonly flees: boolean;
  readonly grows: boolean;
}

/** A hidden event. */
export interface Trap {
  readonly type: 'event';
  readonly guard: Guard;
  readonly reward: Reward;
  readonly players: ReadonlyArray<number>;
  readonly computers: boolean;
  readonly once: boolean;
}

/** Tiers count from 0. The faction is that of the town tagged `like`, or else one of `factions`. */
export interface RandomDwelling {
  readonly type: 'random-dwelling';
  readonly owner?: number;
  readonly like: number;
  readonly factions: ReadonlyArray<number>;
  readonly minTier: number;
  readonly maxTier: number;
}

/** Where a campaign puts a hero who is carried over: the one with an `identity`, or else by `rank`, from 1. */
export interface Placeholder {
  readonly type: 'placeholder';
  readonly owner?: number;
  readonly identity?: number;
  readonly rank?: number;
}

/** What an object has beyond a place and a template. Its class decides which of these it is. */
export type Details =
  | Hero
  | Town
  | Monster
  | Trap
  | RandomDwelling
  | Placeholder
  | { readonly type: 'plain' }
  | { readonly type: 'mine' | 'dwelling' | 'flagged'; readonly owner?: number }
  | { readonly type: 'abandoned-mine'; readonly resources: ReadonlyArray<number> }
  | {
      readonly type: 'garrison';
      readonly owner?: number;
      readonly army: ReadonlyArray<Stack>;
      readonly removable: boolean;
    }
  | { readonly type: 'artifact'; readonly guard: Guard }
  | { readonly type: 'scroll'; readonly guard: Guard; readonly spell: number }
  | { readonly type: 'shrine'; readonly spell?: number }
  | { readonly type: 'witch'; readonly skills?: ReadonlyArray<number> }
  | { readonly type: 'grail'; readonly radius: number }
  | { readonly type: 'pile'; readonly guard: Guard; readonly amount: number }
  | { readonly type: 'box'; readonly guard: Guard; readonly reward: Reward }
  | { readonly type: 'seer' | 'quest-guard'; readonly quest: Quest; readonly reward: Reward }
  | { readonly type: 'sign'; readonly message: string }
  | { readonly type: 'scholar'; readonly teaches?: number; readonly subject: number };

type Parser = (c: Cursor, subclass: number) => Details;

const PLAIN: Details = { type: 'plain' };
const COLOURS = 8;
const ABANDONED = 7;

/** Passes over the padding after a value that has just been read. */
const padded = <A>(c: Cursor, value: A, length: number): A => {
  c.skip(length);
  return value;
};

const owner = (c: Cursor): number | undefined => {
  const colour = c.u32();
  return colour < COLOURS ? colour : undefined;
};

const monster: Parser = (c) => {
  const tag = c.edition === 'RoE' ? undefined : c.u32();
  const [count, disposition] = [c.u16(), c.within(0, 4)];
  const hoard = c.optional(() => ({
    message: c.text(),
    reward: { resources: resources(c), artifacts: [c.id()].filter((id) => id !== -1) },
  })) ?? { message: '', reward: {} };
  const [flees, grows] = [!c.flag(), !c.flag()];
  return padded(c, { type: 'monster', tag, count, ...hoard, disposition, flees, grows }, 2);
};

const trap: Parser = (c) => {
  const box = { guard: guard(c), reward: contents(c) };
  return padded(c, { type: 'event', ...box, players: c.bits(1), computers: c.flag(), once: c.flag() }, 4);
};

const garrison: Parser = (c) =>
  padded(
    c,
    { type: 'garrison', owner: owner(c), army: army(c), removable: c.edition === 'RoE' || c.flag() },
    8,
  );

const mine: Parser = (c, subclass) =>
  subclass >= ABANDONED
    ? { type: 'abandoned-mine', resources: c.bits(4) }
    : { type: 'mine', owner: owner(c) };

/** The subclass of one class of random dwelling is its tier, and of another its faction. */
const randomDwelling =
  (fixed?: 'tier' | 'faction'): Parser =>
  (c, subclass) => {
    const who = owner(c);
    const like = fixed === 'faction' ? 0 : c.u32();
    const factions = fixed === 'faction' ? [subclass] : c.bits(like === 0 ? 2 : 0);
    const [minTier, maxTier] = fixed === 'tier' ? [subclass, subclass] : [c.u8(), c.u8()];
    return { type: 'random-dwelling', owner: who, like, factions, minTier, maxTier };
  };

const placeholder: Parser = (c) => {
  const [who, identity] = [c.choice(), c.choice()];
  return { type: 'placeholder', owner: who, identity, rank: identity === undefined ? c.u8() : undefined };
};

/** A seer with no quest has a byte of padding in place of a reward. */
const seer: Parser = (c) => {
  const asked = seerQuest(c);
  const reward = asked.task === undefined ? padded(c, {}, 1) : gift(c);
  return padded(c, { type: 'seer', quest: asked, reward }, 2);
};

const PARSERS: ReadonlyArray<readonly [classes: ReadonlyArray<number>, Parser]> = [
  [[34, 62, 70], hero],
  [[77, 98], town],
  [[54, 71, 72, 73, 74, 75, 162, 163, 164], monster],
  [[26], trap],
  [[33, 219], garrison],
  [[53, 220], mine],
  [[17, 18, 19, 20], (c) => ({ type: 'dwelling', owner: owner(c) })],
  [[216], randomDwelling()],
  [[217], randomDwelling('tier')],
  [[218], randomDwelling('faction')],
  [[5, 65, 66, 67, 68, 69], (c) => ({ type: 'artifact', guard: guard(c) })],
  [[93], (c) => ({ type: 'scroll', guard: guard(c), spell: c.u32() })],
  [[76, 79], (c) => padded(c, { type: 'pile', guard: guard(c), amount: c.u32() }, 4)],
  [[6], (c) => ({ type: 'box', guard: guard(c), reward: contents(c) })],
  [[83], seer],
  [[215], (c) => ({ type: 'quest-guard', quest: quest(c), reward: {} })],
  [[59, 91], (c) => padded(c, { type: 'sign', message: c.text() }, 4)],
  [[81], (c) => padded(c, { type: 'scholar', teaches: c.choice(), subject: c.u8() }, 6)],
  [[214], placeholder],
  [[36], (c) => ({ type: 'grail', radius: c.u32() })],
  [[42, 87], (c) => ({ type: 'flagged', owner: owner(c) })],
  [[88, 89, 90], (c) => padded(c, { type: 'shrine', spell: c.choice() }, 3)],
  [[113], (c) => ({ type: 'witch', skills: c.edition === 'RoE' ? undefined : c.bits(4) })],
];

const BY_CLASS = new Map(PARSERS.flatMap(([classes, parser]) => classes.map((id) => [id, parser] as const)));

export const details = (c: Cursor, objectClass: number, subclass: number): Details =>
  BY_CLASS.get(objectClass)?.(c, subclass) ?? PLAIN;
