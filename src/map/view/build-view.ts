import type { Copy } from '../../base/copy';
import { filed, memo } from '../../base/memo';
import { configOf } from '../../battle';
import { seatsOf } from '../../battle/config';
import { appliesTo, type Condition, type Goal, type Selector, type Streaks } from '../../conditions';
import { partsOf } from '../../conditions/condition';
import { streakKey } from '../../conditions/gauge';
import { heldIn } from '../../conditions/watch';
import * as G from '../../grid';
import type { Seat, Viewer } from '../../table/board';
import type { Rulebook } from '../rulebook';
import { questionIn } from '../turn/prompts';
import { type AdventureState, currentSeat, type Setting, worldOf } from '../world/world';
import { knownId, withKnownIds } from './aliases';
import { knownHoles } from './fog';
import { onlookerOf, shownComponents } from './show';
import { findById } from './sorted';
import { buildView, keeping, type MapPart, updateView, type ViewContext } from './update-view';
import type { AdventureView, Question } from './view';

/** The seats that may act: a side of the battle, or else whoever is prompted, or else whoever has the turn. */
export const toAct = (rules: Rulebook, state: AdventureState): ReadonlyArray<Seat> => {
  if (state.outcome !== null) return [];
  if (state.pending?.type === 'battle') return rules.battles.toAct(state.pending.battle);

  const seat = state.prompts[0]?.seat ?? currentSeat(state);
  return seat === null ? [] : [seat];
};

const isOwn = (selector: Selector, isCount: boolean): boolean =>
  selector.owner === 'self' || (isCount && selector.owner === 'team');

/** Whether a player knows the answer to a condition, whatever is hidden from it. */
const isOwnBusiness = (condition: Condition): boolean => {
  switch (condition.type) {
    case 'count':
    case 'sum':
    case 'every':
      return isOwn(condition.of, condition.type !== 'sum');
    case 'erased':
      return condition.by === 'self' || condition.by === 'team';
    case 'custom':
      return false;
    default:
      return partsOf(condition).every(isOwnBusiness);
  }
};

/** A streak's key spells out its condition, so a viewer gets only those of its own goals and of what it sees. */
const streaksFor = (
  context: ViewContext,
  objects: AdventureView['objects'],
  old: Streaks | undefined,
): Streaks => {
  const { state, viewer } = context;
  const { victory, loss, asked } = state.setting;
  const inSight = asked
    .filter(({ by }) => findById(objects, knownId(state, viewer, by)))
    .map(({ held }) => held);
  const known = [...goalsFor(context, [...victory, ...loss]), ...inSight]
    .flatMap(heldIn)
    .filter(isOwnBusiness);
  const keys = new Set(viewer === null ? [] : known.map((held) => streakKey(held, viewer)));
  const streaks = Object.fromEntries(
    [...keys].flatMap((key) => (key in state.streaks ? [[key, state.streaks[key] ?? 0]] : [])),
  );
  return keeping(old, streaks);
};

const goalsFor = ({ state, viewer }: ViewContext, goals: ReadonlyArray<Goal>): ReadonlyArray<Condition> => {
  const player = state.players.find(({ name }) => name === viewer);
  return goals.filter((goal) => (player ? appliesTo(goal.for, player) : !goal.for)).map(({ when }) => when);
};

type Fighting = Pick<AdventureView, 'battle' | 'fighters'>;

const AT_PEACE: Fighting = { battle: null, fighters: null };

const battleFor = (
  { rules, state, viewer, copy }: ViewContext,
  old: Fighting['fighters'] = null,
): Fighting => {
  const { pending } = state;
  if (pending?.type !== 'battle' || viewer === null) return AT_PEACE;
  if (!seatsOf(configOf(pending.battle)).includes(viewer)) return AT_PEACE;

  const [attacker, defender] = [pending.march.continuation.visitor, pending.defender];
  return {
    battle: copy(rules.battles.view(pending.battle, viewer)),
    fighters: keeping(old, withKnownIds(state, viewer, { attacker, defender })),
  };
};

