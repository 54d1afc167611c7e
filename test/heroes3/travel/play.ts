import { orThrow } from 'tilemarch';
import { classicPack } from 'tilemarch/classic';
import {
  adventureSpellsPack,
  contentPack,
  heroesPack,
  holdingsPack,
  monstersPack,
  travelPack,
  waterPack,
} from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { at, sketch, troop } from '../../map/sketch';

const packs = [
  classicPack,
  contentPack,
  heroesPack,
  monstersPack,
  holdingsPack,
  waterPack,
  travelPack,
  adventureSpellsPack,
];
export const rules = compose({ name: 'travel', packs });

const legend = {
  '.': { terrain: 'grass' },
  ',': { terrain: 'swamp' },
  ':': { terrain: 'sand' },
  '=': { terrain: 'swamp', road: 'cobblestone' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
  '^': { terrain: 'water', properties: { ground: 'favourable-winds' } },
  '*': { terrain: 'grass', properties: { ground: 'magic-plains' } },
};

export const heroOf = (id, owner, identity, keys) => ({
  ...{ kind: 'hero', id, owner, identity, army: [troop(1, 'archangel')], secondary: {}, artifacts: [] },
  ...keys,
});

export const townOf = (id, owner) => ({ kind: 'town', id, owner, faction: 'castle' });

/** The keys of a hero who knows some spells, with one rank in every school. */
export const mage = (spells, rank) => ({
  artifacts: ['spell-book'],
  spells,
  mana: 200,
  secondary: rank
    ? Object.fromEntries(['air', 'earth', 'water'].map((school) => [`${school}-magic`, rank]))
    : {},
});

/** A game in which `R` is red's Orrin with an archangel and some keys, and `B` is blue's Sandro. */
export const play = (drawing, keys = {}, { cast = {}, ...options } = {}) => {
  const heroes = { R: heroOf('R', 'red', 'orrin', keys), B: heroOf('B', 'blue', 'sandro') };
  const game = sketch(drawing, { rules, legend, cast: { ...heroes, ...cast }, ...options });
  const casting = (spell, aim) => ({ type: 'cast', hero: 'R', spell, ...aim });
  return Object.assign(game, {
    points: () => game.object('R').movement,
    cost: (x, y = 0) => orThrow(game.chart().route('R', at(x, y))).cost,
    cast: (spell, aim) => game.act(casting(spell, aim)),
    refused: (spell, aim) => game.refusal(casting(spell, aim)),
    legal: () => game.engine.legal(game.table, 'red'),
    learnt: (seat = 'red') => game.view(seat).components?.intelligence,
  });
};
