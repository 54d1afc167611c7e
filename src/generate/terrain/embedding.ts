// A drawing of a graph of zones, in which connected zones lie near each other.
import { ranked, total } from '../chance';
import type { Graph } from '../plan/graph';
import type { ZonePlan } from '../plan/plan';
import { gap } from './canvas';

/** The centre of a zone. A point belongs to the site whose squared distance less its `power` is least. */
export interface Site {
  readonly plan: ZonePlan;
  /** How many cells it should have. */
  readonly area: number;
  x: number;
  y: number;
  power: number;
}

interface Box {
  readonly width: number;
  readonly height: number;
}

const radiusOf = (site: Site | undefined): number => Math.sqrt(site?.area ?? 0) / 2;

/** How far apart each two sites should be: the length of the shortest chain of zones between them. */
export const spansOf = (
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
export const untangle = (spans: ReturnType<typeof spansOf>): void => {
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

/** Turns a drawing so that some of its sites lie to the east. */
export const turn = (sites: ReadonlyArray<Site>, eastern: ReadonlyArray<Site>): void => {
  const lean = (axis: 'x' | 'y'): number =>
    total(eastern, (site) => site[axis] - total(sites, (other) => other[axis]) / sites.length);
  const [east, south] = [lean('x') || 1, lean('y')];
  for (const site of sites)
    [site.x, site.y] = [site.x * east + site.y * south, site.y * east - site.x * south];
};

/** Stretches a drawing over the map. */
export const stretch = (sites: ReadonlyArray<Site>, { width, height }: Box): void => {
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

/** Spreads a drawing evenly, even one that is a line, by halving the sites and their box again and again. */
export const deal = (sites: ReadonlyArray<Site>, box: Box, x = 0, y = 0): void => {
  const { width, height } = box;
  if (sites.length <= 1) {
    for (const site of sites) [site.x, site.y] = [x + width / 2, y + height / 2];
    return;
  }
  const sorted = ranked(sites, (site) => (width > height ? site.x : site.y));
  const [first, second] = [sorted.slice(0, sites.length >> 1), sorted.slice(sites.length >> 1)];
  const share = total(first, ({ area }) => area) / total(sites, ({ area }) => area);
  const [across, down] = width > height ? [width * share, 0] : [0, height * share];
  deal(first, { width: across || width, height: down || height }, x, y);
  deal(second, { width: width - across, height: height - down }, x + across, y + down);
};
