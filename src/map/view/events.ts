import type { Position } from '../../grid';
import { getObject } from '../../object/objects';
import { areAllies } from '../../object/player';
import type { Seat, Sight, Viewer } from '../../table/board';
import type { Id } from '../../tile';
import type { AdventureEvent } from '../world/event';
import { isExplored } from './fog';
import type { AdventureGame } from '../game';
import type { Rulebook } from '../rules';
import { shownOf } from './object';
import type { AdventureState } from '../world/world';

const toEveryone = (event: AdventureEvent): AdventureEvent => event;

const toPlayer = (
  event: AdventureEvent & { readonly player: Seat | null },
  viewer: Viewer,
): AdventureEvent | null => (viewer !== null && event.player === viewer ? event : null);

const toFighters = (
  event: AdventureEvent & { readonly seats: ReadonlyArray<Seat> },
  viewer: Viewer,
): AdventureEvent | null => (viewer !== null && event.seats.includes(viewer) ? event : null);

/** Who is told what of each event. Fog only ever lifts, so the state after an action is enough to tell. */
export const sightOf = (rules: Rulebook): Sight<AdventureGame> => {
  /** A cell at which the viewer could have watched an object. */
  const watched = (state: AdventureState, viewer: Viewer, id: Id, at: Position | null): Position | null => {
    const object = getObject(state.objects, id);
    if (at === null || object === undefined || !isExplored(state, viewer, at)) return null;
    return shownOf(rules, state, viewer, object) === null ? null : at;
  };

  return {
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
    announced: (event, viewer) =>
      event.to === 'everyone' || (viewer !== null && event.to.includes(viewer)) ? event : null,
  };
};
