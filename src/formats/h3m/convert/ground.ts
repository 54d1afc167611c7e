import type { Ground } from '../../../map/world/ground';
import type { Grounds } from '../../legend';
import type { MapFile } from '../parse/file';
import { className, GROUNDS } from '../tables/classes';
import { kebab, RIVERS, ROADS, TERRAINS } from '../tables/names';
import { tileOf } from './layout';
import type { Omissions } from './omissions';

const times = <A>(length: number, make: (at: number) => A): A[] =>
  Array.from({ length }, (_, at) => make(at));

/**
 * The columns and rows that a patch of special ground covers, by the last digit of its sprite's name. The file does
 * not say, so these are estimated from how maps lay patches side by side.
 */
// prettier-ignore
const PATCHES = [[6, 4], [5, 5], [6, 5], [5, 3], [3, 4], [2, 2], [5, 2], [2, 5]] as const;

/** The special ground of each tile that has one. Where patches overlap, the later lies on top. */
export const specialGrounds = (file: MapFile): ReadonlyMap<number, string> => {
  const grounds = new Map<number, string>();
  for (const { anchor, template } of file.objects) {
    const name = className(template.class) ?? '';
    if (!GROUNDS.has(name)) continue;

    const [columns, rows] = PATCHES[Number(/(\d)\.def$/i.exec(template.sprite)?.[1])] ?? PATCHES[0];
    for (let dx = 0; dx < columns; dx++)
      for (let dy = 0; dy < rows; dy++) grounds.set(tileOf(file, anchor, [-dx, -dy]), kebab(name));
  }
  return grounds;
};

/** Every tile's ground. Tiles that are alike share one value. A river has no rules, so it is only a picture. */
export const groundsOf = (
  file: MapFile,
  obstacles: ReadonlySet<number>,
  special: ReadonlyMap<number, string> | undefined,
  omissions: Omissions,
): Grounds => {
  const made = new Map<number | string, Ground>();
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
    const patch = special?.get(tile);
    const plain = (terrain << 7) | (road << 4) | (river << 1) | Number(obstacle);
    const key = patch === undefined ? plain : `${plain} ${patch}`;

    let ground = made.get(key);
    if (ground === undefined) {
      const [paved, flows] = [ROADS[road], RIVERS[river]];
      ground = {
        terrain: TERRAINS[terrain] ?? 'rock',
        ...(paved !== undefined && { road: paved }),
        ...(obstacle && { obstacle }),
        ...(flows !== undefined && { picture: { river: flows } }),
        ...(patch !== undefined && { properties: { ground: patch } }),
      };
      made.set(key, ground);
    }
    return ground;
  };

  const { size, levels } = file;
  return times(levels, (z) => times(size, (y) => times(size, (x) => groundAt((z * size + y) * size + x))));
};
