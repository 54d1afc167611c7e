import { buildingFor, contentOf, entry, type TownProps } from '../../../classic';
import type { GameObject } from '../../../conditions';
import { groundAt, mediumOf, update, type World } from '../../../map';
import { buildingTable } from '../buildings/table';

/** Whether a building needs water that a town does not have. A boat is launched two rows below the gate. */
export const isInland = (world: World, { at }: GameObject, building: string): boolean =>
  entry(buildingTable.of(world), building).coastal === true &&
  ![-1, 1].some(
    (dx) => at && mediumOf(world.content, groundAt(world, { ...at, x: at.x + dx, y: at.y + 2 })) === 'water',
  );

/** Removes and forbids what a town has no water for. */
export const surveyCoast = (world: World, post: GameObject<TownProps>): World => {
  const { faction, buildings, forbidden } = post.props;
  const barred = Object.keys(buildingTable.of(world))
    .filter((key) => isInland(world, post, key) && buildingFor(contentOf(world), faction, key))
    .sort();
  return barred.length === 0
    ? world
    : update(world, post, {
        buildings: buildings.filter((key) => !barred.includes(key)),
        forbidden: [...new Set([...forbidden, ...barred])],
      });
};
