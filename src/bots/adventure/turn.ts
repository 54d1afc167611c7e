import { named } from '../..';
import type { MapAction } from '../../map';
import type { ClassicOrder } from '../../classic/action';
import { around, cellOf } from './atlas';
import { nextChore } from './chores';
import { march } from './march';
import type { Notes } from './notes';
import type { Outlook } from './outlook';

/** A site may give movement at every visit, and then only this ends the turn. */
export const MOST_ACTIONS = 400;

const union = (known: ReadonlyArray<number>, cells: ReadonlyArray<number>): ReadonlyArray<number> => {
  const fresh = [...new Set(cells)].filter((cell) => !known.includes(cell));
  return fresh.length > 0 ? [...known, ...fresh] : known;
};

/** Notes where the heroes have walked, and which dark places are so near them that they must be holes in the map. */
const observe = ({ chart, content, heroes }: Outlook, notes: Notes): Notes => {
  const { shape } = chart;
  const walked = heroes.flatMap(({ id, at }) => {
    const route = named(notes.routes, id) ?? [];
    return [cellOf(shape, at), ...route.slice(0, route.indexOf(cellOf(shape, at)) + 1)];
  });
  const radii = [1, 2, 3].filter(
    (radius) => radius === 1 || radius * Math.SQRT2 <= content.settings.heroSight,
  );
  const dark = heroes
    .flatMap(({ at }) => radii.flatMap((radius) => around(shape, at, radius)))
    .filter((at) => !chart.ground(at))
    .map((at) => cellOf(shape, at));
  const busy = heroes.length === 0 ? chart.view.day : notes.busy;
  return { ...notes, busy, trodden: union(notes.trodden, walked), voids: union(notes.voids, dark) };
};

/** An action on the map, and the notes after it. */
export interface Decision {
  readonly action: MapAction | ClassicOrder;
  readonly notes: Notes;
  /** There is no hero, or the leading one has nothing worth doing. */
  readonly isIdle?: boolean;
}

/** The next action on the map: chores first, then each hero in turn until all have rested. */
export const nextAction = (outlook: Outlook, before: Notes): Decision => {
  let notes = { ...before, actions: before.actions + 1 };
  if (notes.actions > MOST_ACTIONS) return { action: { type: 'end-turn' }, notes };

  const chore = nextChore(outlook);
  if (chore) return { action: chore, notes };

  notes = observe(outlook, notes);
  let isIdle = outlook.heroes.length === 0;
  for (;;) {
    const { rested, delayed } = notes;
    const awake = outlook.heroes.filter(({ id }) => !rested.includes(id));
    const leader = awake.find(({ id }) => !delayed.includes(id)) ?? awake[0];
    if (leader === undefined) return { action: { type: 'end-turn' }, notes, isIdle };

    const move = march({ ...outlook, verdicts: notes.verdicts }, notes, leader);
    if (leader === outlook.heroes[0]) isIdle = move.isIdle ?? false;
    notes = move.notes;
    if (move.action) return { action: move.action, notes, isIdle };

    const handover = notes.relief !== before.relief && nextChore({ ...outlook, relief: notes.relief });
    if (handover) return { action: handover, notes };
  }
};
