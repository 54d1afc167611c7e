import { classicPack } from 'tilemarch/classic';
import {
  artifactsPack,
  contentPack,
  heroesPack,
  patrolsPack,
  prisonsPack,
  tavernsPack,
} from 'tilemarch/heroes3';
import { compose, statOf } from 'tilemarch/map';
import { sketch, troop } from '../../map/sketch';

const packs = [classicPack, contentPack, heroesPack, artifactsPack, tavernsPack, prisonsPack, patrolsPack];
const rules = compose({ name: 'heroes', packs });

export const heroOf = (id, owner, keys) => ({
  kind: 'hero',
  id,
  owner,
  army: [troop(10, 'pikeman')],
  ...keys,
});

export const giving = (...gives) => ({ kind: 'site', entry: 'beside', once: 'always', gives });

export const HOME = { kind: 'town', id: 'H', owner: 'red', faction: 'castle', buildings: ['tavern'] };

/** A game in which `R` is red's Orrin with some keys, `B` is blue's Sandro, and `H` is red's town. */
export const play = (drawing, keys = {}, { cast = {}, ...options } = {}) => {
  const R = heroOf('R', 'red', { identity: 'orrin', ...keys });
  const B = heroOf('B', 'blue', { identity: 'sandro' });
  const game = sketch(drawing, { rules, cast: { R, B, H: HOME, ...cast }, ...options });
  return Object.assign(game, {
    stat: (name, facets) => statOf(game.chart(), game.object('R'), name, facets),
    book: (id = 'R') => game.object(id).components.spellbook,
    secondary: (id = 'R') => game.object(id).components.career.secondary,
    gold: () => game.object('red').props.resources.gold,
    offers: (seat = 'red') => game.object(seat, seat).components.offers.heroes,
    heroes: (seat = 'red') => game.chart(seat).select({ kind: 'hero', owner: 'self' }),
  });
};
