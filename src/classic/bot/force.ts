import { type Chart, type Seen, type SeenArmy, site } from '../../map';
import { strengthOf } from '../army';
import { type Content, contentOf } from '../content/content';
import { dwelling } from '../kinds/dwelling';
import { hero, type SeenHero } from '../kinds/hero';
import { monster } from '../kinds/monster';
import { hasArmy } from '../orders/presence';

/** The troops that an object is seen to have. */
export const troopsOf = (object: Seen): SeenArmy => {
  if (site.isSeen(object)) return object.props.guards ?? [];
  return hasArmy(object) || monster.isSeen(object) || dwelling.isSeen(object) ? object.props.army : [];
};

/** The strength of an army, with each bracket taken at its middle. The last bracket has no top to speak of. */
export const guessStrength = (content: Content, army: SeenArmy): number =>
  strengthOf(
    content,
    army.map(({ creature, count, upTo = count }) => ({
      creature,
      count: (count + Math.min(upTo, 3 * count)) / 2,
    })),
  );

/** How much a hero's skills multiply its army: a point of attack or of defence is worth a twentieth of one side. */
export const prowessOf = ({ props: { skills } }: Seen<SeenHero>): number =>
  Math.sqrt((1 + (skills?.attack ?? 0) / 20) * (1 + (skills?.defence ?? 0) / 20));

/** What one of the seat's own heroes brings to a fight. */
export const mightOf = (chart: Chart, leader: Seen<SeenHero>): number =>
  strengthOf(contentOf(chart), leader.props.army) * prowessOf(leader);

/** What a stranger brings to a fight. A hero's skills are not seen, so they are taken to be `prowess`. */
export const menaceOf = (chart: Chart, object: Seen, prowess: number): number =>
  guessStrength(contentOf(chart), troopsOf(object)) * (hero.isSeen(object) ? prowess : 1);
