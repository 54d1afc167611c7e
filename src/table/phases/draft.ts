import { either as E } from 'fp-ts';
import { type ByName, named } from '../../base/json';
import { type Refusal, refusal } from '../../base/problem';
import { show } from '../../codec/codec';
import { list } from '../../codec/collections';
import { text } from '../../codec/scalars';
import { variant } from '../../codec/struct';
import type { Seat, Viewer } from '../board';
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
 * What a draft is about.
 *
 * @category Openings
 */
export interface DraftTerms<Setting> {
  /** How many each seat picks. */
  readonly size: number;
  /** What each seat picks from, which only that seat sees: at least `size` names, all different. */
  readonly candidates: ByName<ReadonlyArray<string>>;
  /** Anything that everyone may see meanwhile, such as the terrain. */
  readonly setting: Setting;
}

/**
 * What a viewer knows of a draft.
 *
 * @category Openings
 */
export interface DraftView<Setting> {
  /** Tells this view from those of later boards. */
  readonly stage: 'draft';
  /** Who is looking. */
  readonly seat: Viewer;
  /** As in the terms. */
  readonly setting: Setting;
  /** How many each seat picks. */
  readonly size: number;
  /** How far each seat is. */
  readonly readiness: ByName<Readiness>;
  /** The viewer's own candidates. */
  readonly candidates: ReadonlyArray<string>;
  /** The viewer's own picks, under its seat. Everyone's, if the game ends here. */
  readonly picks: ByName<ReadonlyArray<string>>;
}

/**
 * The types of a draft.
 *
 * @category Openings
 */
export interface Draft<Config, Setting> {
  /** Your own, from which the terms are made. */
  readonly config: Config;
  /** The terms, and each seat's picks. */
  readonly state: Choosing<DraftTerms<Setting>, ReadonlyArray<string>>;
  /** A seat makes all its picks at once. */
  readonly action: { readonly type: 'pick'; readonly picks: ReadonlyArray<string> };
  /** A seat has picked. It does not say what. */
  readonly event: { readonly type: 'picked'; readonly seat: Seat };
  /** Everyone is told. */
  readonly notice: this['event'];
  /** What a viewer knows. */
  readonly view: DraftView<Setting>;
}

const candidatesOf = (terms: DraftTerms<unknown>, viewer: Viewer): ReadonlyArray<string> =>
  (viewer === null ? null : named(terms.candidates, viewer)) ?? [];

const faultIn = (terms: DraftTerms<unknown>, seat: Seat, picks: ReadonlyArray<string>): Refusal | null => {
  const count = `Pick ${terms.size}, not ${picks.length}.`;
  if (picks.length > terms.size) return refusal('too-many-picks', count, { size: terms.size });
  if (picks.length < terms.size) return refusal('too-few-picks', count, { size: terms.size });

  const unknown = picks.find((pick) => !candidatesOf(terms, seat).includes(pick));
  if (unknown !== undefined)
    return refusal('unknown-pick', `${show(unknown)} is not a candidate.`, { pick: unknown });

  const twice = picks.find((pick, at) => picks.indexOf(pick) < at);
  return twice === undefined
    ? null
    : refusal('duplicate-pick', `${show(twice)} is picked twice.`, { pick: twice });
};

/**
 * A board on which all seats at once pick from their own candidates, in secret. Its result is each seat's picks.
 * A seat with just `size` candidates has them all and is ready at once, so such terms skip the draft.
 *
 * @example
 * ```ts
 * const teams = draft((config: Config) => ({ size: 3, candidates: config.candidates, setting: null }));
 * ```
 * @category Openings
 */
export const draft = <Config, Setting>(
  termsOf: (config: Config) => DraftTerms<Setting>,
): Opening<Draft<Config, Setting>, ByName<ReadonlyArray<string>>> => ({
  ...choosing,
  stage: 'draft',

  setup: (config) => {
    const terms = termsOf(config);
    const hasChoice = (candidates: ReadonlyArray<string>): boolean => candidates.length > terms.size;
    const readiness = bySeat(terms.candidates, (all): Readiness => (hasChoice(all) ? 'choosing' : 'ready'));
    const choices = bySeat(terms.candidates, (all) => (hasChoice(all) ? [] : all));
    return { state: { terms, readiness, choices }, events: [] };
  },

  action: variant('type', { pick: { picks: list(text) } }),

  act: (state, seat, { picks }) => {
    const fault = faultIn(state.terms, seat, picks);
    if (fault !== null) return E.left(fault);
    return E.right({ state: choose(state, seat, picks, 'ready'), events: [{ type: 'picked', seat }] });
  },

  // The next board is given a full side for every seat, so one that has not picked gets its first candidates.
  resign: (state, seat) => {
    const picks = isChoosing(seat, state.readiness)
      ? candidatesOf(state.terms, seat).slice(0, state.terms.size)
      : named(state.choices, seat);
    return { state: choose(state, seat, picks ?? [], 'resigned'), events: [] };
  },

  view: (state, seat) => ({
    stage: 'draft',
    seat,
    setting: state.terms.setting,
    size: state.terms.size,
    readiness: state.readiness,
    candidates: candidatesOf(state.terms, seat),
    picks: knownChoices(state, seat),
  }),

  // There are too many ways to list. These are the runs of neighbours, which offer each candidate equally often.
  legal: ({ seat, readiness, candidates, size }) =>
    isChoosing(seat, readiness)
      ? candidates.map((_, at) => ({
          type: 'pick',
          picks: [...candidates, ...candidates].slice(at, at + size),
        }))
      : [],

  sight: { picked: (event) => event },

  load: (saved, config) => {
    const terms = termsOf(config);
    return loadChoosing(saved, terms, Object.keys(terms.candidates), list(text), (seat, picks, readiness) =>
      readiness === 'choosing' && picks.length === 0 ? null : faultIn(terms, seat, picks),
    );
  },
});
