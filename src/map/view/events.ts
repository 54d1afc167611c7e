import type { Position } from '../../grid';
import { getObject } from '../../object/objects';
import { areAllies } from '../../object/player';
import { type EventVisibility, noticeOf, type Seat, type Viewer } from '../../table/board';
import type { Id } from '../../tile';
import type { AdventureGame } from '../game';
import type { Rulebook } from '../rulebook';
import type { AdventureEvent, AnyEvent } from '../world/event';
import type { AdventureState } from '../world/world';
import { withKnownIds } from './aliases';
import { isExplored } from './fog';
import { shownOf } from './show';

const toEveryone = (event: AdventureEvent): AdventureEvent => event;

const toPlayer = (
  event: AdventureEvent & { readonly player: Seat | null },
  viewer: Viewer,
): AdventureEvent | null => (viewer !== null && event.player === viewer ? event : null);

const toFighters = (
  event: AdventureEvent & { readonly seats: ReadonlyArray<Seat> },
  viewer: Viewer,
): AdventureEvent | null => (viewer !== null && event.seats.includes(viewer) ? event : null);

const isAmong = (audience: 'everyone' | ReadonlyArray<Viewer>, viewer: Viewer): boolean =>
  audience === 'everyone' || (viewer !== null && audience.includes(viewer));

/** Who is told what of each event. It is judged by the fog as it is after the action. */
export const eventVisibility = (rules: Rulebook): EventVisibility<AdventureGame> => {
  /** A cell at which the viewer could have watched an object. */
  const watched = (state: AdventureState, viewer: Viewer, id: Id, at: Position | null): Position | null => {
    const object = getObject(state.objects, id);
    if (at === null || object === undefined || !isExplored(state, viewer, at)) return null;
    return shownOf(rules, state, viewer, object) === null ? null : at;
  };

  const own: EventVisibility<AdventureGame> = {
    'day-started': toEveryone,
    'turn-started': toEveryone,
    eliminated: toEveryone,
    ended: toEveryone,
    moved: (event, viewer, state) => {
      const from = watched(state, viewer, event.object, event.from);
      const to = watched(state, viewer, event.object, event.to);
      return from === null && to === null ? null : { ...event, from, to };
    },
    appeared: (event, viewer, state) => watched(state, viewer, event.object, event.at) && event,
    captured: (event, viewer, state) => watched(state, viewer, event.object, event.at) && event,
    erased: (event, viewer, state) => {
      const isOwn = viewer !== null && getObject(state.objects, event.object)?.owner === viewer;
      if (!isOwn && watched(state, viewer, event.object, event.at) === null) return null;

      // Whoever did it may have stood in the fog.
      return isOwn || !state.setting.fog || areAllies(state.players, viewer, event.by)
        ? event
        : { ...event, by: null };
    },
    visited: toPlayer,
    changed: toPlayer,
    message: toPlayer,
    'battle-started': toFighters,
    battle: toFighters,
    'battle-ended': toFighters,
    announced: (event, viewer) => (isAmong(event.to, viewer) ? event : null),
  };
  const ofPacks = rules.events.map((rule) => {
    if (Object.hasOwn(own, rule.type) || rule.type === 'table')
      throw new Error(`An event may not be named "${rule.type}": the adventure has that event already.`);
    return [
      rule.type,
      (event: AnyEvent, viewer: Viewer, state: AdventureState, before?: AdventureState) =>
        isAmong(rule.visibleTo(event, state, before), viewer) ? event : null,
    ] as const;
  });
  const all = { ...Object.fromEntries(ofPacks), ...own };
  const rule = (
    event: AdventureEvent,
    viewer: Viewer,
    state: AdventureState,
    before?: AdventureState,
  ): AdventureEvent | null =>
    withKnownIds(state, viewer, noticeOf<AdventureGame>(all, event, viewer, state, before));
  return { ...all, ...Object.fromEntries(Object.keys(all).map((type) => [type, rule])) };
};
