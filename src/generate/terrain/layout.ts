// Where the zones of one level lie: a drawing of their graph, relaxed into cells of a power diagram.
import type { Roller } from '../../base/dice';
import { fraction, total } from '../chance';
import { type Graph, isWay } from '../plan/graph';
import { weightOf, type ZonePlan } from '../plan/plan';
import { gap } from './canvas';
import type { Symmetry } from './symmetry';

/** The centre of a zone. A point belongs to the site whose squared distance less its `power` is least. */
export interface Site {
  readonly plan: ZonePlan;
  /** How many cells it should have. */
  readonly area: number;
  x: number;
  y: number;
  power: number;
}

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

const radiusOf = (site: Site | undefined): number => Math.sqrt(site?.area ?? 0) / 2;

/** How far apart each two sites should be: the length of the shortest chain of zones between them. */
const spansOf = (
  sites: ReadonlyArray<Site>,
  { connections }: Graph,
): ReadonlyArray<readonly [Site, Site, number]> => {
  const byId = new Map(sites.map((site) => [site.plan.zone.id, site]));
  const across = 2 * Math.sqrt(total(sites, ({ area }) => area));
  const ends = connections.flatMap(({ a, b, type }) => [
    { from: a, to: b, type },
    { from: b, to: a, type },
  ]);
  const endsAt = new Map(ends.map(({ from }) => [from, ends.filter((end) => end.from === from)]));
  return sites.flatMap((site, at) => {
    const lengths = new Map([[site.plan.zone.id, 0]]);
    for (const [id, length] of lengths)
      for (const { to, type } of endsAt.get(id) ?? [])
        if (type !== 'repulsive' && !lengths.has(to))
          lengths.set(to, length + radiusOf(byId.get(id) ?? site) + radiusOf(byId.get(to) ?? site));

    const repelled = endsAt.get(site.plan.zone.id)?.filter(({ type }) => type === 'repulsive') ?? [];
    return sites.slice(0, at).map((other) => {
      const { id } = other.plan.zone;
      const length = repelled.some(({ to }) => to === id) ? across : (lengths.get(id) ?? across / 2);
      return [site, other, site.plan.isStart && other.plan.isStart ? 1.4 * length : length] as const;
    });
  });
};

/** Moves each pair of sites toward its span, in ever smaller steps. Short spans count for most. */
const untangle = (spans: ReturnType<typeof spansOf>): void => {
  const shortest = spans.reduce((least, [, , span]) => Math.min(least, span), Infinity);
  for (let heat = 20; heat > 0.03; heat *= 0.75)
    for (const [a, b, span] of spans) {
      const distance = gap(a, b) || 1;
      const pull =
        (Math.min(1, (heat * shortest * shortest) / (span * span)) * (distance - span)) / distance / 2;
      const [dx, dy] = [(b.x - a.x) * pull, (b.y - a.y) * pull];
      a.x += dx;
      a.y += dy;
      b.x -= dx;
      b.y -= dy;
    }
};

/** Turns a drawing so that some of its sites lie to the east, and stretches it over the map. */
const fit = (sites: ReadonlyArray<Site>, eastern: ReadonlyArray<Site>, { width, height }: Symmetry): void => {
  const lean = (axis: 'x' | 'y'): number =>
    total(eastern, (site) => site[axis] - total(sites, (other) => other[axis]) / sites.length);
  const [east, south] = [lean('x') || 1, lean('y')];
  for (const site of sites)
    [site.x, site.y] = [site.x * east + site.y * south, site.y * east - site.x * south];

  for (const [axis, length] of [
    ['x', width],
    ['y', height],
  ] as const) {
    const values = sites.map((site) => site[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = 0.5 / Math.sqrt(sites.length);
    for (const site of sites)
      site[axis] = length * (margin + ((1 - 2 * margin) * (site[axis] - low)) / (high - low || 1));
  }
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
  const wanted = [
    ...graph.connections.filter(isWay).map(({ a, b }) => [a, b].sort().join()),
    ...graph.seams.flatMap(({ a }) => (meets ? [`${a},`] : [])),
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
    fit(sites, eastern, symmetry);
    const faults = faultsOf(sites, relax(sites, symmetry), graph, symmetry.meets);
    if (faults < best.faults) best = { faults, sites: sites.map((site) => ({ ...site })) };
  }
  return best.sites;
};
