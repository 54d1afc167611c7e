import type { Cursor } from './cursor';
import { lesson, only, type Reward, skills } from './goods';

/** A hero's identity, the player's strongest, or the one that is generated in the main town. */
type Receiver = number | 'strongest' | 'generated';

/** One of the ways to start a campaign's scenario. */
export interface Start {
  readonly player: number;
  readonly reward?: Reward;
  readonly receiver?: Receiver;
  /** For the main town. */
  readonly building?: number;
  /** The region whose heroes come. */
  readonly source?: number;
  /** A further hero to start with. */
  readonly hero?: number | 'random';
}

type Bonus = Omit<Start, 'player'>;

const RECEIVERS = new Map<number, Receiver>([
  [0xfffd, 'strongest'],
  [0xfffe, 'generated'],
]);
const RANDOM_HERO = 0xffff;

/** The resources that one number stands for: wood and ore, and the four rare ones. */
const SEVERAL = new Map([
  [0xfd, [0, 2]],
  [0xfe, [1, 3, 4, 5]],
]);

const forHero =
  (reward: (c: Cursor) => Reward) =>
  (c: Cursor): Bonus => {
    const who = c.u16();
    return { receiver: RECEIVERS.get(who) ?? who, reward: reward(c) };
  };

const resources = (c: Cursor): Bonus => {
  const [id, amount] = [c.u8(), c.i32()];
  const ids = SEVERAL.get(id);
  if (ids === undefined) return { reward: { resources: only(id, amount) } };

  return { reward: { resources: Array.from({ length: 7 }, (_, at) => (ids.includes(at) ? amount : 0)) } };
};

const BONUSES: ReadonlyArray<(c: Cursor) => Bonus> = [
  forHero((c) => ({ spells: [c.u8()] })),
  forHero((c) => ({ creatures: [{ creature: c.u16(), count: c.u16() }] })),
  (c) => ({ building: c.u8() }),
  forHero((c) => ({ artifacts: [c.u16()] })),
  forHero((c) => ({ scrolls: [c.u8()] })),
  forHero((c) => ({ skills: skills(c) })),
  forHero((c) => ({ secondarySkills: [lesson(c)] })),
  resources,
];

const bonus = (c: Cursor): Bonus => {
  const type = c.u8();
  return (BONUSES[type] ?? c.fail(`there is no bonus of type ${type}`))(c);
};

const startingHero = (c: Cursor): Start => {
  const [player, hero] = [c.u8(), c.u16()];
  return { player, hero: hero === RANDOM_HERO ? 'random' : hero };
};

/** The ways to start. A player with no bonus to pick is one way, which gives nothing. */
export const starts = (c: Cursor): ReadonlyArray<Start> =>
  c.part('choices', () => {
    const mode = c.u8();
    switch (mode) {
      case 0:
        return [];
      case 1: {
        const player = c.u8();
        const bonuses = c.list(c.u8(), bonus);
        return bonuses.length === 0 ? [{ player }] : bonuses.map((one) => ({ player, ...one }));
      }
      case 2:
        return c.list(c.u8(), () => ({ player: c.u8(), source: c.u8() }));
      case 3:
        return c.list(c.u8(), startingHero);
      default:
        return c.fail(`there is no way to start of type ${mode}`);
    }
  });
