import { batWings, type Figure, steed, wings } from './figures';
import { CREAM, GOLD, INK, SHADE, STEEL, WOOD } from './palette';
import { box, oval, shadow } from './shapes';

export const hound: Figure = (coat) => [
  shadow(21),
  [coat, 'M-13 4-16 16M-8 4-7 16M6 4 5 16M11 3 15 16M-15-3Q-23-3-25-11', 4],
  [coat, 'M-17-5 4-9 10-15 11-23 17-16 21-14 29-9 27-5 17-4 13 8-16 7Z'],
  ['#ffffff50', 'M27-5 17-4 13 8 6 7 13-6Z'],
  [GOLD, oval(19, -11, 1.5)],
];

export const bird: Figure = (coat) => [
  shadow(15),
  [coat, 'M2-8 12-34 15-12ZM-8-3-24 6-12 8-2 2Z' + oval(2, -4, 13, 8) + oval(15, -11, 6)],
  [SHADE, 'M2-8 12-34 15-17 9-12Z'],
  [coat, 'M7-7-2-27-24-34-18-25-22-23-14-17-16-14-6-5Z'],
  [GOLD, 'M20-14 28-9 20-7Z'],
  [GOLD, 'M0 4 2 10M6 3 8 9', 1.8],
  [INK, oval(16, -12, 1.3)],
];

export const dragon: Figure = (coat) => [
  shadow(26),
  [coat, 'M2-4-4-38-32-24Q-22-22-21-14-12-15-10-4Z'],
  [SHADE, 'M2-4-4-38-32-24Q-22-22-21-14-12-15-10-4Z'],
  [coat, 'M-10 6Q-28 14-32 0M-8 6-10 16M7 6 9 16', 5],
  [coat, 'M8 2Q17-4 15-20', 9],
  [coat, oval(-1, 3, 16, 9) + 'M11-25 8-34 18-27 32-21 30-16 14-15Z'],
  [GOLD, oval(20, -22, 1.6)],
];

export const serpent: Figure = (coat) => [
  shadow(26),
  [coat, 'M-26 14Q-20-8-11 7T8 10Q16 2 11-18', 9],
  [coat, 'M6-23 4-32 15-26 28-20 26-14 10-14Z'],
  [GOLD, oval(17, -21, 1.6)],
];

export const hydra: Figure = (coat) => [
  shadow(26),
  [coat, 'M-10 8Q-26 14-30 3M-8 8-10 16M8 8 9 16M-4 2Q-14-14-6-27M3 2Q4-14 10-28M8 4Q20 0 20-13', 5.5],
  [coat, oval(0, 5, 16, 9) + oval(-2, -29, 7, 4) + oval(14, -30, 7, 4) + oval(24, -15, 7, 4)],
  [SHADE, oval(1, 10, 12, 4)],
  [GOLD, oval(-1, -30, 1.3) + oval(15, -31, 1.3) + oval(25, -16, 1.3)],
];

export const naga: Figure = (coat, skin) => [
  shadow(24),
  [coat, 'M-25 6Q-18 18-8 12T8 12Q14 8 8-4', 9],
  [skin, 'M3-3 1-17H15L13-3Z' + oval(8, -23, 6)],
  [coat, 'M3-23-3-27M4-27 2-33M9-29 11-34M2-9H14', 3],
  [STEEL, 'M16-12 27-27M0-12-11-26', 2.6],
  [INK, oval(11, -22, 1.2)],
];

export const griffin: Figure = (coat, skin) => [
  ...wings(skin),
  ...hound(coat, skin).slice(0, 2),
  [coat, oval(-1, 0, 17, 8)],
  [skin, 'M5-4 11-16H20L16 6Z' + oval(17, -16, 6.5)],
  [GOLD, 'M22-20Q31-18 28-10L21-13Z'],
  [INK, oval(18, -18, 1.3)],
];

export const manticore: Figure = (coat, skin) => [
  ...batWings(skin),
  [skin, oval(13, -9, 9, 11)],
  ...hound(coat, skin),
];

export const pegasus: Figure = (coat, skin) => [...wings(skin), ...steed(coat, skin)];

export const unicorn: Figure = (coat, skin) => [...steed(coat, skin), [GOLD, 'M17-20 28-33 21-17Z']];

export const bull: Figure = (coat) => [
  shadow(24),
  [coat, 'M-15 4-16 15M-8 4-7 15M6 4 5 15M12 3 14 15', 5.5],
  [coat, oval(-2, -2, 20, 12) + oval(6, -7, 11) + oval(20, -2, 9, 7)],
  [SHADE, 'M-20 3Q0 9 14 4 0 15-20 3Z'],
  [CREAM, 'M17-7Q16-18 27-18L21-7Z'],
  [GOLD, oval(22, -3, 1.5)],
];

export const lizard: Figure = (coat, skin) => [
  shadow(26),
  [skin, 'M-15 0-11-9-6-2-1-11 4-2 9-9 12 0Z'],
  [coat, 'M-12 6Q-26 10-31 0M-9 7-13 16M0 8-1 16M9 7 12 16', 4.5],
  [coat, oval(-1, 4, 17, 7) + 'M11-1 19-9 31-3 29 2 14 8Z'],
  [GOLD, oval(21, -4, 1.5)],
];

export const fly: Figure = (coat) => [
  shadow(13),
  ['#d9f4ffc0', 'M4-11Q-20-42-19-25-14-15 4-11ZM6-11Q4-42 14-33 14-20 6-11Z'],
  [coat, 'M6-8Q-12-6-21 5', 4],
  [coat, oval(5, -9, 9, 5) + oval(16, -10, 5)],
  [GOLD, oval(18, -11, 2)],
];

export const eye: Figure = (coat) => [
  shadow(13),
  [coat, 'M-7 0Q-13 7-8 13M0 2V14M7 0Q13 7 9 12M-7-22-12-30M0-24V-33M7-22 12-30', 3],
  [coat, oval(0, -11, 14)],
  [CREAM, oval(4, -12, 8, 7)],
  [INK, oval(6, -12, 3.5)],
];

export const tree: Figure = (coat, skin) => [
  shadow(19),
  [skin, 'M-4 6-10 17M4 6 10 17M-6-10-19-2M6-10 20-14', 5],
  [skin, box(-8, -22, 17, 31)],
  [coat, oval(-10, -25, 10, 8) + oval(10, -25, 10, 8) + oval(0, -31, 11, 8)],
  [GOLD, oval(1, -11, 1.6) + oval(6, -11, 1.6)],
];

const WHEELS = [INK, oval(-14, 12, 7) + oval(14, 12, 7)] as const;

export const catapult: Figure = () => [
  shadow(24),
  [WOOD, 'M-22 8H22M-4 8 6-12 16 8M12 4-20-20', 5],
  ['#a8a29c', oval(-20, -25, 6)],
  WHEELS,
];

export const ballista: Figure = () => [
  shadow(24),
  [WOOD, 'M-20 8H20M0 8V-6M-18-4 16-12', 5],
  [CREAM, 'M4-28-14-7 12 4', 1],
  ['#a9743f', 'M4-28Q24-15 12 4', 3.5],
  [STEEL, 'M-12-8 26-17', 2],
  WHEELS,
];

export const cart: Figure = (coat) => [
  shadow(24),
  [coat, 'M-19-4V-12Q0-30 19-12V-4Z'],
  [WOOD, box(-22, -4, 44, 13)],
  WHEELS,
];
