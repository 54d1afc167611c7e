import { classicPack } from 'tilemarch/classic';
import {
  contentPack,
  grailPack,
  heroesPack,
  holdingsPack,
  monstersPack,
  sitesPack,
  waterPack,
} from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { sketch } from '../../map/sketch';

const rules = compose({
  name: 'sites',
  packs: [classicPack, contentPack, heroesPack, monstersPack, waterPack, holdingsPack, grailPack, sitesPack],
});

export const troop = (count, creature = 'pikeman') => ({ creature, count });

export const hero = (id, owner, more = {}) => ({
  ...{ kind: 'hero', id, owner, army: [troop(100, 'archangel')], secondary: {}, spells: [], experience: 0 },
  ...{ skills: { attack: 0, defence: 0, power: 1, knowledge: 1 }, artifacts: [], class: 'knight' },
  ...more,
});

const HEROES = { R: hero('R', 'red'), r: hero('r', 'red'), B: hero('B', 'blue'), T: hero('T', 'tan') };

/** A sketch in which nobody is out for want of a town. `purse` is what each player starts with. */
export const play = (drawing, cast = {}, { purse = {}, teams = {}, content = {}, ...options } = {}) => {
  const owners = { red: /[Rr]/, blue: /B/, tan: /T/ };
  const players = Object.keys(owners)
    .filter((name) => owners[name].test(drawing))
    .map((name) => ({ name, team: teams[name] ?? name, human: true, resources: purse }));
  const game = sketch(drawing, {
    ...{ rules, cast: { ...HEROES, ...cast }, players, standardVictory: false },
    content: { settings: { townlessTurns: 100 }, ...content },
    ...options,
  });
  const wealth = (seat = 'red') =>
    Object.fromEntries(Object.entries(game.object(seat, seat).props.resources).filter(([, n]) => n !== 0));
  const options_ = () => game.view(game.seat()).choice;
  const choose = (option) => game.act({ type: 'choose', option });
  /** Takes the first option of every question, and fights every battle. */
  const agree = () => {
    const lines = [];
    while (options_() || game.view(game.seat()).battle)
      lines.push(...(options_() ? choose(0) : game.fight()));
    return lines;
  };
  const visit = (id, x, y = 0) => [...game.move(id, x, y), ...agree()];
  return Object.assign(game, { wealth, choose, agree, visit, options: options_ });
};

/** The sites that so many of one kind turn out to be, with their secrets. */
export const drawn = (object, count = 400, options = {}) =>
  play(`R${' S'.repeat(count)}`, { S: object }, options).table.config.objects.slice(1);

export const share = (items, picks) => items.filter(picks).length / items.length;
