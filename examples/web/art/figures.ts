import { CREAM, GOLD, INK, SHADE, SKIN, STEEL, WOOD } from './palette';
import { type Art, box, oval, shadow } from './shapes';

/** Every figure faces east. */
export type Figure = (coat: string, skin: string) => Art;

const person: Figure = (coat, skin) => [
  shadow(14),
  [INK, 'M-4 7-5 16M4 7 5 16', 4.5],
  [coat, 'M-11 9-8-10Q0-15 8-10L11 9Z'],
  [SHADE, 'M2-12 8-10 11 9H3Z'],
  [skin, oval(0, -18, 7)],
  [INK, oval(3.5, -17, 1.2)],
];

const HELMET: Art = [[STEEL, 'M-8-14V-19a8 8 0 0 1 16 0H-2V-14Z']];

export const pikeman: Figure = (coat, skin) => [
  ...person(coat, skin),
  ...HELMET,
  [WOOD, 'M13 17 16-28', 2.4],
  [STEEL, 'M17-39 20-27H12Z'],
  [skin, oval(14, -3, 3)],
];

export const archer: Figure = (coat, skin) => [
  ...person(coat, skin),
  [coat, 'M-8-11-13-24-2-27Q7-27 8-20H-1Z'],
  [CREAM, 'M13-21V11', 1],
  [WOOD, 'M13-21Q28-5 13 11', 2.6],
  [CREAM, 'M2-5H26', 1.6],
];

export const swordsman: Figure = (coat, skin) => [
  ...person(coat, skin),
  ...HELMET,
  [STEEL, 'M14-4 21-28', 3.4],
  [GOLD, 'M10-7 19-4', 2.4],
  [STEEL, 'M-14-8H2V2Q2 9-6 13-14 9-14 2Z'],
  [coat, 'M-6-5V8M-11 0H-1', 2.4],
];

export const mage: Figure = (coat, skin) => [
  ...person(coat, skin),
  [coat, 'M-10 4H10L13 18H-13ZM-12-20-5-24-3-39 6-24 12-20Z'],
  [WOOD, 'M17 17V-20', 2.4],
  ['#aef0ff60', oval(17, -24, 8)],
  ['#d8f8ff', oval(17, -24, 4)],
];

export const ghost: Figure = (coat) => [
  shadow(11),
  [coat, 'M-18 12Q-10-2-9-18A10 10 0 0 1 11-18L21-5 10-5 9 12 3 6-2 14-8 7Z'],
  [INK, oval(3, -18, 6, 6.5)],
  ['#b8f5ff', oval(1, -18, 1.5) + oval(6, -18, 1.5)],
];

export const giant: Figure = (coat, skin) => [
  shadow(21),
  [WOOD, 'M20 6 27-20', 6],
  [skin, 'M-7 4-8 14M7 4 8 14M-13-15-19 3M13-15 20 3', 8],
  [skin, oval(0, -7, 15, 16) + oval(4, -25, 8)],
  [SHADE, 'M6-18Q17-12 14 1H5Z'],
  [coat, 'M-14 0H14L11 11H-11ZM-13-17-7-21 12 1H4Z'],
  [INK, oval(4, -26, 1.5) + oval(9, -26, 1.5)],
];

/** Feathered wings, to go behind a figure. */
export const wings = (colour: string): Art => [
  [colour, 'M-2-8-8-34-30-40-25-31-31-29-23-22-27-18-18-13-20-8-8-2ZM2-10 9-36 20-39 17-29 19-24 10-10Z'],
  [SHADE, 'M-8-2-20-8-18-13-5-14ZM2-10 9-36 12-24 10-10Z'],
];

export const batWings = (colour: string): Art => [
  [colour, 'M-2-6-10-35-31-22Q-23-21-23-12-15-14-13-4ZM3-8 12-34 25-24Q17-22 17-14Z'],
  [SHADE, 'M-2-6-10-35-23-12Q-15-14-13-4ZM3-8 12-34 17-14Z'],
];

const HORNS: Art = [[CREAM, 'M-6-21Q-13-27-8-33L-2-24ZM6-21Q13-27 8-33L2-24Z']];

export const angel: Figure = (coat, skin) => [
  ...wings('#fbf8ee'),
  ...person(coat, skin),
  [coat, 'M-10 4H10L12 16H-12Z'],
  [GOLD, 'M-7-17a7 7 0 0 1 13-5L-2-21-4-12Z' + box(-9, -2, 18, 3)],
  [GOLD, oval(0, -30, 7, 2), 1.6],
  [STEEL, 'M14-4 24-28', 3.2],
  [GOLD, 'M10-8 19-4', 2.4],
];

export const fairy: Figure = (coat, skin) => [
  ['#d9f4ffc0', oval(-14, -20, 11, 8) + oval(-13, -6, 8, 6) + oval(11, -21, 7, 7)],
  ...person(coat, skin),
  [coat, 'M-8-12a8 9 0 0 1 14-11L-2-20Z'],
];

export const harpy: Figure = (coat, skin) => [
  ...wings(coat),
  ...person(coat, skin),
  [INK, 'M-9-9a9 11 0 0 1 15-14L-2-20Z'],
];

