import { named } from '../..';
import { mine } from '../../classic';
import type { GameObject } from '../../conditions';
import { groundAt, objectsIn, site, surroundingsIn, type World } from '../../map';
import type { Casting, SpellEffect } from './casting';
import { type Intelligence, learntBy, note, type Sighting } from './intelligence';

/** An object's kind, or a site's look. A hidden site has neither. */
const lookOf = (object: GameObject): string => {
  if (!site.is(object)) return object.kind;
  return object.props.hidden ? '' : object.props.look;
};

/** Whether a spell shows objects that look like this. */
export const isShown = ({ shows, mastery }: Pick<Casting, 'shows' | 'mastery'>, what: string): boolean =>
  mastery >= (named(shows, what) ?? Infinity);

const resourceOf = (object: GameObject): string | undefined => {
  if (mine.is(object)) return object.props.resource;

  const gift = site.is(object) ? object.props.gives.find(({ type }) => type === 'resources') : undefined;
  const goods = gift && 'amounts' in gift ? gift.amounts : undefined;
  return typeof goods === 'object' && goods !== null ? Object.keys(goods)[0] : undefined;
};

const sightingsOf = (world: World, casting: Casting): Sighting[] =>
  objectsIn(world, {})
    .flatMap((object): Sighting[] => {
      const [{ at, owner }, what] = [object, lookOf(object)];
      if (at === null || !isShown(casting, what)) return [];

      const resource = resourceOf(object);
      return [{ what, at, ...(owner !== null && { owner }), ...(resource !== undefined && { resource }) }];
    })
    // The order of objects could tell which is which.
    .sort((a, b) => a.at.z - b.at.z || a.at.y - b.at.y || a.at.x - b.at.x || (a.what < b.what ? -1 : 1));

const FIRST_SIGN = 'a'.charCodeAt(0);

const terrainOf = (world: World): Intelligence['terrain'] => {
  const { width, height, levels } = surroundingsIn(world, null).shape;
  const names = Object.keys(world.content.terrains).sort();
  const signs = new Map(names.map((name, index) => [name, String.fromCharCode(FIRST_SIGN + index)]));
  const row = (y: number, z: number): string =>
    Array.from(
      { length: width },
      (_, x) => signs.get(groundAt(world, { x, y, z })?.terrain ?? '') ?? ' ',
    ).join('');
  return {
    legend: Object.fromEntries([...signs].map(([name, sign]) => [sign, name])),
    levels: Array.from({ length: levels }, (_, z) => Array.from({ length: height }, (_, y) => row(y, z))),
  };
};

/** View Air and View Earth. */
export const survey: SpellEffect = {
  apply: (world, { owner }, casting) => {
    if (owner === null) return world;

    const others = learntBy(world, owner).sightings.filter(({ what }) => !isShown(casting, what));
    const sightings = [...others, ...sightingsOf(world, casting)];
    return note(world, owner, { sightings, ...(casting.isImproved && { terrain: terrainOf(world) }) });
  },
};
