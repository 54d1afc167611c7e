import { named } from '../..';
import { isRefusal, type MapAction } from '../../map';
import type { ClassicOrder } from '../action';
import { hero } from '../kinds/hero';
import { around, type Atlas, atlasOf, cellOf, placeOf } from './atlas';
import { nextChore } from './chores';
import { errandOf } from './errand';
import type { Notes } from './notes';
import type { Leader, Outlook } from './outlook';

/** An action, or none, and the notes after it. */
interface Decision<Action = MapAction | ClassicOrder> {
  readonly action: Action;
  readonly notes: Notes;
}

/** A site may give movement at every visit, and then only this ends the turn. */
const MOST_ACTIONS = 400;
/** How often in a day a hero tries a portal with several exits. */
const MOST_REVISITS = 12;

/** Notes where the heroes have walked, and which dark places beside them can only be holes in the map. */
const observe = ({ chart, heroes }: Outlook, notes: Notes): Notes => {
  const { shape } = chart;
  const [walked, dark]: [number[], number[]] = [[], []];
  for (const { id, at } of heroes) {
    if (at === null) continue;

    const route = named(notes.routes, id) ?? [];
    walked.push(cellOf(shape, at), ...route.slice(0, route.indexOf(cellOf(shape, at)) + 1));
    const near = [1, 2, 3].flatMap((radius) =>
      radius === 1 || radius * 1.5 <= chart.content.settings.sight + 2 ? around(shape, at, radius) : [],
    );
    dark.push(...near.filter((place) => !chart.ground(place)).map((place) => cellOf(shape, place)));
  }
  const joined = (known: ReadonlyArray<number>, cells: number[]): ReadonlyArray<number> => {
    const fresh = [...new Set(cells)].filter((cell) => !known.includes(cell));
    return fresh.length > 0 ? [...known, ...fresh] : known;
  };
  return {
    ...notes,
    trodden: joined(notes.trodden, walked),
    voids: chart.view.fog ? joined(notes.voids, dark) : notes.voids,
  };
};

/** Sends a hero on its errand, as far as one action goes. With no action, it rests or waits for a friend. */
const advance = (
  outlook: Outlook,
  atlas: Atlas,
  before: Notes,
  leader: Leader,
): Decision<MapAction | null> => {
  const { chart, heroes } = outlook;
  const { id, at, movement = 0 } = leader;
  const rest = (notes: Notes): Decision<null> => ({
    action: null,
    notes: { ...notes, rested: [...notes.rested, id] },
  });
  if (at === null) return rest(before);

  const canStep = around(chart.shape, at).some((to) => {
    const stride = chart.stride(leader, at, to);
    return !isRefusal(stride) && stride.needs <= movement;
  });
  if (!canStep && (movement === 0 || chart.objectsAt(at).length === 1)) return rest(before);

  const errand = errandOf(outlook, atlas, before, leader, at);
  const isBusy = leader === heroes[0] && errand?.isIdle === false && errand.route.length > 0;
  const routes = Object.fromEntries(
    heroes.map((other) => [
      other.id,
      other === leader ? (errand?.route ?? []) : (named(before.routes, other.id) ?? []),
    ]),
  );
  const notes = { ...before, routes, busy: isBusy ? chart.view.day : before.busy };
  const cells = (errand?.route.slice(0, errand.walk) ?? []).map((cell) => placeOf(chart.shape, cell));
  const [first] = cells;
  if (errand === null || first === undefined) return rest(notes);

  if (errand.route[0] === cellOf(chart.shape, at))
    return notes.revisits.filter((other) => other === id).length < MOST_REVISITS
      ? { action: { type: 'visit', hero: id }, notes: { ...notes, revisits: [...notes.revisits, id] } }
      : rest(notes);

  // Friends exchange from neighbouring cells, so there is never a reason to walk into one.
  const friend = cells.findIndex((cell) =>
    chart.objectsAt(cell).some((other) => hero.isSeen(other) && other.id !== id && outlook.isFriend(other)),
  );
  if (friend === 0)
    return notes.delayed.includes(id)
      ? rest(notes)
      : { action: null, notes: { ...notes, delayed: [...notes.delayed, id] } };

  const stride = chart.stride(leader, at, first);
  if (isRefusal(stride) || stride.needs > movement) return rest(notes);

  const via = friend < 0 ? cells : cells.slice(0, friend);
  return { action: { type: 'move', hero: id, to: via.at(-1) ?? first, via: via.slice(0, -1) }, notes };
};

/** The next action on the map: chores first, then each hero in turn until all have rested. */
export const nextAction = (outlook: Outlook, before: Notes): Decision => {
  let notes = observe(outlook, { ...before, actions: before.actions + 1 });
  if (notes.actions > MOST_ACTIONS) return { action: { type: 'end-turn' }, notes };

  const chore = nextChore(outlook);
  if (chore) return { action: chore, notes };

  const guards = outlook.rules.kinds.filter((kind) => kind.guards).map(({ name }) => name);
  const atlas = atlasOf(outlook.chart, guards);
  for (;;) {
    const { rested, delayed } = notes;
    const awake = outlook.heroes.filter(({ id }) => !rested.includes(id));
    const leader = awake.find(({ id }) => !delayed.includes(id)) ?? awake[0];
    if (leader === undefined) return { action: { type: 'end-turn' }, notes };

    const decision = advance(outlook, atlas, notes, leader);
    if (decision.action) return { action: decision.action, notes: decision.notes };
    notes = decision.notes;
  }
};
