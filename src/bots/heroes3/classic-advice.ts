import { contentOf } from '../../classic/content/content';
import { buildingFor } from '../../classic/growth';
import { dwelling } from '../../classic/kinds/dwelling';
import { hero } from '../../classic/kinds/hero';
import { monster } from '../../classic/kinds/monster';
import { player } from '../../classic/kinds/player';
import { town } from '../../classic/kinds/town';
import { ownHeroes } from '../../classic/orders/presence';
import { named } from '../..';
import { type Advice, isSpent, type MapQuery, type Seen, site } from '../../map';
import { prowessOf } from '../adventure/force';
import { usualWorth } from '../adventure/worth';

const TABLES = ['resources', 'army', 'artifacts', 'keys', 'skills', 'experience', 'buildings'];
const ORDERS = ['recruit', 'hire', 'station', 'build', 'upgrade', 'transfer', 'hand-over', 'dismiss'];
/** What a look at a secret is worth. */
const SECRET = 1000;

const propsOf = (chart: MapQuery, object: Seen): object | undefined => {
  const content = contentOf(chart);
  if (player.isSeen(object)) return { faction: object.props.faction ?? Object.keys(content.factions)[0] };
  if (monster.isSeen(object)) {
    const { creature, count = 1, upTo = count } = object.props.army[0] ?? {};
    return { creature, count: Math.min(upTo, 2 * count) };
  }
  if (hero.isSeen(object)) {
    // Another's hero does not show its skills, so it is credited with those of the seat's best.
    const [best] = ownHeroes(chart).toSorted((a, b) => prowessOf(b) - prowessOf(a));
    const { baseSkills = best?.props.skills, formation = 'loose', artifacts = [], worn = [] } = object.props;
    const skills = baseSkills ?? { attack: 1, defence: 1, power: 1, knowledge: 1 };
    return { skills, formation, stowed: artifacts.filter((name) => !worn.includes(name)) };
  }
  if (dwelling.isSeen(object)) {
    const growth = object.props.creatures.map((name) => named(content.creatures, name)?.growth ?? 0);
    return { stock: object.props.stock ?? growth };
  }
  if (!town.isSeen(object) || object.props.buildings) return undefined;

  const { faction, fortified } = object.props;
  const walls = Object.keys(content.buildings).filter(
    (name) => buildingFor(content, faction, name)?.fortifies,
  );
  return { buildings: fortified ? walls.slice(0, 1) : [] };
};

/** The advice of the classic pack. It is kept here so that a program with no planner does not carry it. */
export const CLASSIC_ADVICE: Advice = {
  worth: Object.fromEntries(
    TABLES.map((table) => [table, (name: string, chart: MapQuery) => usualWorth(chart, `${table}.${name}`)]),
  ),
  orders: Object.fromEntries(ORDERS.map((type) => [type, 'planned'])),
  visit: (chart, mover, host) =>
    site.isSeen(host) &&
    host.props.secret &&
    !isSpent(host.props, mover, chart.view) &&
    !host.visitors?.length
      ? { worth: SECRET }
      : undefined,
  guess: (chart, object) => ({ props: propsOf(chart, object) }),
};
