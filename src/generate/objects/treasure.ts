import { fraction, ranked, total, weighted } from '../chance';
import type { Row } from '../plan/catalogue';
import type { Area, Canvas } from '../terrain/canvas';
import { guardFor } from './guards';
import { tryToPlace } from './place';

type Treasure = Row<'treasure'>;

/** A band's density is its groups in so many cells. */
const DENSITY_CELLS = 400;
const LARGEST_GROUP = 3;
/** A band is given up when so many groups in a row found no room. */
const PATIENCE = 8;
const LAKE_BAND = { min: 500, max: 3000, density: 14 };

/** Draws treasures that add up to about a value in a band, the one building, if any, first. */
const drawGroup = (
  { roll }: Canvas,
  stock: ReadonlyMap<Treasure, number>,
  { min, max }: { readonly min: number; readonly max: number },
  largest: number,
): ReadonlyArray<Treasure> => {
  const rows = [...stock.keys()];
  const cheapest = Math.min(...rows.map(({ value }) => value));
  const target = Math.max(Math.min(cheapest, max), min + fraction(roll) * (max - min));
  const group: Treasure[] = [];
  for (let left = target; group.length < largest && left > 100;) {
    const hasBuilding = group.some(({ pickup }) => !pickup);
    const fitting = rows.filter(
      (row) =>
        row.value <= left &&
        (row.pickup === true || !hasBuilding) &&
        (stock.get(row) ?? 0) > group.filter((other) => other === row).length,
    );
    const dearest = Math.max(...fitting.map(({ value }) => value));
    const least = Math.min(0.7 * dearest, left / (largest + 1 - group.length));
    const row = weighted(roll, fitting, ({ value, frequency }) => (value >= least ? frequency : 0));
    if (row === undefined) break;

    group.push(row);
    left -= row.value;
    if (target - left >= min && roll.chance(1, 2)) break;
  }
  return ranked(group, ({ pickup }) => Number(pickup === true));
};

/** Fills a zone's bands, or a lake, as far as there is room. The bands take turns, so that each gets its share. */
export const placeTreasure = (canvas: Canvas, area: Area): void => {
  const { plan, cells } = area;
  const isLake = cells.every(({ isWater }) => isWater);
  const stock = new Map(
    plan.contents.treasures
      .filter(
        ({ afloat = false, faction = plan.faction.name }) =>
          afloat === isLake && faction === plan.faction.name,
      )
      .map((row) => [row, row.zoneLimit ?? Infinity]),
  );
  const bands = (isLake ? [LAKE_BAND] : plan.zone.treasure).filter(
    ({ density, max }) => density > 0 && max > 0,
  );
  const turns = bands.flatMap((band) => {
    if (![...stock.keys()].some(({ value }) => value <= band.max)) {
      if (!isLake && stock.size > 0)
        canvas.warnings.add(`The rules have no treasure worth ${band.max} or less, so that band is empty.`);
      return [];
    }
    const share = Math.min(band.density / DENSITY_CELLS, 0.5 / bands.length);
    const count = Math.max(1, Math.round(cells.length * share));
    const tally = { band, failures: 0 };
    // Rich bands run ahead, since their guarded groups need the most room.
    const lead = 1 + bands.filter(({ max }) => max < band.max).length / 2;
    return Array.from({ length: count }, (_, at) => ({ tally, when: at / count / lead - band.max / 1e12 }));
  });

  for (const { tally } of ranked(turns, ({ when }) => when)) {
    if (tally.failures >= PATIENCE) continue;

    const group = drawGroup(canvas, stock, tally.band, isLake ? 1 : LARGEST_GROUP);
    const pieces = group.map(({ object, pickup }) => ({ object, isPickup: pickup }));
    const guard = isLake
      ? undefined
      : guardFor(
          canvas,
          plan,
          total(group, ({ value }) => value),
        );
    const attempt = (): unknown => tryToPlace(canvas, area, { pieces, guard });
    if (group.length === 0 || !(attempt() ?? attempt() ?? attempt())) {
      tally.failures++;
      continue;
    }
    tally.failures = 0;
    for (const row of group) stock.set(row, (stock.get(row) ?? 0) - 1);
  }
};
