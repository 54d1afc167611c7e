import { capped, memo, modified } from '..';
import type { Army } from '../battle';
import { mediumOf, modifiersOf, type Seen, type Travel } from '../map';
import { type Content, contentOf, entry } from './content/content';
import { hero } from './kinds/hero';

const armyOf = (mover: Seen): Army => (hero.isSeen(mover) ? mover.props.army : []);

/** The terrain to which all of an army is native. Neutral creatures are native nowhere. */
const homeOf = memo((content: Content) =>
  memo((army: Army): string | null => {
    const [home = null, ...others] = army.map(({ creature }) => {
      const { faction } = entry(content.creatures, creature);
      return faction === undefined ? null : entry(content.factions, faction).native;
    });
    return others.every((other) => other === home) ? home : null;
  }),
);

/** A day's points on land with no modifier, by the speed of the slowest troop. */
export const landPoints = (content: Content, mover: Seen): number => {
  const speeds = armyOf(mover).map(({ creature }) => entry(content.creatures, creature).speed);
  const points = content.settings.landPoints;
  return points[Math.min(points.length - 1, ...speeds)] ?? 0;
};

/** The classic prices of moving. */
export const travel: Travel = {
  allowance: (mover, ground, mapContent, map) => {
    const content = contentOf({ content: mapContent });
    if (mediumOf(content, ground) === 'water') return content.settings.seaPoints;

    const shown = hero.isSeen(mover) ? mover.props.modifiers : undefined;
    const modifiers = map ? modifiersOf(map, mover) : (shown ?? []);
    return capped(modified(landPoints(content, mover), 'movement', modifiers, { terrain: ground.terrain }));
  },
  // The cell being left is paid for, so a road's last cell is not cheap unless the next has a road too.
  price: (mover, from, to, mapContent) => {
    const content = contentOf({ content: mapContent });
    if (from.road !== undefined && to.road !== undefined) return entry(content.roads, from.road).cost;

    const { nativeCost } = content.settings;
    const cost = from.cost ?? entry(content.terrains, from.terrain).cost;
    return cost > nativeCost && homeOf(content)(armyOf(mover)) === from.terrain ? nativeCost : cost;
  },
  diagonal: (straight, content) =>
    Math.floor((straight * contentOf({ content }).settings.diagonal) / 1_000_000),
};
