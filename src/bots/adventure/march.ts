import { named } from '../..';
import { hero } from '../../classic/kinds/hero';
import type { Position } from '../../grid';
import { isRefusal, type MapAction, type Seen } from '../../map';
import { pay } from '../../map/movement/step';
import { around, cellOf, placeOf } from './atlas';
import { ventureTo } from './defeats';
import { errandOf } from './errand';
import { isRash } from './escape';
import type { Notes } from './notes';
import type { Leader, Outlook } from './outlook';
import { sortieOf } from './sortie';
import { judge } from './verdicts';
import { wouldFight } from './ways';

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

/** A hero lets a friend move first. If the leading hero's way is still barred by one that has not stirred, that one relieves it. */
const wait = (
  { chart, heroes, relief }: Outlook,
  notes: Notes,
  leader: Leader,
  friend: Seen,
): PendingMove => {
  if (!notes.delayed.includes(leader.id))
    return { notes: { ...notes, delayed: [...notes.delayed, leader.id] } };

  const isStuck = !!friend.at && (friend.movement ?? 0) >= chart.allowance(friend, friend.at);
  if (leader !== heroes[0] || !isStuck || relief !== null) return rest(notes, leader);

  const rested = notes.rested.filter((id) => id !== friend.id);
  return rest({ ...notes, rested, relief: friend.id }, leader);
};

const revisit = (notes: Notes, leader: Leader): PendingMove =>
  notes.revisits.filter((id) => id === leader.id).length < MOST_REVISITS
    ? {
        action: { type: 'visit', hero: leader.id },
        notes: { ...notes, revisits: [...notes.revisits, leader.id] },
      }
    : rest(notes, leader);

const canStep = ({ chart }: Outlook, leader: Leader, to: Position): boolean => {
  const stride = chart.stride(leader, leader.at, to);
  return !isRefusal(stride) && pay(leader.movement ?? 0, stride) !== null;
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

  // Friends exchange from neighbouring cells, so there is never a reason to walk into one.
  const friendAt = (at: Position): Seen | undefined =>
    chart.objectsAt(at).find((other) => hero.isSeen(other) && other !== leader && outlook.isFriend(other));
  const isRevisit = route[0] === cellOf(shape, leader.at);
  const exits = isRevisit ? chart.objectsAt(first).flatMap((host) => chart.exits(host, 2)) : [];
  const friend = friendAt((exits.length === 1 && exits[0]) || first);
  if (friend) return wait(outlook, notes, leader, friend);
  if (isRevisit) return revisit(notes, leader);
  if (!canStep(outlook, leader, first)) return rest(notes, leader);

  // A guard may lurk beside the fog's edge, so stop short of that and look.
  const isDark = (at: Position): boolean => !chart.ground(at) && !notes.voids.includes(cellOf(shape, at));
  const stop = cells.findIndex(
    (at, index) => index > 0 && (friendAt(at) !== undefined || around(shape, at).some(isDark)),
  );
  // A flyer would pass over what it has come for, and might find nowhere to land beyond it.
  const stride = chart.stride(leader, leader.at, first);
  const passesOver = !isRefusal(stride) && stride.transit !== undefined;
  const via = cells.slice(0, passesOver ? 1 : stop < 0 ? cells.length : stop);
  const to = via.at(-1) ?? first;
  return {
    action: { type: 'move', hero: leader.id, to, via: via.slice(0, -1) },
    notes: { ...notes, venture: ventureTo(chart, leader, outlook.might(leader), to) },
  };
};

/** Sends a hero on its errand. */
export const march = (outlook: Outlook, before: Notes, leader: Leader): PendingMove => {
  const { chart, heroes } = outlook;
  const mayRevisit = (leader.movement ?? 0) > 0 && chart.objectsAt(leader.at).length > 1;
  if (!mayRevisit && !around(chart.shape, leader.at).some((to) => canStep(outlook, leader, to)))
    return { ...rest(before, leader), isIdle: before.busy < chart.view.day };

  const sortie = sortieOf(outlook, before, leader);
  const { find, isIdle, flees } = errandOf(sortie);
  if (!flees && before.fled.includes(leader.id) && isRash(sortie, find)) return rest(before, leader);

  const fights = (object: Seen): boolean => wouldFight(outlook, leader, object);
  const verdicts = find && judge(outlook, leader, find, chart.day - before.busy, fights);
  if (verdicts) return march({ ...outlook, verdicts }, { ...before, verdicts }, leader);

  const route = find?.route ?? [];
  const routes = heroes.map(
    ({ id }) => [id, id === leader.id ? route : (named(before.routes, id) ?? [])] as const,
  );
  const isBusy = leader === heroes[0] && !isIdle && route.length > 0;
  const notes = {
    ...before,
    routes: Object.fromEntries(routes),
    fled: flees ? [...before.fled, leader.id] : before.fled,
    busy: isBusy ? chart.view.day : before.busy,
  };
  return { ...follow(outlook, notes, leader, route.slice(0, find?.walk)), isIdle };
};
