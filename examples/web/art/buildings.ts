import { type ByName, named } from 'tilemarch';
import { CREAM, INK, SHADE, SHADED_STONE, STONE, WOOD } from './palette';
import { arch, type Art, box, oval, shadow } from './shapes';

/** The light and the shaded side of each faction's walls. */
const MASONRY: ByName<Walls> = {
  rampart: ['#d8d2a6', '#a9aa7e'],
  tower: ['#f2f6fb', '#b9c8de'],
  inferno: ['#8a5a52', '#623c3c'],
  necropolis: ['#77748a', '#545166'],
  dungeon: ['#9a86a6', '#6f5f80'],
  stronghold: ['#d2a66c', '#a67a4a'],
  fortress: ['#9aa880', '#6f7f60'],
  conflux: ['#e6dcf4', '#b6a8d6'],
};

type Walls = readonly [light: string, shaded: string];

const PLAIN: Walls = [STONE, SHADED_STONE];

/** A drawing in the stone of a faction. */
export const builtBy = (faction: string, art: Art): Art => {
  const [light, shaded] = named(MASONRY, faction) ?? PLAIN;
  const stone = { [STONE]: light, [CREAM]: light, [SHADED_STONE]: shaded };
  return art.map(([colour, ...shape]) => [named(stone, colour) ?? colour, ...shape]);
};

export const flag = (x: number, y: number, colour: string): Art => [
  [INK, `M${x} ${y}v-17`, 1.6],
  [colour, `M${x + 0.8} ${y - 17}h14l-4 4.5 4 4.5h-14Z`],
];

/** A round tower that stands on a point, with its pointed roof. */
export const tower = (x: number, y: number, half: number, height: number, roof: string): Art => {
  const [top, eave] = [y - height, half + 3];
  return [
    [STONE, box(x - half, top, 2 * half, height)],
    [SHADED_STONE, box(x + half / 3, top, (2 * half) / 3, height)],
    [roof, `M${x - eave} ${top}l${eave} ${-1.6 * eave} ${eave} ${1.6 * eave}Z`],
    [SHADE, `M${x + 2} ${top}l-2 ${-1.6 * eave} ${eave} ${1.6 * eave}Z`],
    [INK, arch(x - 1, top + 12, 3.6, 7)],
  ];
};

export const house = (x: number, y: number, half: number, roof: string): Art => [
  [CREAM, box(x - half, y - half, 2 * half, half)],
  [SHADED_STONE, box(x + half / 2, y - half, half / 2, half)],
  [roof, `M${x - half - 3} ${y - half}l6 ${-half}h${2 * half - 6}l6 ${half}Z`],
  [SHADE, `M${x + half / 2} ${y - half}L${x + half - 3} ${y - 2 * half}l6 ${half}Z`],
  [WOOD, arch(x - half / 4, y, half / 2, half * 0.75)],
];

const battlements = (half: number, top: number): Art => [
  [STONE, `M${-half} 20V${top}${'h5v4h4v-4'.repeat(Math.floor((2 * half) / 9))}H${half}V20Z`],
  [SHADED_STONE, box(-half, 16, 2 * half, 4)],
  [SHADED_STONE, arch(0, 20, 19, 19)],
  [INK, arch(0, 20, 13, 16)],
];

export const castle = (colour: string): Art => [
  shadow(44, 20),
  ...flag(0, -50, colour),
  ...house(-15, 0, 11, colour),
  ...tower(15, 0, 6, 22, colour),
  ...tower(0, 0, 9, 33, colour),
  ...battlements(25, -6),
  ...tower(-30, 21, 8, 33, colour),
  ...tower(30, 21, 8, 33, colour),
];

export const village = (colour: string): Art => [
  shadow(40, 18),
  ...flag(0, -40, colour),
  ...tower(0, 8, 8, 32, colour),
  ...house(-22, 14, 13, colour),
  ...house(23, 13, 12, colour),
  ...house(2, 22, 12, colour),
];

export const garrison = (colour: string): Art => [
  shadow(32, 20),
  ...battlements(16, -6),
  ...tower(-21, 21, 7, 32, colour),
  ...tower(21, 21, 7, 32, colour),
];

export const mine = (colour: string): Art => [
  shadow(32),
  ...flag(-6, -20, colour),
  ['#a39a8c', 'M-31 19-23-8-8-23 12-19 25-4 31 19Z'],
  ['#79736f', 'M12-19 25-4 31 19H14L15-4Z'],
  [INK, box(-15, -3, 20, 22)],
  ['#a9743f', 'M-15 18V-4M5 18V-4M-19-4H9', 4],
];

export const sawmill = (colour: string): Art => [
  shadow(30),
  ...flag(-2, -17, colour),
  ...house(0, 18, 18, WOOD),
  [WOOD, `${oval(-22, 7, 10)}M-32 7h20M-22-3v20M-29 0l14 14M-15 0l-14 14`, 2.4],
];

export const dwelling = (colour: string): Art => [
  shadow(27),
  ...flag(-8, -18, colour),
  ...house(-2, 18, 19, '#d2a24f'),
];

export const CAVE: Art = [
  shadow(31),
  ['#8f8a96', 'M-30 19-25-6-11-22 9-24 24-8 30 19Z'],
  ['#666273', 'M9-24 24-8 30 19H14L13-6Z'],
  ['#17141f', arch(-1, 19, 26, 29)],
  ['#6c6480', 'M-11 16H9M-8 11H6M-5 6H3', 2.4],
  ['#ffb64d', oval(-19, -1, 2.5, 4) + oval(17, -1, 2.5, 4)],
];

export const monolith = (colour: string): Art => [
  shadow(23),
  [colour, box(-11, -18, 22, 36)],
  ['#ffffff80', 'M0 0q4-4 0-6t-6 5 7 8 6-14', 2],
  ['#aaa6ae', 'M-20 19-17-20H-9L-10 19ZM10 19 9-20H17L20 19Z'],
  ['#cfcbd0', 'M-22-19-20-28 21-27 22-18Z'],
];

export const BOAT: Art = [
  ['#ffffff40', oval(0, 19, 30, 5)],
  [WOOD, 'M-1 8V-30', 2.5],
  [CREAM, 'M2-29Q22-14 19 3H2ZM-4-22-18 3H-4Z'],
  ['#8f5d38', 'M-28 5Q0 11 29 3L20 20H-20Z'],
];

export const BARRIER: Art = [shadow(30, 20), ...battlements(25, -8)];
