import { launch } from '../../classic';
import { type GameObject, successorTag } from '../../conditions';
import type { Position } from '../../grid';
import { creating, objectIn, spawnObject, type World } from '../../map';
import { career } from './career';
import { makeHero } from './make';
import type { WrittenHero } from './sheet';

/** A default id spells out the cell on which its object started. No goal names one, and enemies may not learn it. */
const tagsAfter = ({ id, tags }: GameObject): ReadonlyArray<string> =>
  id.includes('@') ? tags : [...tags, successorTag(id)];

/**
 * Puts a new hero on a cell, in a boat if that is water, and gives its id with the world.
 *
 * @param past Its prison, or the hero as it last left the map. It keeps the tags and the picture of that, and
 * conditions that name the id of that pick it too.
 * @category Heroes
 */
export const spawnHero = (
  start: World,
  written: WrittenHero,
  at: Position,
  owner: string,
  past?: GameObject,
): readonly [id: string, World] => {
  const [blueprint, made] = creating(start, owner, (context) => makeHero(context, written));
  const offered = career.get(past)?.offered;
  const [id, world] = spawnObject(
    made,
    {
      ...(offered ? career.with(blueprint, { offered }) : blueprint),
      ...(past && { tags: tagsAfter(past), picture: past.picture }),
    },
    at,
    owner,
  );
  const spawned = objectIn(world, id);
  return [id, spawned ? launch(world, spawned) : world];
};
