import { BARRIER, BOAT, CAVE, flag, house, sawmill, tower } from './buildings';
import { ARTIFACT, CHEST } from './goods';
import { BLOOD, CREAM, GOLD, INK, SHADE, SHADED_STONE, STONE, WOOD } from './palette';
import { arch, type Art, box, oval, shadow } from './shapes';

const WATER = '#6fb8d8';

export const TENT: Art = [
  shadow(26),
  [CREAM, 'M0-22 25 18H-25Z'],
  ['#c9604f', 'M0-22 25 18H14ZM0-22-14 18H-25Z'],
  [INK, 'M0-2 7 18H-7Z'],
];

export const LOOKOUT: Art = [shadow(16), ...tower(0, 19, 9, 40, '#4f7f8c')];

const HUT: Art = [shadow(22), ...house(0, 18, 16, '#7b639c')];

const SHRINE: Art = [
  shadow(22),
  [SHADED_STONE, box(-19, 13, 38, 6)],
  [STONE, box(-15, -9, 5, 22) + box(10, -9, 5, 22)],
  ['#4f9a96', 'M-20-8 0-25 20-8Z'],
  [SHADE, 'M0-25 20-8H3Z'],
  [GOLD, 'M0-4Q9 7 0 12-9 7 0-4Z'],
];

export const STANDING_STONE: Art = [
  shadow(13),
  ['#c4bfb8', 'M-9 18-6-16 0-23 6-16 9 18Z'],
  ['#908c90', 'M0-23 6-16 9 18H1Z'],
];

const WINDMILL: Art = [
  shadow(17),
  ...tower(0, 19, 10, 28, WOOD),
  [CREAM, 'M0-12-22-28-16-34ZM0-12 16-34 22-28ZM0-12 22 4 16 10ZM0-12-16 10-22 4Z'],
  [WOOD, 'M-22-28 22 4M16-34-16 10', 2],
];

const CAMPFIRE: Art = [
  ['#ffb64d30', oval(0, 10, 24, 14)],
  [WOOD, 'M-13 17 12 10M-12 10 13 17', 5],
  ['#e8632c', 'M0-16Q16 2 8 12H-8Q-13 3-5-4-3 0 0-16Z'],
  [GOLD, 'M1-3Q8 7 3 12H-4Q-6 6 1-3Z'],
];

const WELL: Art = [
  shadow(17),
  [WOOD, 'M-11 6V-14M11 6V-14', 3],
  [SHADED_STONE, box(-14, 4, 28, 14)],
  [STONE, oval(0, 4, 14, 5)],
  [WATER, oval(0, 4, 10, 3)],
  ['#4f7f8c', 'M-18-11 0-25 18-11Z'],
];

const FOUNTAIN: Art = [
  shadow(23),
  [SHADED_STONE, oval(0, 13, 22, 8)],
  [WATER, oval(0, 11, 18, 5)],
  [STONE, box(-3, -6, 6, 17) + oval(0, -5, 9, 3)],
  ['#d8f8ff', 'M0-7Q-8-28-14 6M0-7Q8-28 14 6', 2],
];

const POND: Art = [
  ['#5f9450', oval(0, 10, 27, 12)],
  [WATER, oval(-1, 10, 21, 8)],
  ['#2f6549', 'M17 8V-8M21 10 24-5M13 5 10-6M-21 8-23-3', 2],
];

const GARDEN: Art = [
  ['#44804a', oval(0, 9, 25, 12)],
  [CREAM, 'M-13 10V3M2 15V7M13 8V0M-1 3V-5', 3],
  [BLOOD, 'M-20 4a7 7 0 0 1 14 0ZM-4 8a6 6 0 0 1 12 0ZM7 1a6 6 0 0 1 12 0ZM-9-4a8 8 0 0 1 16 0Z'],
];

const GREAT_TREE: Art = [
  shadow(22),
  [WOOD, 'M-9 19Q-3 8-5-8H5Q3 8 9 19Z'],
  ['#b8862f', oval(-13, -11, 13) + oval(13, -11, 13) + oval(0, -24, 16)],
  [GOLD, oval(-13, -14, 10) + oval(-2, -27, 12) + oval(7, -14, 9)],
];

