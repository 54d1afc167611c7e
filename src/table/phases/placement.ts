import { either as E } from 'fp-ts';
import { type ByName, named } from '../../base/json';
import { refuse, type Result } from '../../base/problem';
import { show } from '../../codec/codec';
import { byName } from '../../codec/collections';
import { position } from '../../codec/game-values';
import { text } from '../../codec/scalars';
import { variant } from '../../codec/struct';
import type { Position } from '../../grid/position';
import type { Seat, Transition, Viewer } from '../board';
import {
  type Camp,
  completed,
  faultInPlaces,
  freeCells,
  missingFault,
  type Places,
  placingFault,
} from './camp';
import type { Opening } from './chain';
import {
  bySeat,
  choose,
  type Choosing,
  choosing,
  isChoosing,
  knownChoices,
  loadChoosing,
  type Readiness,
} from './choosing';

/**
 * What a placement is about.
 *
 * @category Openings
 */
export interface PlacementTerms<Setting> {
  /** What each seat places and where, which only that seat sees. No two camps may share a cell. */
  readonly camps: ByName<Camp>;
  /** Anything that everyone may see meanwhile, such as the terrain. */
  readonly setting: Setting;
}

/**
 * What a viewer knows of a placement.
 *
 * @category Openings
 */
export interface PlacementView<Setting> {
  /** Tells this view from those of later boards. */
  readonly stage: 'placement';
  /** Who is looking. */
  readonly seat: Viewer;
  /** As in the terms. */
  readonly setting: Setting;
  /** How far each seat is. */
  readonly readiness: ByName<Readiness>;
  /** The viewer's own camp. A spectator's is empty. */
  readonly camp: Camp;
  /** The viewer's own places, under its seat. Everyone's, if the game ends here. */
  readonly places: ByName<Places>;
}

/**
 * The types of a placement.
 *
 * @category Openings
 */
export interface Placement<Config, Setting> {
  /** Your own, from which the terms are made. */
  readonly config: Config;
  /** The terms, and where each seat has put its units. */
  readonly state: Choosing<PlacementTerms<Setting>, Places>;
  /** Puts a unit down or moves it, takes it back, or says that the seat is done. */
  readonly action:
    | { readonly type: 'place'; readonly unit: string; readonly at: Position }
    | { readonly type: 'withdraw'; readonly unit: string }
    | { readonly type: 'ready' };
  /** One for each action. */
  readonly event:
    | { readonly type: 'placed'; readonly seat: Seat; readonly unit: string; readonly at: Position }
    | { readonly type: 'withdrawn'; readonly seat: Seat; readonly unit: string }
    | { readonly type: 'readied'; readonly seat: Seat };
  /** Everyone is told of `readied`, and only the seat itself of the rest. */
  readonly notice: this['event'];
  /** What a viewer knows. */
  readonly view: PlacementView<Setting>;
}

const NO_CAMP: Camp = { units: [], required: [], cells: [] };

const campOf = (terms: PlacementTerms<unknown>, viewer: Viewer): Camp =>
  (viewer === null ? null : named(terms.camps, viewer)) ?? NO_CAMP;

const act = <Config, Setting>(
  state: Placement<Config, Setting>['state'],
  seat: Seat,
  action: Placement<Config, Setting>['action'],
): Result<Transition<Placement<Config, Setting>>> => {
  const camp = campOf(state.terms, seat);
  const places = named(state.choices, seat) ?? {};

  switch (action.type) {
    case 'place': {
      const { unit, at } = action;
      const fault = placingFault(camp, places, unit, at);
      if (fault !== null) return E.left(fault);
      const placed = choose(state, seat, { ...places, [unit]: at }, 'choosing');
      return E.right({ state: placed, events: [{ type: 'placed', seat, unit, at }] });
    }
    case 'withdraw': {
      const { unit } = action;
      const { [unit]: _left, ...rest } = places;
      if (!Object.hasOwn(places, unit))
        return refuse('not-placed', `${show(unit)} has not been placed.`, { unit });
      return E.right({
        state: choose(state, seat, rest, 'choosing'),
        events: [{ type: 'withdrawn', seat, unit }],
      });
    }
    case 'ready': {
      const fault = missingFault(camp, places);
      if (fault !== null) return E.left(fault);
      return E.right({ state: choose(state, seat, places, 'ready'), events: [{ type: 'readied', seat }] });
    }
  }
};

const legal = ({
  seat,
  readiness,
  camp,
  places: known,
}: PlacementView<unknown>): ReadonlyArray<Placement<unknown, unknown>['action']> => {
  if (!isChoosing(seat, readiness)) return [];

  const places = named(known, seat) ?? {};
  const free = freeCells(camp, places);
  return [
    ...(missingFault(camp, places) === null ? [{ type: 'ready' } as const] : []),
    ...camp.units.flatMap((unit) => free.map((at) => ({ type: 'place', unit, at }) as const)),
    ...Object.keys(places).map((unit) => ({ type: 'withdraw', unit }) as const),
  ];
};

/**
 * A board on which all seats at once put units on cells, in secret, and may change their minds until they are
 * ready. Its result is each seat's places. Units that were not placed are left out of it.
 *
 * @example
 * ```ts
 * const fleets = placement((config: Config) => ({ camps: config.harbours, setting: config.sea }));
 * ```
 * @category Openings
 */
export const placement = <Config, Setting>(
  termsOf: (config: Config) => PlacementTerms<Setting>,
): Opening<Placement<Config, Setting>, ByName<Places>> => ({
  ...choosing,
  stage: 'placement',

  setup: (config) => {
    const terms = termsOf(config);
    const readiness = bySeat(terms.camps, (): Readiness => 'choosing');
    return { state: { terms, readiness, choices: bySeat(terms.camps, () => ({})) }, events: [] };
  },

  action: variant('type', { place: { unit: text, at: position }, withdraw: { unit: text }, ready: {} }),
  act,
  legal,

  // The next board may count on the required units, even those of a seat that is out.
  resign: (state, seat) => {
    const places = completed(campOf(state.terms, seat), named(state.choices, seat) ?? {});
    return { state: choose(state, seat, places, 'resigned'), events: [] };
  },

  view: (state, seat) => ({
    stage: 'placement',
    seat,
    setting: state.terms.setting,
    readiness: state.readiness,
    camp: campOf(state.terms, seat),
    places: knownChoices(state, seat),
  }),

  sight: {
    placed: (event, viewer) => (viewer === event.seat ? event : null),
    withdrawn: (event, viewer) => (viewer === event.seat ? event : null),
    readied: (event) => event,
  },

  undoable: (_before, after, seat) => isChoosing(seat, after.readiness),

  load: (saved, config) => {
    const terms = termsOf(config);
    return loadChoosing(
      saved,
      terms,
      Object.keys(terms.camps),
      byName(position),
      (seat, places, readiness) => {
        const camp = campOf(terms, seat);
        return faultInPlaces(camp, places) ?? (readiness === 'choosing' ? null : missingFault(camp, places));
      },
    );
  },
});
