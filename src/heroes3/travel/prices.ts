import { type ByName, capped, type Handler, memo } from '../..';
import type { Army } from '../../battle';
import { classicPack, type Content, contentOf, type CreatureType, entry, hero } from '../../classic';
import {
  type Ground,
  isRefusal,
  mediumOf,
  modifiersOf,
  type Seen,
  type Stat,
  statOf,
  stepHook,
  type Surroundings,
  type Travel,
} from '../../map';
import { exactStat } from '../heroes';

const creaturesOf = (map: Surroundings, mover: Seen): ReadonlyArray<readonly [string, CreatureType]> =>
  (hero.isSeen(mover) ? mover.props.army : []).map(({ creature }) => [
    creature,
    entry(contentOf(map).creatures, creature),
  ]);

/** A specialist's percentage has hundredths, and whole numbers keep the rounding exact. */
const raised = (points: number, map: Surroundings, mover: Seen, stat: string): number =>
  Math.floor((points * Math.round(100 * (100 + exactStat(modifiersOf(map, mover), stat)))) / 10_000);

/** A day's points before flat bonuses, which the modifiers of each stat then add. */
export const movementStats: ByName<Stat> = {
  movement: {
    base: (mover, map) => {
      const { landPoints } = contentOf(map).settings;
      const speeds = creaturesOf(map, mover).map(
        ([creature, { speed }]) => speed + statOf(map, mover, 'march-speed', { creature }),
      );
      const points = landPoints[Math.max(0, Math.min(landPoints.length - 1, ...speeds))] ?? 0;
      return raised(points, map, mover, 'land-movement-percent');
    },
  },
  'sea-movement': {
    base: (mover, map) => raised(contentOf(map).settings.seaPoints, map, mover, 'sea-movement-percent'),
  },
};

const allowanceOn = (map: Surroundings, mover: Seen, ground: Ground): number =>
  capped(
    statOf(map, mover, mediumOf(map.content, ground) === 'water' ? 'sea-movement' : 'movement', {
      terrain: ground.terrain,
    }),
  );

/** The terrains on which an army pays no more than on grass. */
const homesOf = memo((content: Content) =>
  memo((army: Army): ReadonlyArray<string> => {
    const creatures = army.map(({ creature }) => entry(content.creatures, creature));
    const isNative = (terrain: string): boolean =>
      creatures.length > 0 &&
      creatures.every(
        ({ faction }) => faction !== undefined && entry(content.factions, faction).native === terrain,
      );
    return Object.keys(content.terrains).filter(
      (terrain) =>
        creatures.some(({ abilities }) => abilities.includes(`${terrain}-walker`)) || isNative(terrain),
    );
  }),
);

const listedPrice = (content: Content, ground: Ground): number =>
  ground.cost ?? entry(content.terrains, ground.terrain).cost;

/** What a terrain costs an army that is not at home on it. */
const foreignPrice = (map: Surroundings, mover: Seen, ground: Ground): number => {
  const content = contentOf(map);
  const { nativeCost } = content.settings;
  const cost = listedPrice(content, ground);
  return cost <= nativeCost
    ? cost
    : Math.max(nativeCost, cost - statOf(map, mover, 'terrain-discount', { terrain: ground.terrain }));
};

const terrainPrice = (map: Surroundings, mover: Seen, ground: Ground): number => {
  const content = contentOf(map);
  const { nativeCost } = content.settings;
  const isAtHome = hero.isSeen(mover) && homesOf(content)(mover.props.army).includes(ground.terrain);
  return isAtHome ? Math.min(nativeCost, listedPrice(content, ground)) : foreignPrice(map, mover, ground);
};

/** The price of leaving a cell off road. */
const offRoad = (map: Surroundings, mover: Seen, ground: Ground): number => {
  const price = terrainPrice(map, mover, ground);
  const hasWind =
    ground.properties?.ground === 'favourable-winds' && mediumOf(map.content, ground) === 'water';
  return hasWind ? Math.floor((2 * price) / 3) : price;
};

const plain = classicPack.travel;

/** The prices of moving in Heroes III. With no map there are no stats to read, and they are the classic ones. */
export const travel: Travel = {
  allowance: (mover, ground, content, map) =>
    map ? allowanceOn(map, mover, ground) : plain.allowance(mover, ground, content),
  price: (mover, from, to, content, map) =>
    map && (from.road === undefined || to.road === undefined)
      ? offRoad(map, mover, from)
      : plain.price(mover, from, to, content),
  diagonal: plain.diagonal,
};

/**
 * The original lets a hero who is short of a diagonal step pay the straight price. It judges who is short by the bare
 * terrain, so on a road or at home the discount comes with a step or two still to go, and not at the very end.
 */
export const lastDiagonal: Handler = stepHook.handle(
  (stride, { map, mover, from }) => {
    const ground = !isRefusal(stride) && stride.cost > stride.needs && map.ground(from);
    if (!ground) return stride;

    const { cost, needs, passage, crossing } = stride;
    const bare = foreignPrice(map, mover, ground);
    const discount = { from: bare, below: plain.diagonal(bare, map.content) + 1, cost: needs };
    return { cost, needs: cost, discount, passage, crossing };
  },
  // It comes before every other handler, so the stride has no more than those fields.
  { priority: -1000 },
);

/** With `free-boarding`, the share of the day that is left is carried between land and sea. */
export const freeBoarding: Handler = stepHook.handle((stride, { map, mover, from, to }) => {
  if (isRefusal(stride) || stride.crossing === null || statOf(map, mover, 'free-boarding') <= 0)
    return stride;

  const [here, there] = [map.ground(from), map.ground(to)];
  return here && there
    ? { ...stride, carries: allowanceOn(map, mover, there) / Math.max(1, allowanceOn(map, mover, here)) }
    : stride;
});