export const demon: Figure = (coat, skin) => [
  [skin, 'M-8 7Q-22 12-20-2', 2.6],
  ...person(coat, skin),
  ...HORNS,
  [INK, 'M15 17V-18M10-27v8h10v-8M15-19v-11', 2],
  [skin, oval(14, -3, 3)],
];

export const devil: Figure = (coat, skin) => [...batWings(coat), ...demon(coat, skin)];

export const vampire: Figure = (coat, skin) => [
  ...batWings(INK),
  ...person(coat, skin),
  [INK, 'M-7-17a7 7 0 0 1 14-3L1-21-3-16Z'],
];

export const skeleton: Figure = (coat, skin) => [
  shadow(13),
  [skin, 'M-4 4-6 16M4 4 6 16M0-11V4M-4 4H4M-7-9H7M-6-5H6M-5-1H5M7-9 14-3', 2.4],
  [skin, oval(0, -19, 7) + box(-2, -15, 7, 5)],
  [INK, oval(0, -19, 1.8) + oval(4.5, -19, 1.6)],
  [STEEL, 'M14-3 22-25', 2.8],
  [coat, oval(-9, -2, 7)],
  [STEEL, oval(-9, -2, 2)],
];

export const zombie: Figure = (coat, skin) => [
  [skin, 'M3-9 19-11M2-4 20-4', 4],
  ...person(coat, skin),
  [skin, 'M-11 9-7 3-4 9ZM2 9 5 2 8 9Z'],
];

/** Small, and mostly axe. */
export const dwarf: Figure = (coat, skin) => [
  shadow(14),
  [INK, 'M-5 12V16M5 12V16', 5],
  [coat, oval(0, 4, 12, 11)],
  [skin, oval(1, -9, 7)],
  ['#b5622f', 'M-4-6H9L4 7Z'],
  [STEEL, 'M-7-10a8 8 0 0 1 16 0Z'],
  [WOOD, 'M14 14 17-16', 2.4],
  [STEEL, 'M16-14 25-20Q29-11 24-4L16-9Z'],
];

export const genie: Figure = (coat, skin) => [
  shadow(10),
  [coat, 'M-8-3H9Q9 11-3 13-9 14-13 18-12 10-5 8Z'],
  [skin, 'M-11-16H12L8-2H-7Z' + oval(1, -22, 6.5)],
  [skin, 'M-11-14-15-6-6-4M12-14 20-19', 4.5],
  [GOLD, box(-8, -4, 17, 3) + 'M-6-24a7 7 0 0 1 14 0Z' + oval(22, -24, 3.5)],
  [INK, oval(4, -21, 1.2)],
];

export const minotaur: Figure = (coat, skin) => [
  ...giant(coat, skin),
  [CREAM, 'M-2-28Q-12-32-7-40L1-31ZM10-28Q19-32 15-40L7-31Z'],
  [STEEL, 'M24-10 17-16 20-25 35-22 33-11Z'],
];

export const elemental: Figure = (coat, skin) => [
  shadow(16),
  [coat, 'M-13 17Q-4 8-12-6L-21 0Q-23-17-9-20-10-31 0-38-1-30 9-29 12-24 10-19 24-16 23 0L13-7Q5 7 14 17Z'],
  [skin, 'M-4 15Q2 4-5-8 0-16 7-10 1 3 7 15Z'],
  [INK, oval(2, -23, 1.5) + oval(7, -23, 1.5)],
];

export const steed = (horse: string, mane = INK): Art => [
  shadow(23),
  [horse, 'M-13 4-17 17M-8 5-7 17M7 5 6 17M11 3 18 9 16 15', 3.6],
  [mane, 'M-16-3Q-24-2-23 9', 3.4],
  [horse, oval(-1, 1, 17, 8.5) + 'M6-4 13-19 14-24 18-19 27-9 24-5 18-8 15 4Z'],
  [mane, 'M12-19 6-7', 3],
  [INK, oval(19, -14, 1.2)],
];

const rider = (coat: string, skin: string, horse = '#8a5f41'): Art => [
  ...steed(horse),
  [coat, 'M-10-6H5V10L-2 7-10 10ZM-16-4-6-21H3L4-5Z'],
  [skin, oval(-1, -25, 5.5)],
  [STEEL, 'M-7-21V-26a6 6 0 0 1 12 0H-2V-21Z'],
];

export const lancer: Figure = (coat, skin) => [...rider(coat, skin), [STEEL, 'M-8-6 32-28', 2.4]];

export const darkRider: Figure = (coat, skin) => [...rider(coat, skin, '#3a3644'), [STEEL, 'M4-12 20-36', 3]];

export const centaur: Figure = (coat, skin) => [
  ...steed(coat).slice(0, 3),
  [coat, oval(-1, 1, 17, 8.5)],
  [skin, 'M5-3 4-18H17L15-1Z' + oval(11, -24, 6)],
  [coat, 'M4-20a7 8 0 0 1 12-8L9-26Z'],
  [WOOD, 'M21 8 24-30', 2.2],
  [STEEL, 'M25-39 28-29H20Z'],
];

/** A hero rides a white horse, under a banner. */
export const heroArt = (colour: string): Art => [
  [INK, 'M-11-4V-46', 1.8],
  [colour, 'M-12-46H-33L-27-39-33-32H-12Z'],
  [GOLD, oval(-11, -47, 2.2) + oval(-19, -39, 2.5)],
  ...rider(colour, SKIN, CREAM),
];
