import type { HeroSlot } from '../../../campaign';
import type { Context } from '../convert/context';
import type { MapFile, MapObject } from '../parse/file';
import { heroKey } from '../tables/ids';

const HERO = 34;

const standIn = (object: MapObject): MapObject => {
  const { details, template } = object;
  if (details.type !== 'placeholder') return object;

  const { owner, identity } = details;
  return {
    ...object,
    template: { ...template, class: HERO },
    details: { type: 'hero', owner, identity, army: [], tight: false },
  };
};

/** A map with an ordinary hero on each placeholder, so that goals and quests find it and the map plays alone. */
export const withStandIns = (file: MapFile): MapFile => ({ ...file, objects: file.objects.map(standIn) });

/**
 * The slots of a map's placeholders, in order of rank. One that nobody fills vanishes, unless a goal or a quest
 * names it. So this must be asked before anything else refers to a hero.
 */
export const slotsOf = ({ directory }: Context, original: MapFile): ReadonlyArray<HeroSlot> =>
  directory
    .all('Hero')
    .flatMap((object) => {
      const details = original.objects[object.index]?.details;
      return details?.type === 'placeholder' ? [{ object, details }] : [];
    })
    .sort((a, b) => (a.details.rank ?? 0) - (b.details.rank ?? 0))
    .map(({ object, details }) => {
      const [hero, optional] = [heroKey(details.identity), directory.idOf(object) === undefined];
      return {
        id: directory.refer(object),
        ...(hero !== undefined && { hero }),
        ...(optional && { optional }),
      };
    });