const WAGON: Art = [
  shadow(22),
  [CREAM, 'M-17 2V-6Q0-22 17-6V2Z'],
  [WOOD, box(-20, 1, 40, 9)],
  [INK, oval(-11, 12, 6) + oval(11, 12, 6), 2.4],
];

const GRAVE: Art = [
  shadow(20),
  ['#8f8a96', arch(-6, 18, 20, 30) + arch(13, 18, 11, 16)],
  [INK, 'M-6-4V10M-11 1H-1', 2],
];

const ARENA: Art = [
  shadow(29),
  [SHADED_STONE, `${box(-26, -6, 52, 18)}${oval(0, 12, 26, 8)}`],
  [STONE, oval(0, -6, 26, 9)],
  ['#c9a56c', oval(0, -5, 19, 5)],
  [INK, arch(-16, 16, 6, 11) + arch(0, 19, 8, 13) + arch(16, 16, 6, 11)],
];

const STALL: Art = [
  shadow(24),
  [WOOD, box(-19, -8, 3, 26) + box(16, -8, 3, 26) + box(-19, 7, 38, 11)],
  [GOLD, oval(-7, 5, 4) + oval(2, 5, 4)],
  [CREAM, 'M-24-5-17-20H17L24-5Z'],
  ['#c9604f', 'M-24-5-17-20H-10L-14-5ZM-5-5-3-20H3L5-5ZM14-5 10-20H17L24-5Z'],
];

const SIGN: Art = [shadow(9), [WOOD, 'M0 17V-14', 3.4], ['#c9a56c', 'M-14-14H10L17-7 10 0H-14Z']];

const BUOY: Art = [
  ['#ffffff40', oval(0, 14, 16, 4)],
  [BLOOD, 'M-9 14-3-10H3L9 14Z'],
  [CREAM, 'M-7 5-5-2H5L7 5Z' + oval(0, -13, 3.5)],
];

export const WHIRLPOOL: Art = [
  ['#1f4f70', oval(0, 4, 28, 18)],
  ['#d8f8ffb0', 'M0 4q5-3 0-6t-10 5 12 9 15-11-20-11-22 15', 2.4],
];

export const HOLE: Art = [['#10182070', oval(0, 8, 15, 8)]];

/** A site's `look` is free text, so it is matched loosely. The first row that fits is taken. */
const LOOKS: ReadonlyArray<readonly [RegExp, Art]> = [
  [/chest|box|flotsam/, CHEST],
  [/artifact|grail|scroll/, ARTIFACT],
  [/campfire/, CAMPFIRE],
  [/tent|camp|lean-to/, TENT],
  [/border|guard|gate/, BARRIER],
  [/tower|observatory|lookout|pillar|lighthouse/, LOOKOUT],
  [/windmill/, WINDMILL],
  [/wheel/, sawmill(CREAM)],
  [/well/, WELL],
  [/fountain|spring/, FOUNTAIN],
  [/pond|oasis|watering/, POND],
  [/garden|ring$/, GARDEN],
  [/tree/, GREAT_TREE],
  [/wagon/, WAGON],
  [/corpse|tomb|crypt/, GRAVE],
  [/arena|conservatory|utopia/, ARENA],
  [/shop|market|post|freelancer/, STALL],
  [/flag/, [shadow(9), [INK, 'M0 17V0', 1.6], ...flag(0, 0, GOLD)]],
  [/sign/, SIGN],
  [/buoy|bottle|mermaid|siren/, BUOY],
  [/hut|seer|mill|school|scholar|stables|library|cartographer|tavern|den/, HUT],
  [/cache|stockpile|treasury|hive|stores|bank|pyramid|prison/, CAVE],
  [/ship/, BOAT],
  [/stone|obelisk|idol|axis/, STANDING_STONE],
];

export const siteArt = (look: string): Art => LOOKS.find(([pattern]) => pattern.test(look))?.[1] ?? SHRINE;
