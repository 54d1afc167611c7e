import { type ByName, named } from 'tilemarch';
import type { Content } from 'tilemarch/classic';
import { colourFor, CREAM, GOLD, INK, STEEL, WOOD } from './palette';
import { type Art, oval, shadow } from './shapes';

const SHADE = '#1a142838';
const SKIN = '#f0c9a0';
const BONE = '#e9e6d6';

/** Every figure faces east. */
type Figure = (coat: string, skin: string) => Art;

const person: Figure = (coat, skin) => [
  shadow(14),
  [INK, 'M-4 7-5 16M4 7 5 16', 4.5],
  [coat, 'M-11 9-8-10Q0-15 8-10L11 9Z'],
  [SHADE, 'M2-12 8-10 11 9H3Z'],
  [skin, oval(0, -18, 7)],
  [INK, oval(3.5, -17, 1.2)],
];

const HELMET: Art = [[STEEL, 'M-8-14V-19a8 8 0 0 1 16 0H-2V-14Z']];

const pikeman: Figure = (coat, skin) => [
  ...person(coat, skin),
  ...HELMET,
  [WOOD, 'M13 17 16-28', 2.4],
  [STEEL, 'M17-39 20-27H12Z'],
  [skin, oval(14, -3, 3)],
];

const archer: Figure = (coat, skin) => [
  ...person(coat, skin),
  [coat, 'M-8-11-13-24-2-27Q7-27 8-20H-1Z'],
  [CREAM, 'M13-21V11', 1],
  [WOOD, 'M13-21Q28-5 13 11', 2.6],
  [CREAM, 'M2-5H26', 1.6],
];

const swordsman: Figure = (coat, skin) => [
  ...person(coat, skin),
  ...HELMET,
  [STEEL, 'M14-4 21-28', 3.4],
  [GOLD, 'M10-7 19-4', 2.4],
  [STEEL, 'M-14-8H2V2Q2 9-6 13-14 9-14 2Z'],
  [coat, 'M-6-5V8M-11 0H-1', 2.4],
];

const mage: Figure = (coat, skin) => [
  ...person(coat, skin),
  [coat, 'M-10 4H10L13 18H-13ZM-12-20-5-24-3-39 6-24 12-20Z'],
  [WOOD, 'M17 17V-20', 2.4],
  ['#aef0ff60', oval(17, -24, 8)],
  ['#d8f8ff', oval(17, -24, 4)],
];

const ghost: Figure = (coat) => [
  shadow(11),
  [coat, 'M-18 12Q-10-2-9-18A10 10 0 0 1 11-18L21-5 10-5 9 12 3 6-2 14-8 7Z'],
  [INK, oval(3, -18, 6, 6.5)],
  ['#b8f5ff', oval(1, -18, 1.5) + oval(6, -18, 1.5)],
];

const giant: Figure = (coat) => [
  shadow(21),
  [WOOD, 'M20 6 27-20', 6],
  [coat, 'M-7 4-8 14M7 4 8 14M-13-15-19 3M13-15 20 3', 8],
  [coat, oval(0, -7, 15, 16) + oval(4, -25, 8)],
  [SHADE, 'M-13 2H13L10 11H-10Z'],
  [GOLD, oval(4, -26, 1.5) + oval(9, -26, 1.5)],
];

const hound: Figure = (coat) => [
  shadow(21),
  [coat, 'M-13 4-16 16M-8 4-7 16M6 4 5 16M11 3 15 16M-15-3Q-23-3-25-11', 4],
  [coat, 'M-17-5 4-9 10-15 11-23 17-16 21-14 29-9 27-5 17-4 13 8-16 7Z'],
  ['#ffffff50', 'M27-5 17-4 13 8 6 7 13-6Z'],
  [GOLD, oval(19, -11, 1.5)],
];

const bird: Figure = (coat) => [
  shadow(15),
  [coat, 'M2-8 12-34 15-12ZM-8-3-24 6-12 8-2 2Z' + oval(2, -4, 13, 8) + oval(15, -11, 6)],
  [SHADE, 'M2-8 12-34 15-17 9-12Z'],
  [coat, 'M7-7-2-27-24-34-18-25-22-23-14-17-16-14-6-5Z'],
  [GOLD, 'M20-14 28-9 20-7Z'],
  [GOLD, 'M0 4 2 10M6 3 8 9', 1.8],
  [INK, oval(16, -12, 1.3)],
];

const dragon: Figure = (coat) => [
  shadow(26),
  [coat, 'M2-4-4-38-32-24Q-22-22-21-14-12-15-10-4Z'],
  [SHADE, 'M2-4-4-38-32-24Q-22-22-21-14-12-15-10-4Z'],
  [coat, 'M-10 6Q-28 14-32 0M-8 6-10 16M7 6 9 16', 5],
  [coat, 'M8 2Q17-4 15-20', 9],
  [coat, oval(-1, 3, 16, 9) + 'M11-25 8-34 18-27 32-21 30-16 14-15Z'],
  [GOLD, oval(20, -22, 1.6)],
];

