import type { Ground } from '../../../map/world/ground';
import type { Grounds } from '../../legend';
import type { MapFile } from '../parse/file';
import { RIVERS, ROADS, TERRAINS } from '../tables/names';
import type { Omissions } from './omissions';

const times = <A>(length: number, make: (at: number) => A): A[] =>
  Array.from({ length }, (_, at) => make(at));

/** Every tile's ground. Tiles that are alike share one value. A river has no rules, so it is only a picture. */
export const groundsOf = (file: MapFile, obstacles: ReadonlySet<number>, omissions: Omissions): Grounds => {
  const known = new Map<number, Ground>();
  let strange = 0;

  const groundAt = (tile: number): Ground => {
    const [terrain, road, river] = [file.terrains[tile] ?? 0, file.roads[tile] ?? 0, file.rivers[tile] ?? 0];
    const isKnown = terrain < TERRAINS.length && road < ROADS.length && river < RIVERS.length;
    const obstacle = obstacles.has(tile);
    const key = isKnown ? (terrain << 7) | (road << 4) | (river << 1) | Number(obstacle) : -1;
    if (!isKnown) strange++;

    let ground = known.get(key);
    if (ground === undefined) {
      const [paved, flows] = [ROADS[road], RIVERS[river]];
      ground = !isKnown
        ? { terrain: 'rock' }
        : {
            terrain: TERRAINS[terrain] ?? 'rock',
            ...(paved !== undefined && { road: paved }),
            ...(obstacle && { obstacle }),
            ...(flows !== undefined && { picture: { river: flows } }),
          };
      known.set(key, ground);
    }
    return ground;
  };

  const { size, levels } = file;
  const grounds = times(levels, (z) =>
    times(size, (y) => times(size, (x) => groundAt((z * size + y) * size + x))),
  );
  omissions.note('Tiles of an unknown terrain, road or river', 'made rock', strange);
  return grounds;
};