const textsOf = memo(({ options }: Question) => options.map(({ text }) => text));

interface Looked {
  readonly state: AdventureState;
  readonly viewer: Viewer;
  readonly map: MapPart;
  readonly view: AdventureView;
}

const look = (context: ViewContext, map: MapPart, last: Looked | undefined): AdventureView => {
  const { rules, state, viewer, copy } = context;
  const { setting, pending } = state;
  const shown = <A>(old: A, value: A): A => keeping(old, copy(withKnownIds(state, viewer, value)));
  const { battle, fighters } =
    last?.state.pending === pending ? last.view : battleFor(context, last?.view.fighters);
  const acting = viewer !== null && toAct(rules, state).includes(viewer);
  const isAsked = acting && (pending !== null || state.prompts.length > 0);
  const question = isAsked ? shown(last?.view.question, questionIn(worldOf(rules, state))) : undefined;
  const holes =
    last?.state.explored === state.explored
      ? last.view.holes
      : keeping(last?.view.holes, copy(knownHoles(state, viewer)));
  const components =
    last?.state.components === state.components
      ? last.view.components
      : shown(
          last?.view.components,
          shownComponents(rules.gameComponents, state.components, onlookerOf(rules, state, viewer, false)),
        );
  return {
    seat: viewer,
    name: setting.name,
    description: setting.description,
    fog: setting.fog,
    content: copy(state.content),
    players: copy(state.players),
    day: state.day,
    turn: currentSeat(state),
    acting,
    shape: last?.view.shape ?? copy(G.shape(state.tiles)),
    cells: map.cells,
    objects: map.objects.items,
    fallen: map.fallen.items,
    victory: last?.view.victory ?? copy(goalsFor(context, setting.victory)),
    loss: last?.view.loss ?? copy(goalsFor(context, setting.loss)),
    streaks:
      last?.state.streaks === state.streaks && setting.asked.length === 0
        ? last.view.streaks
        : streaksFor(context, map.objects.sorted, last?.view.streaks),
    battle,
    fighters,
    choice: question ? textsOf(question) : null,
    ...(question && { question }),
    ...(components && { components }),
    ...(holes && { holes }),
  };
};

const isSame = (a: object, b: object): boolean => {
  const others: unknown[] = Object.values(b);
  const own: unknown[] = Object.values(a);
  return own.length === others.length && own.every((value, at) => value === others[at]);
};

type ViewSeries = (state: AdventureState, viewer: Viewer) => AdventureView;

/**
 * Makes a function that gives one view after another. Each is made from the last by redoing what differs between the
 * two states, which gives the same JSON as making it afresh.
 */
export const viewSeries = (rules: Rulebook, copy: Copy): ViewSeries => {
  let latest: Looked | undefined;
  return (state, viewer) => {
    // A game is known by its setting, which never changes.
    const last = latest?.viewer === viewer && latest.state.setting === state.setting ? latest : undefined;
    if (last?.state === state) return last.view;

    // An update uses the last one up, even if a pack throws halfway through it.
    latest = undefined;
    const context = { rules, state, viewer, copy };
    const map = last ? updateView(context, last.state, last.map) : buildView(context);
    const fresh = look(context, map, last);
    latest = { state, viewer, map, view: last && isSame(last.view, fresh) ? last.view : fresh };
    return latest.view;
  };
};

const seriesIn = memo<Rulebook, (setting: Setting) => Map<Viewer, ViewSeries>>(() => memo(() => new Map()));

/** A viewer's view as the rules read it, which shares parts with the state. */
export const viewOf = (rules: Rulebook, state: AdventureState, viewer: Viewer): AdventureView =>
  filed(seriesIn(rules)(state.setting), viewer, () => viewSeries(rules, (value) => value))(state, viewer);
