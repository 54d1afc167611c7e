import { type ByName, named } from '../../..';
import type { Placeable, PlaceableRow } from '../../../map';
import type { SiteRow } from '../rows/row';
import { SITES, siteTable } from '../rows/table';

/** The names of VCMI's templates, where they differ by more than case and hyphens. */
const ALIASES: ByName<string> = {
  'cartographer-water': 'cartographer.cartographerWater',
  'cartographer-land': 'cartographer.cartographerLand',
  'cartographer-underground': 'cartographer.cartographerSubterranean',
  'medusa-stores': 'creatureBank.medusaStore',
  'shrine-of-magic-incantation': 'shrineOfMagicLevel1',
  'shrine-of-magic-gesture': 'shrineOfMagicLevel2',
  'shrine-of-magic-thought': 'shrineOfMagicLevel3',
  'warriors-tomb': 'warriorTomb',
};

const categoryOf = ({ serves, guards, hexes, goods }: SiteRow): string => {
  if (hexes ?? guards) return 'creatureBank';
  if (serves === 'weekly') return 'resourceGenerator';
  if (serves === 'pickup' || goods) return 'resource';
  return serves === 'always' || serves === 'game' ? 'other' : 'bonus';
};

/** The sites that a map generator may place: the rows that have a `generator`. */
export const sitePlaceables: Placeable = (content) =>
  Object.entries(siteTable.of({ content })).flatMap(([name, row]): PlaceableRow[] => {
    const [value, frequency, zoneLimit] = row.generator ?? [];
    if (value === undefined || frequency === undefined) return [];

    const pickup = row.serves === 'pickup';
    const written = named(SITES, name) ? { kind: name } : { kind: 'listed', row: name };
    const alias = named(ALIASES, name) ?? (row.hexes && `creatureBank.${name}`);
    return [
      {
        ...{ role: 'treasure', name, value, frequency, zoneLimit, pickup },
        aliases: alias === undefined ? [] : [alias],
        category: categoryOf(row),
        afloat: row.water !== undefined,
        object: pickup || row.water ? written : { ...written, closed: ['NW', 'N', 'NE'] },
      },
    ];
  });
