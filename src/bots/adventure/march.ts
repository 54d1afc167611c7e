import { named } from '../..';
import { hero } from '../../classic/kinds/hero';
import type { Position } from '../../grid';
import { isRefusal, type MapAction } from '../../map';
import { around, type Atlas, cellOf, placeOf } from './atlas';
import { errandOf } from './errand';
import type { Notes } from './notes';
import type { Leader, Outlook } from './outlook';
import { sortieOf } from './sortie';

/** A hero's next action, and the notes after it. With no action, the notes say that it rests or waits. */
export interface PendingMove {
  readonly action?: MapAction;
  readonly notes: Notes;
  /** The hero has nothing worth doing. */
  readonly isIdle?: boolean;
}

/** How often in a day a hero tries a portal with several exits. */
const MOST_REVISITS = 12;

const rest = (notes: Notes, { id }: Leader): PendingMove => ({
  notes: { ...notes, rested: [...notes.rested, id] },
});

const wait = (notes: Notes, leader: Leader): PendingMove =>
  notes.delayed.includes(leader.id)
    ? rest(notes, leader)
    : { notes: { ...notes, delayed: [...notes.delayed, leader.id] } };

const revisit = (notes: Notes, leader: Leader): PendingMove =>
  notes.revisits.filter((id) => id === leader.id).length < MOST_REVISITS
    ? {
        action: { type: 'visit', hero: leader.id },
        notes: { ...notes, revisits: [...notes.revisits, leader.id] },
      }
    : rest(notes, leader);

const canStep = ({ chart }: Outlook, leader: Leader, to: Position): boolean => {
  const stride = chart.stride(leader, leader.at, to);
  return !isRefusal(stride) && stride.needs <= (leader.movement ?? 0);
};

/** Takes as much of a route as is safe in one action. */
const follow = (
  outlook: Outlook,
  notes: Notes,
  leader: Leader,
  route: ReadonlyArray<number>,
): PendingMove => {
  const { chart } = outlook;
  const { shape } = chart;
  const cells = route.map((cell) => placeOf(shape, cell));
  const [first] = cells;
  if (first === undefined) return rest(notes, leader);
  if (route[0] === cellOf(shape, leader.at)) return revisit(notes, leader);

  // Friends exchange from neighbouring cells, so there is never a reason to walk into one.
  const holdsFriend = (at: Position): boolean =>
    chart.objectsAt(at).some((other) => hero.isSeen(other) && other !== leader && outlook.isFriend(other));
  if (holdsFriend(first)) return wait(notes, leader);
  if (!canStep(outlook, leader, first)) return rest(notes, leader);

  // A guard may lurk beside the fog's edge, so stop short of that and look.
  const isDark = (at: Position): boolean => !chart.ground(at) && !notes.voids.includes(cellOf(shape, at));
  const stop = cells.findIndex(
    (at, index) => index > 0 && (holdsFriend(at) || around(shape, at).some(isDark)),
  );
  // A flyer would pass over what it has come for, and might find nowhere to land beyond it.
  const stride = chart.stride(leader, leader.at, first);
  const passesOver = !isRefusal(stride) && stride.transit !== undefined;
  const via = cells.slice(0, passesOver ? 1 : stop < 0 ? cells.length : stop);
  return { action: { type: 'move', hero: leader.id, to: via.at(-1) ?? first, via: via.slice(0, -1) }, notes };
};

/** Sends a hero on its errand. */
export const march = (outlook: Outlook, atlas: Atlas, before: Notes, leader: Leader): PendingMove => {
  const { chart, heroes } = outlook;
  const mayRevisit = (leader.movement ?? 0) > 0 && chart.objectsAt(leader.at).length > 1;
  if (!mayRevisit && !around(chart.shape, leader.at).some((to) => canStep(outlook, leader, to)))
    return { ...rest(before, leader), isIdle: before.busy < chart.view.day };

  const { find, isIdle } = errandOf(sortieOf(outlook, atlas, before, leader));
  const route = find?.route ?? [];
  const routes = heroes.map(
    ({ id }) => [id, id === leader.id ? route : (named(before.routes, id) ?? [])] as const,
  );
  const isBusy = leader === heroes[0] && !isIdle && route.length > 0;
  const notes = {
    ...before,
    routes: Object.fromEntries(routes),
    busy: isBusy ? chart.view.day : before.busy,
  };
  return { ...follow(outlook, notes, leader, route.slice(0, find?.walk)), isIdle };
};
