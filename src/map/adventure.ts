import { either as E } from 'fp-ts';
import { none, some } from '../base/option';
import { clone } from '../base/copy';
import { rolling, seedDice } from '../base/dice';
import type { Checked, Refusal } from '../base/problem';
import type { Board, Transition } from '../table/board';
import { withCopying } from '../table/copied-views';
import type { Ruleset } from '../table/ruleset';
import { settleBattleHook } from './define/hooks';
import type { Kind, SeenOf } from './define/kind';
import type { ActionOf, Order } from './define/order';
import type { AdventureConfig, AdventureGame } from './game';
import { type Rulebook, rulebookOf } from './rulebook';
import type { AdventureRules } from './rules';
import { loadConfig, playable, prepare } from './scenario/configure';
import { rosterOf } from './scenario/players';
import { setUp } from './scenario/setup';
import { act, resign } from './turn/act';
import { actionCodec } from './turn/action-codec';
import { dailyUpkeep } from './turn/calendar';
import { legal } from './turn/legal';
import { refusalOf } from './turn/orders';
import { isUndoable } from './turn/undo';
import { chartOf } from './view/build-query';
import { toAct, viewOf, viewSeries } from './view/build-view';
import { eventVisibility } from './view/events';
import type { Seen } from './view/object';
import type { MapQuery } from './view/query';
import type { AdventureView } from './view/view';
import type { AdventureEvent } from './world/event';
import type { MapContent } from './world/ground';
import { load } from './world/load';
import { save } from './world/save';
import { eventsSince, stateOf, type World, worldOf } from './world/world';

/**
 * A ruleset that is played on an adventure map.
 *
 * @category Rulesets
 */
export interface Adventure<
  C extends MapContent = MapContent,
  S extends Seen = Seen,
  OrderAction extends { readonly type: string } = { readonly type: string },
  PackEvent extends { readonly type: string } = never,
  Packs = unknown,
> extends Ruleset<AdventureGame<C, S, OrderAction, PackEvent>> {
  /** The rules that it was made from. */
  readonly rules: AdventureRules;
  /** Never there: it only carries the types of its packs, for {@link ScenarioOf}. */
  readonly packTypes?: Packs;
  /** Answers questions about a view: routes, guards, the quest log. It works on a client as well. */
  readonly chart: (view: AdventureView) => MapQuery<S>;
  /**
   * Why the seat of a view could not give an order if it were free to act on the map, or `null` if it could. It is
   * the refusal that `act` would give, so a front end can grey a button out and say why.
   */
  refusal(view: AdventureView, order: OrderAction): Refusal | null;
  /** Checks a scenario with no table, and draws what it leaves open from a fixed seed. It need have no players. */
  readonly check: (scenario: unknown) => Checked<AdventureConfig>;
}

const transitionOf = (world: World): Transition<AdventureGame> => ({
  state: stateOf(world),
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- `compose` adds the events of packs to the type.
  events: eventsSince(world, null) as AdventureEvent[],
});

const boardOf = (rules: Rulebook): Board<AdventureGame> => ({
  setup: (config, dice) => transitionOf(setUp(rules, config, dice)),
  toAct: (state) => toAct(rules, state),
  action: actionCodec(rules),
  act: (state, seat, action) => {
    const result = act(worldOf(rules, state), seat, action);
    return result._tag === 'Left' ? result : E.right(transitionOf(result.right));
  },
  resign: (state, seat) => transitionOf(resign(worldOf(rules, state), seat)),
  view: withCopying<AdventureGame>(
    (state, viewer) => viewOf(rules, state, viewer),
    (copy) => viewSeries(rules, copy),
  ),
  legal: (view) => legal(rules, view),
  sight: eventVisibility(rules),
  outcome: ({ outcome }) => (outcome ? some(outcome) : none),
  undoable: (before, after, seat) => isUndoable(rules, before, after, seat),
  save: (state) => save(rules, state),
  load: (saved, config, dice = []) => load(rules, saved, config, dice),
});

/**
 * Makes a ruleset from kinds, content and formulas. The types of its views and actions follow from the kinds and
 * orders. To build on the classic game, or on anyone else's rules, {@link compose} packs instead.
 *
 * @category Rulesets
 */
export const adventure = <C extends MapContent, K extends Kind, O extends Order = never>(
  rules: AdventureRules<C, K, O>,
): Adventure<C, SeenOf<K>, ActionOf<O> & { readonly type: string }> => {
  const book = rulebookOf({
    ...rules,
    triggers: [dailyUpkeep, ...(rules.triggers ?? [])],
    hooks: [settleBattleHook.handle(rules.war.settle), ...(rules.hooks ?? [])],
  });
  const ruleset: Adventure = {
    name: rules.name,
    version: rules.version,
    rules,
    configure: (scenario, preparation) => playable(prepare(book, scenario, preparation)),
    loadConfig: (saved) => loadConfig(book, saved),
    seats: (config) => rosterOf(config).map(({ name }) => name),
    board: boardOf(book),
    chart: (view) => chartOf(book, view),
    refusal: (view, order) => refusalOf(book, view, order),
    check: (scenario) =>
      clone(rolling(seedDice(0, 'check'), (roll) => prepare(book, scenario, { fog: false, roll }))[0]),
  };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Content, objects and actions were all read by these rules' own codecs.
  return ruleset as unknown as Adventure<C, SeenOf<K>, ActionOf<O> & { readonly type: string }>;
};
