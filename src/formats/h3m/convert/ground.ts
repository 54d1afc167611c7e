import type { Ground } from '../../../map/world/ground';
import type { Grounds } from '../../legend';
import type { MapFile } from '../parse/file';
import { RIVERS, ROADS, TERRAINS } from '../tables/names';
import type { Omissions } from './omissions';

const times = <A>(length: number, make: (at: number) => A): A[] =>
  Array.from({ length }, (_, at) => make(at));

/** Every tile's ground. Tiles that are alike share one value. A river has no rules, so it is only a picture. */
export const groundsOf = (file: MapFile, obstacles: ReadonlySet<number>, omissions: Omissions): Grounds => {
  const made = new Map<number, Ground>();
  const known = (id: number | undefined, names: ReadonlyArray<unknown>): number => {
    if ((id ?? 0) < names.length) return id ?? 0;

    if (names === TERRAINS) omissions.note('Tiles of an unknown terrain', 'made rock');
    else omissions.note('Roads and rivers of an unknown sort', 'made cobblestone and lava');
    return names.length - 1;
  };

  const groundAt = (tile: number): Ground => {
    const terrain = known(file.terrains[tile], TERRAINS);
    const [road, river] = [known(file.roads[tile], ROADS), known(file.rivers[tile], RIVERS)];
    const obstacle = obstacles.has(tile);
    const key = (terrain << 7) | (road << 4) | (river << 1) | Number(obstacle);

    let ground = made.get(key);
    if (ground === undefined) {
      const [paved, flows] = [ROADS[road], RIVERS[river]];
      ground = {
        terrain: TERRAINS[terrain] ?? 'rock',
        ...(paved !== undefined && { road: paved }),
        ...(obstacle && { obstacle }),
        ...(flows !== undefined && { picture: { river: flows } }),
      };
      made.set(key, ground);
    }
    return ground;
  };

  const { size, levels } = file;
  return times(levels, (z) => times(size, (y) => times(size, (x) => groundAt((z * size + y) * size + x))));
};
