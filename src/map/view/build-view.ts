import { memo } from '../../base/memo';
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
import { buildView, keeping, updateView, type ViewContext } from './update-view';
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

const battleFor = ({ rules, state, viewer }: ViewContext, old: Fighting['fighters'] = null): Fighting => {
  const { pending } = state;
  if (pending?.type !== 'battle' || viewer === null) return AT_PEACE;
  if (!seatsOf(configOf(pending.battle)).includes(viewer)) return AT_PEACE;

  const [attacker, defender] = [pending.march.continuation.visitor, pending.defender];
  return {
    battle: rules.battles.view(pending.battle, viewer),
    fighters: keeping(old, withKnownIds(state, viewer, { attacker, defender })),
  };
};

const textsOf = memo(({ options }: Question) => options.map(({ text }) => text));

interface Looked extends ViewContext {
  readonly view: AdventureView;
}

const look = (context: ViewContext, last: Looked | undefined): AdventureView => {
  const { rules, state, viewer } = context;
  const { setting, pending } = state;
  const { cells, objects, fallen } = last ? updateView(context, last.state, last.view) : buildView(context);
  const { battle, fighters } =
    last?.state.pending === pending ? last.view : battleFor(context, last?.view.fighters);
  const acting = viewer !== null && toAct(rules, state).includes(viewer);
  const isAsked = acting && (pending !== null || state.prompts.length > 0);
  const question = keeping(
    last?.view.question,
    isAsked ? withKnownIds(state, viewer, questionIn(worldOf(rules, state))) : undefined,
  );
  const holes =
    last?.state.explored === state.explored
      ? last.view.holes
      : keeping(last?.view.holes, knownHoles(state, viewer));
  const components =
    last?.state.components === state.components
      ? last.view.components
      : keeping(
          last?.view.components,
          withKnownIds(
            state,
            viewer,
            shownComponents(rules.gameComponents, state.components, onlookerOf(rules, state, viewer, false)),
          ),
        );
  return {
    seat: viewer,
    name: setting.name,
    description: setting.description,
    fog: setting.fog,
    content: state.content,
    players: state.players,
    day: state.day,
    turn: currentSeat(state),
    acting,
    shape: last?.view.shape ?? G.shape(state.tiles),
    cells,
    objects,
    fallen,
    victory: last?.view.victory ?? goalsFor(context, setting.victory),
    loss: last?.view.loss ?? goalsFor(context, setting.loss),
    streaks:
      last?.state.streaks === state.streaks && setting.asked.length === 0
        ? last.view.streaks
        : streaksFor(context, objects, last?.view.streaks),
    battle,
    fighters,
    choice: question ? textsOf(question) : null,
    ...(question && { question }),
    ...(components && { components }),
    ...(holes && { holes }),
  };
};

/** The last view that each viewer was given of a game. A game is known by its setting, which never changes. */
const lastLooks = memo<Setting, Map<Viewer, Looked>>(() => new Map());

const isSame = (a: object, b: object): boolean => {
  const others: unknown[] = Object.values(b);
  const own: unknown[] = Object.values(a);
  return own.length === others.length && own.every((value, at) => value === others[at]);
};

/**
 * A viewer's view. It is made from the last one by redoing what differs between the two states, which gives the
 * same JSON as making it afresh.
 */
export const viewOf = (rules: Rulebook, state: AdventureState, viewer: Viewer): AdventureView => {
  const looks = lastLooks(state.setting);
  const found = looks.get(viewer);
  const last = found?.rules === rules ? found : undefined;
  if (last?.state === state) return last.view;

  const fresh = look({ rules, state, viewer }, last);
  const view = last && isSame(last.view, fresh) ? last.view : fresh;
  looks.set(viewer, { rules, state, viewer, view });
  return view;
};
