import { classicPack } from 'tilemarch/classic';
import {
  calendarPack,
  contentPack,
  heroesPack,
  marketsPack,
  setupPack,
  townsPack,
  tradePack,
} from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { sketch, troop } from '../../map/sketch';

export const rules = compose({
  name: 'towns',
  packs: [classicPack, contentPack, heroesPack, marketsPack, townsPack, tradePack, calendarPack, setupPack],
});

export const townOf = (id, faction, buildings, keys = {}) => ({
  kind: 'town',
  id,
  owner: 'red',
  faction,
  buildings,
  ...keys,
});

export const heroOf = (id, keys = {}) => ({
  kind: 'hero',
  id,
  owner: 'red',
  identity: 'orrin',
  army: [troop(10, 'pikeman')],
  ...keys,
});

export const RICH = {
  gold: 999_999,
  wood: 999,
  ore: 999,
  mercury: 999,
  sulfur: 999,
  crystal: 999,
  gems: 999,
};

/** A game of ordinary weeks. Each of red's cells is a list of objects, and they stand in a row with blue's town `K`. */
export const play = (cells, { resources = {}, red = {}, content = {}, ...options } = {}) => {
  const signs = cells.map((_, at) => String.fromCharCode(0x3b1 + at));
  const cast = {
    ...Object.fromEntries(signs.map((sign, at) => [sign, cells[at]])),
    K: townOf('K', 'necropolis', ['mage-guild-1'], { owner: 'blue' }),
  };
  const game = sketch(`${signs.join(' ')} K\n${signs.map(() => '.').join(' ')} .`, {
    rules,
    cast,
    players: [{ name: 'red', human: true, resources, ...red }, { name: 'blue' }],
    content: { calendar: { specialWeeks: false }, ...content },
    ...options,
  });
  return Object.assign(game, {
    wealth: (seat = 'red') => game.object(seat, seat).props.resources,
    props: (id) => game.object(id).props,
    part: (id, name, seat) => game.object(id, seat).components?.[name],
    why: (action) => game.engine.act(game.table, game.seat(), action).left,
  });
};
