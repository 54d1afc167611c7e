import { type ByName, named } from 'tilemarch';
import { colourFor, CREAM, GOLD, INK, STEEL, WOOD } from './palette';
import { type Art, box, oval, shadow } from './shapes';

const coins = (x: number, y: number, height: number): Art => [
  ['#c28f2c', box(x - 8, y - height, 16, height) + oval(x, y, 8, 4)],
  ['#ffd970', oval(x, y - height, 8, 4)],
];

const log = (x: number, y: number): Art => [
  [WOOD, `M${x} ${y}l9-5`, 12],
  ['#e3bd84', oval(x, y, 5.5)],
  ['#b98a52', oval(x, y, 2)],
];

const heap = (light: string, dark: string): Art => [
  [light, 'M-17 16-12 2-5 0 0-9 9-4 17 16Z'],
  [dark, 'M0-9 9-4 17 16H2L4 4ZM-5 0-3 16H-8Z'],
];

const gem = (light: string, dark: string): Art => [
  [light, 'M-14 0-7-8H7L14 0 0 17Z'],
  [dark, 'M14 0 0 17 5 0 7-8Z'],
  ['#ffffff70', 'M-14 0-7-8H0L-5 0Z'],
];

const GOODS: ByName<Art> = {
  gold: [...coins(1, 6, 12), ...coins(-9, 12, 7), ...coins(9, 14, 4)],
  wood: [...log(-10, 12), ...log(2, 12), ...log(-4, 2)],
  ore: heap('#a3abb8', '#656d7d'),
  sulfur: heap('#f1e266', '#c4ac36'),
  gems: gem('#5fdcc0', '#269c92'),
  crystal: [
    ['#f2788a', 'M-4 17-6-3 0-12 6-3 4 17ZM-6 17-15 6-14-1-8 2-3 17ZM5 17 8 4 15 1 15 8 8 17Z'],
    ['#bd3f5e', 'M0-12 6-3 4 17H0ZM15 1 15 8 8 17H6Z'],
  ],
  mercury: [
    ['#e6edf3', oval(0, 7, 11, 10) + box(-4, -9, 8, 10)],
    ['#8c9bc4', 'M-9 6a9 9 0 0 0 18 0Z'],
    [WOOD, box(-5, -12, 10, 4)],
  ],
};

/** A resource. It is about 36 across. */
export const goodsOf = (resource: string): Art => named(GOODS, resource) ?? gem(colourFor(resource), INK);

export const CHEST: Art = [
  shadow(19),
  [WOOD, box(-16, 1, 32, 17)],
  ['#9c6a41', 'M-16 2V-3q0-8 8-8H8q8 0 8 8V2Z'],
  [GOLD, 'M-9-10V17M9-10V17M-15 2H15', 2.4],
  [CREAM, box(-3, -1, 6, 8)],
];

export const ARTIFACT: Art = [
  shadow(13),
  ['#fff3c040', oval(0, -2, 19)],
  [STEEL, 'M-5 1 10-16 16-18 15-12-1 5Z'],
  [GOLD, 'M-9-2 2 9M-4 4-11 12', 3.6],
  ['#fff', 'M-12-19l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5Z'],
];
