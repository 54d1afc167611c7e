// Where the zones of one level lie: a drawing of their graph, relaxed into cells of a power diagram.
import type { Roller } from '../../base/dice';
import { fraction, total } from '../chance';
import { type Graph, isWay } from '../plan/graph';
import { weightOf, type ZonePlan } from '../plan/plan';
import type { Connection } from '../template/fields';
import { deal, type Site, spansOf, stretch, turn, untangle } from './embedding';
import type { Symmetry } from './symmetry';

/** About how many cells an object needs, with its guard and the way to it. */
export const ROOM_EACH = 16;
const GOOD_ENOUGH = 0.3;

/** The site that a point belongs to. */
export const siteAt = <S extends Site>(sites: ReadonlyArray<S>, x: number, y: number): S | undefined => {
  let nearest: S | undefined;
  let least = Infinity;
  for (const site of sites) {
    const distance = (site.x - x) * (site.x - x) + (site.y - y) * (site.y - y) - site.power;
    if (distance >= least) continue;
    least = distance;
    nearest = site;
  }
  return nearest;
};

/** Shares out the cells by size, but gives more to a zone that could not otherwise hold what it must. */
const areasOf = (plans: ReadonlyArray<ZonePlan>, cells: number): ReadonlyArray<number> => {
  const whole = total(plans, weightOf);
  const wishes = plans.map((plan) =>
    Math.max((cells * weightOf(plan)) / whole, ROOM_EACH * (plan.fixtures + 2)),
  );
  const wished = total(wishes, (wish) => wish);
  return wishes.map((wish) => (cells * wish) / wished);
};

/** Centres each site in its cell and evens out the areas, on a coarse grid. Gives that grid's rows. */
const relax = (
  sites: ReadonlyArray<Site>,
  { width, height }: Symmetry,
): ReadonlyArray<ReadonlyArray<Site | undefined>> => {
  const pitch = Math.sqrt((width * height) / (200 + 24 * sites.length));
  const spread = (length: number): number[] => {
    const count = Math.ceil(length / pitch);
    return Array.from({ length: count }, (_, at) => ((at + 0.5) * length) / count);
  };
  const [xs, ys] = [spread(width), spread(height)];
  const sampleArea = (width * height) / (xs.length * ys.length);
  for (let round = 0; round < 14; round++) {
    const tallies = sites.map((site) => ({ ...site, site, sumX: 0, sumY: 0, count: 0 }));
    for (const y of ys)
      for (const x of xs) {
        const tally = siteAt(tallies, x, y);
        if (tally === undefined) continue;
        tally.sumX += x;
        tally.sumY += y;
        tally.count++;
      }
    for (const { site, sumX, sumY, count } of tallies) {
      site.power += 0.35 * (site.area - count * sampleArea);
      if (count > 0 && round < 9)
        [site.x, site.y] = [(site.x + sumX / count) / 2, (site.y + sumY / count) / 2];
    }
  }
  return ys.map((y) => xs.map((x) => siteAt(sites, x, y)));
};

/** Counts the connections whose zones do not touch, and how far the zones are from their sizes. */
const faultsOf = (
  sites: ReadonlyArray<Site>,
  rows: ReturnType<typeof relax>,
  graph: Graph,
  meets: boolean,
): number => {
  const contacts = new Map<string, number>();
  const touch = (a?: Site, b?: Site): void => {
    const key = [a?.plan.zone.id, b?.plan.zone.id].sort().join();
    contacts.set(key, (contacts.get(key) ?? 0) + 1);
  };
  const counts = new Map<Site | undefined, number>();
  rows.forEach((row, y) => {
    touch(row.at(-1));
    row.forEach((site, x) => {
      counts.set(site, (counts.get(site) ?? 0) + 1);
      for (const other of [row[x + 1], rows[y + 1]?.[x]]) if (other && other !== site) touch(site, other);
    });
  });
  const here = new Set(sites.map(({ plan }) => plan.zone.id));
  const isHere = ({ a, b }: Connection): boolean => here.has(a) && here.has(b);
  const wanted = [
    ...graph.connections
      .filter((way) => isWay(way) && isHere(way) && way.a !== way.b)
      .map(({ a, b }) => [a, b].sort().join()),
    ...graph.seams.filter(isHere).flatMap(({ a }) => (meets ? [`${a},`] : [])),
  ];
  const sampleArea = total(sites, ({ area }) => area) / total(rows, ({ length }) => length);
  return (
    total(wanted, (key) => Math.max(0, 1 - (contacts.get(key) ?? 0) / 3)) +
    total(sites, (site) => 2 * Math.max(0, 1 - ((counts.get(site) ?? 0) * sampleArea) / site.area))
  );
};

/** The best of several layouts of one level's zones. */
export const layOut = (
  roll: Roller,
  plans: ReadonlyArray<ZonePlan>,
  graph: Graph,
  symmetry: Symmetry,
): ReadonlyArray<Site> => {
  const areas = areasOf(plans, symmetry.width * symmetry.height);
  const sites = plans.map((plan, at) => ({ plan, area: areas[at] ?? 0, x: 0, y: 0, power: 0 }));
  const spans = spansOf(sites, graph);
  const eastern = sites.filter(
    ({ plan }) => symmetry.meets && graph.seams.some(({ a }) => a === plan.zone.id),
  );
  let best = { faults: Infinity, sites };
  // A drawing costs the square of its zones, so a few zones get many tries.
  for (
    let tries = Math.min(24, 400 / (1 + (sites.length * sites.length) / 12));
    tries > 0 && best.faults > GOOD_ENOUGH;
    tries--
  ) {
    for (const site of sites) [site.x, site.y, site.power] = [fraction(roll), fraction(roll), 0];
    untangle(spans);
    turn(sites, eastern);
    (sites.length > 50 || roll.chance(1, 3) ? deal : stretch)(sites, symmetry);
    const faults = faultsOf(sites, relax(sites, symmetry), graph, symmetry.meets);
    if (faults < best.faults) best = { faults, sites: sites.map((site) => ({ ...site })) };
  }
  return best.sites;
};
