// What a hero does when it sees nothing to gain. Events are hidden, so any cell may change that.
import { named } from '../..';
import { monolith } from '../../classic/kinds/monolith';
import type { Position } from '../../grid';
import { type Seen, weekOf } from '../../map';
import { around, cellOf, LAND, placeOf } from './atlas';
import { RECKLESS } from './risk';
import type { Find } from './search';
import type { Sortie } from './sortie';
import { ambushToll, isShut, tollOf } from './ways';

/** How many fresh cells a stroll strings together in one action. */
const STROLL = 12;

/** Walks up to whatever bars the way to a win, unless that way is trodden already. */
export const probe = ({ outlook, leader, risk, notes, seekDecision }: Sortie): Find | null => {
  const { chart } = outlook;
  const dream = seekDecision({ ...RECKLESS, hopes: true });
  if (dream === null) return null;

  const barrier = dream.route.findIndex((cell) => {
    const at = placeOf(chart.shape, cell);
    const [objects, guard] = [chart.objectsAt(at), chart.guard(leader, at)];
    return (
      objects.some((object) => isShut(outlook, leader, object)) ||
      ambushToll(outlook, leader, risk, at) === Infinity ||
      tollOf(outlook, leader, risk, guard ? [guard, ...objects] : objects) === Infinity
    );
  });
  const route = barrier < 0 ? dream.route : dream.route.slice(0, barrier);
  const trodden = new Set(notes.trodden);
  return route.some((cell) => !trodden.has(cell))
    ? { ...dream, route, walk: Math.min(dream.walk, route.length) }
    : null;
};

/** Under fog, a monolith may have exits that the seat has not come out of yet. */
export const venture = ({ outlook: { chart }, seek }: Sortie): Find | null => {
  const isEntrance = (host: Seen): boolean =>
    monolith.isSeen(host) && host.props.way !== 'out' && chart.exits(host).length > 0;
  const meeting = (at: Position): number => Number(chart.objectsAt(at).some(isEntrance));
  return chart.view.fog ? seek({ top: 1, meeting, standing: () => 0 }) : null;
};

/** The cells that another hero of the seat is waiting to pass. */
const thoroughfare = ({ outlook, notes, leader }: Sortie): ReadonlySet<number> =>
  new Set(outlook.heroes.flatMap((other) => (other === leader ? [] : (named(notes.routes, other.id) ?? []))));

/** Steps off the route of another hero, and off any place where others may need to stand. */
export const makeWay = (sortie: Sortie): Find | null => {
  const { outlook, atlas, leader, seek } = sortie;
  const origin = cellOf(atlas.shape, leader.at);
  const taken = thoroughfare(sortie);
  // Afloat, a hero always shares its cell: with its boat.
  const isOnDoorstep = atlas.sorts[origin] === LAND && outlook.chart.objectsAt(leader.at).length > 1;
  if (!taken.has(origin) && !isOnDoorstep) return null;
  return seek({
    top: 1,
    meeting: () => 0,
    standing: (cell) => Number(!taken.has(cell) && !atlas.busy[cell]),
  });
};

/** Knocks at each closed site once a week, and walks on cells that no hero has walked on. */
export const stroll = (sortie: Sortie): Find | null => {
  const { outlook, atlas, notes, leader, seek } = sortie;
  const { chart, content } = outlook;
  const stale = new Set([...notes.trodden, ...thoroughfare(sortie)]);
  const isThisWeek = ({ day }: { day: number }): boolean =>
    weekOf(content, day) === weekOf(content, chart.view.day);
  const knocking = (at: Position): number =>
    Number(
      chart.objectsAt(at).some((host) => isShut(outlook, leader, host) && !host.visitors?.some(isThisWeek)),
    );
  const find = seek({ top: 1, meeting: knocking, standing: (cell) => Number(!stale.has(cell)) });
  if (find === null || find.walk < find.route.length) return find;

  const route = [...find.route];
  const isOpen = (cell: number): boolean => !atlas.busy[cell] && atlas.sorts[cell] === LAND;
  for (let last = route.at(-1); last !== undefined && isOpen(last) && route.length < STROLL;) {
    const neighbours = around(atlas.shape, placeOf(atlas.shape, last)).map((at) => cellOf(atlas.shape, at));
    last = neighbours.find((cell) => isOpen(cell) && !stale.has(cell) && !route.includes(cell));
    if (last !== undefined) route.push(last);
  }
  return { ...find, route, walk: route.length };
};