const serpent: Figure = (coat) => [
  shadow(26),
  [coat, 'M-26 14Q-20-8-11 7T8 10Q16 2 11-18', 9],
  [coat, 'M6-23 4-32 15-26 28-20 26-14 10-14Z'],
  [GOLD, oval(17, -21, 1.6)],
];

const rider = (coat: string, skin: string, horse = '#8a5f41'): Art => [
  shadow(23),
  [horse, 'M-13 4-17 17M-8 5-7 17M7 5 6 17M11 3 18 9 16 15', 3.6],
  [INK, 'M-16-3Q-24-2-23 9', 3.4],
  [horse, oval(-1, 1, 17, 8.5) + 'M6-4 13-19 14-24 18-19 27-9 24-5 18-8 15 4Z'],
  [INK, 'M12-19 6-7', 3],
  [INK, oval(19, -14, 1.2)],
  [coat, 'M-10-6H5V10L-2 7-10 10ZM-16-4-6-21H3L4-5Z'],
  [skin, oval(-1, -25, 5.5)],
  [STEEL, 'M-7-21V-26a6 6 0 0 1 12 0H-2V-21Z'],
];

const lancer: Figure = (coat, skin) => [...rider(coat, skin), [STEEL, 'M-8-6 32-28', 2.4]];

/** A hero rides a white horse, under a banner. */
export const heroArt = (colour: string): Art => [
  [INK, 'M-11-4V-46', 1.8],
  [colour, 'M-12-46H-33L-27-39-33-32H-12Z'],
  [GOLD, oval(-11, -47, 2.2) + oval(-19, -39, 2.5)],
  ...rider(colour, SKIN, CREAM),
];

const ROSTER: ByName<Art> = {
  spearman: pikeman('#d9a441', SKIN),
  bowman: archer('#2f7055', SKIN),
  'war-hawk': bird('#a5683c', SKIN),
  warden: swordsman('#4a6fa8', SKIN),
  sage: mage('#ece3cf', SKIN),
  lancer: lancer('#d9a441', SKIN),
  sunbird: bird('#f59331', SKIN),
  'bone-walker': pikeman('#5c5568', BONE),
  'grave-hound': hound('#4d445c', BONE),
  'bog-witch': mage('#55466f', '#b4cf98'),
  shade: ghost('#8a84b8', BONE),
  'cairn-guard': swordsman('#3f5a5c', BONE),
  'pale-rider': lancer('#b9c4c9', BONE),
  'dread-wyrm': dragon('#6a548c', BONE),
  wolf: hound('#6f7480', SKIN),
  bandit: swordsman('#7d4038', SKIN),
  slinger: archer('#a8693f', SKIN),
  'clay-giant': giant('#b56f4c', SKIN),
  troll: giant('#4f7a6c', SKIN),
  'sea-serpent': serpent('#2c8f92', SKIN),
  drake: dragon('#bf4436', SKIN),
};

const machine: Figure = (coat) => [
  shadow(24),
  [WOOD, 'M-22 8H22M-6 8 4-12 14 8M-18 2 16-26', 5],
  [coat, oval(18, -28, 6)],
  [INK, oval(-14, 12, 7) + oval(14, 12, 7)],
];

/** Words in a creature's name that say what it looks like. */
const LIKENESSES: ReadonlyArray<readonly [RegExp, Figure]> = [
  [/catapult|ballista|cart|tent/, machine],
  [/dragon(?!-fly)|wyvern/, dragon],
  [/hydra|naga|serpent|medusa/, serpent],
  [/giant|titan|golem|ogre|cyclops|behemoth|troll|dendroid|elemental|minotaur|devil/, giant],
  [/cavalier|champion|knight|raider|rider|centaur|nomad/, lancer],
  [/wight|wraith|vampire|genie|efreet|angel/, ghost],
  [/mage|monk|zealot|lich|enchanter/, mage],
  [/pike|halberd|skeleton|peasant|goblin|gnoll|troglodyte/, pikeman],
];

const figureFor = (abilities: ReadonlyArray<string>): Figure => {
  if (abilities.includes('flying')) return abilities.includes('two-hex') ? dragon : bird;
  if (abilities.includes('shooter')) return archer;
  return abilities.includes('two-hex') ? hound : swordsman;
};

/** A creature of a map's own is drawn after its name, or else its abilities. */
export const creatureArt = (content: Content, creature: string): Art => {
  const abilities = named(content.creatures, creature)?.abilities ?? [];
  const skin = abilities.includes('undead') ? BONE : SKIN;
  const figure = LIKENESSES.find(([pattern]) => pattern.test(creature))?.[1] ?? figureFor(abilities);
  return named(ROSTER, creature) ?? figure(colourFor(creature), skin);
};
