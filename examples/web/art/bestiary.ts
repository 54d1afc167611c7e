import { named } from 'tilemarch';
import type { Content } from 'tilemarch/classic';
import * as beast from './beasts';
import * as folk from './figures';
import { colourFor, CREAM, GOLD, INK, SKIN } from './palette';
import type { Art } from './shapes';

const BONE = '#e9e6d6';

/** Words in a creature's name, and what they make it look like. The first row that fits is taken. */
const LIKENESSES: ReadonlyArray<readonly [RegExp, folk.Figure, coat: string, skin?: string]> = [
  [/catapult/, beast.catapult, INK],
  [/ballista/, beast.ballista, INK],
  [/cart/, beast.cart, '#a9743f'],
  [/aid-tent/, beast.cart, CREAM],
  [/spearman/, folk.pikeman, '#d9a441'],
  [/bowman|elf|sharpshooter/, folk.archer, '#2f7055'],
  [/hawk|^roc|thunder/, beast.bird, '#a5683c'],
  [/sage/, folk.mage, '#ece3cf'],
  [/lancer|nomad/, folk.lancer, '#d9a441'],
  [/sunbird|firebird|phoenix/, beast.bird, '#f59331'],
  [/bone-walker|skeleton/, folk.skeleton, '#5c5568', BONE],
  [/grave-hound/, beast.hound, '#4d445c'],
  [/witch/, folk.mage, '#55466f', '#b4cf98'],
  [/shade|wight|wraith/, folk.ghost, '#6f6a9c'],
  [/cairn/, folk.swordsman, '#3f5a5c', BONE],
  [/pale-rider/, folk.lancer, '#b9c4c9', BONE],
  [/wyrm|faerie/, beast.dragon, '#6a548c'],
  [/wolf-r/, folk.darkRider, '#a8693f', '#8fb05a'],
  [/wolf/, beast.hound, '#6f7480'],
  [/bandit|rogue/, folk.swordsman, '#7d4038'],
  [/slinger|halfling/, folk.archer, '#a8693f'],
  [/clay|ogre/, folk.giant, '#6b4630', '#c98a5e'],
  [/troll/, folk.giant, '#6b4630', '#5f9480'],
  [/sea-serpent/, beast.serpent, '#2c8f92'],
  [/pikeman|halberd/, folk.pikeman, '#4a6fa8'],
  [/archer|marksman|tower/, folk.archer, '#4a6fa8'],
  [/griffin/, beast.griffin, '#c9944a', CREAM],
  [/warden|swordsman|crusader/, folk.swordsman, '#4a6fa8'],
  [/monk|zealot/, folk.mage, '#8a6a48'],
  [/cavalier|champion/, folk.lancer, '#4a6fa8'],
  [/angel/, folk.angel, '#dfe6f2'],
  [/centaur/, folk.centaur, '#8a5f41'],
  [/dwarf/, folk.dwarf, '#3f7a58'],
  [/pegasus/, beast.pegasus, '#c9d6ea', CREAM],
  [/dendroid/, beast.tree, '#3f7a48', '#6b4a30'],
  [/unicorn/, beast.unicorn, CREAM, '#9fb6e0'],
  [/gremlin/, folk.dwarf, '#7b639c', '#9cc06a'],
  [/gargoyle/, folk.devil, '#66697a', '#9a9dab'],
  [/gold-golem/, folk.giant, '#9c7430', GOLD],
  [/golem/, folk.giant, '#66697a', '#aab2bc'],
  [/^(arch-)?mage|enchanter/, folk.mage, '#4f62b8'],
  [/genie/, folk.genie, '#4f62b8', '#7fb8ec'],
  [/naga/, beast.naga, '#3f78b0'],
  [/giant|titan/, folk.giant, CREAM, '#d9a877'],
  [/^imp|familiar/, folk.demon, '#7a2f2f', '#e0765a'],
  [/gog/, folk.archer, '#a8322a', '#e0765a'],
  [/hound|cerberus/, beast.hound, '#8f3328'],
  [/demon|^pit/, folk.minotaur, INK, '#b8503a'],
  [/efreet/, folk.genie, '#f59331', '#d6493f'],
  [/devil/, folk.devil, '#7a2430', '#d6493f'],
  [/dead|zombie/, folk.zombie, '#5c5568', '#9db08a'],
  [/mummy/, folk.zombie, '#d9cfae', BONE],
  [/vampire/, folk.vampire, '#8f2a3a', BONE],
  [/lich/, folk.mage, '#3d3550', BONE],
  [/knight/, folk.darkRider, '#5a2a3c', BONE],
  [/troglodyte/, folk.pikeman, '#6b6a3a', '#a9b060'],
  [/harpy/, folk.harpy, '#8a5a78'],
  [/beholder|eye/, beast.eye, '#a8567a'],
  [/medusa/, beast.naga, '#3f8a58', '#b4cf98'],
  [/minotaur/, folk.minotaur, '#7a2f2f', '#8a5f41'],
  [/manticore|scorpicore/, beast.manticore, '#c9944a', '#7a3a30'],
  [/goblin/, folk.swordsman, '#a8693f', '#8fb05a'],
  [/^orc/, folk.archer, '#7d4038', '#8fb05a'],
  [/cyclops/, folk.giant, '#7d4038', '#d9a877'],
  [/behemoth/, folk.minotaur, '#5a4a3c', '#8f8068'],
  [/gnoll/, folk.pikeman, '#55704a', '#b08a58'],
  [/lizard/, folk.archer, '#6b4630', '#5fa878'],
  [/gorgon/, beast.bull, '#4f7a78'],
  [/boar/, beast.bull, '#6b4a38'],
  [/-fly/, beast.fly, '#2c8f92'],
  [/basilisk/, beast.lizard, '#4f7a48', '#d9a441'],
  [/wyvern|green-dragon/, beast.dragon, '#3f7a48'],
  [/hydra/, beast.hydra, '#3f6f58'],
  [/(air|storm)-el/, folk.elemental, '#c4dcec', CREAM],
  [/(earth|magma)-el/, folk.elemental, '#7a5a40', '#d98a48'],
  [/(fire|energy)-el/, folk.elemental, '#e8632c', GOLD],
  [/(water|ice)-el/, folk.elemental, '#3f8fc8', '#bfe6f5'],
  [/elemental/, folk.elemental, '#9159c9', '#e6ccff'],
  [/pixie|sprite/, folk.fairy, '#d873a8'],
  [/(bone|ghost)-dragon/, beast.dragon, '#d6d4c8'],
  [/(gold|rust)-dragon/, beast.dragon, '#d9a030'],
  [/black-dragon/, beast.dragon, '#3a3644'],
  [/azure/, beast.dragon, '#3f8fd8'],
  [/dragon|drake/, beast.dragon, '#bf4436'],
  [/peasant/, folk.pikeman, '#9a8560'],
];

const figureFor = (abilities: ReadonlyArray<string>): folk.Figure => {
  if (abilities.includes('flying')) return abilities.includes('two-hex') ? beast.dragon : beast.bird;
  if (abilities.includes('shooter')) return folk.archer;
  return abilities.includes('two-hex') ? beast.hound : folk.swordsman;
};

const STAR = 'M-21 3l2 4.5 5 .5-3.7 3.3 1.1 4.7-4.4-2.5-4.4 2.5 1.1-4.7-3.7-3.3 5-.5Z';

/** A creature is drawn after its name, or else its abilities. An upgraded one has a star. */
export const creatureArt = ({ creatures, factions }: Content, creature: string): Art => {
  const abilities = named(creatures, creature)?.abilities ?? [];
  const [, figure = figureFor(abilities), coat = colourFor(creature), skin = SKIN] =
    LIKENESSES.find(([pattern]) => pattern.test(creature)) ?? [];
  const isUpgraded = Object.values(factions).some(({ tiers }) => tiers.some((tier) => tier[1] === creature));
  return isUpgraded ? [...figure(coat, skin), [INK, STAR, 2], [GOLD, STAR]] : figure(coat, skin);
};
