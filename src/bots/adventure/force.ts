import { type Seen, type SeenArmy, site } from '../../map';
import { strengthOf } from '../../classic/army';
import type { Content } from '../../classic/content/content';
import { dwelling } from '../../classic/kinds/dwelling';
import type { SeenHero } from '../../classic/kinds/hero';
import { monster } from '../../classic/kinds/monster';
import { hasArmy } from '../../classic/orders/presence';

/** The troops that an object is seen to have. */
export const troopsOf = (object: Seen): SeenArmy => {
  if (site.isSeen(object)) return object.props.guards ?? [];
  return hasArmy(object) || monster.isSeen(object) || dwelling.isSeen(object) ? object.props.army : [];
};

/** The strength of an object's troops, with each bracket taken at its middle. The last has no top to speak of. */
export const forceOf = (content: Content, object: Seen): number =>
  strengthOf(
    content,
    troopsOf(object).map(({ creature, count, upTo = count }) => ({
      creature,
      count: (count + Math.min(upTo, 3 * count)) / 2,
    })),
  );

/** How much a hero's skills multiply its army. A point of attack or of defence changes damage by a twentieth. */
export const prowessOf = ({ props: { skills } }: Seen<SeenHero>): number =>
  Math.sqrt((1 + (skills?.attack ?? 0) / 20) * (1 + (skills?.defence ?? 0) / 20));
