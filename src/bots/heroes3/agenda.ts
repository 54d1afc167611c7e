import type { Dice } from '../..';
import { isRecord } from '../../base/json';
import type { MapQuery } from '../../map';
import { moversOf } from '../planner/amounts';
import { plan } from '../planner/plan';
import { sampleState } from '../planner/sample';
import { holdingsOf, type Script, situationOf } from '../planner/script';
import { type Action, type Planning, simulatorOf } from '../planner/simulator';

/** What the bot remembers of its planning. */
export interface Agenda {
  readonly script: Script | null;
  /** The nodes that it has used. */
  readonly spent: number;
  /** What it had when it last found no win, and whether it was idle then. */
  readonly searched: { readonly holdings: number; readonly day: number; readonly idle: boolean } | null;
  /** How many plans have promised a win and not brought it. */
  readonly letdowns: number;
  /** It makes no plan before this day. */
  readonly resumes: number;
}

/** The nodes that the bot has at the start, and gains each day. One search may use half of what is left. */
const ALLOWANCE = { normal: { first: 500, daily: 10 }, hard: { first: 3000, daily: 40 } };
/** After so many days it gains that many times fewer, since a game that lasts is seldom one that a search can end. */
const EARLY = 28;
const LATE_THRIFT = 4;
/** The fewest nodes that are worth a search, and the most that one gets. */
const SEARCH = { least: 100, most: 800 };
/** Sampling this many objects costs about as much as an action. */
const OBJECTS_PER_NODE = 10;
/** A hidden event may cut a winning move short. After more letdowns than this, it plays without plans for some days. */
const MOST_LETDOWNS = 2;
const PAUSE = 3;

const isAgenda = (value: unknown): value is Agenda =>
  isRecord(value) && 'script' in value && 'spent' in value;

export const agendaIn = (notes: unknown): Agenda =>
  isRecord(notes) && isAgenda(notes.agenda)
    ? notes.agenda
    : { script: null, spent: 0, searched: null, letdowns: 0, resumes: 0 };

/** An action if there is one to take, and the agenda after it. */
export interface Planned {
  readonly action?: Action;
  readonly agenda: Agenda;
}

/** The plan's next action, if all is as it expects. */
export const follow = (chart: MapQuery, agenda: Agenda): Planned => {
  const { script } = agenda;
  const [cue, ...cues] = script?.cues ?? [];
  return script && cue?.expects === situationOf(chart) && cue.step !== script.review
    ? { action: cue.action, agenda: { ...agenda, script: { ...script, cues } } }
    : { agenda };
};

/** Makes a plan, if there is reason to and nodes are left. An `idle` bot takes even one that does not win. */
export const replan = (
  planning: Planning,
  strength: keyof typeof ALLOWANCE,
  chart: MapQuery,
  dice: Dice,
  before: Agenda,
  idle: boolean,
): Planned => {
  const { day, objects, content } = chart.view;
  const { script: old, searched, spent } = before;
  const letdowns =
    before.letdowns + Number(old?.wins === true && old.cues.length === 0 && old.steps.length < 2);
  const agenda = { ...before, script: null, letdowns };
  if (letdowns > MOST_LETDOWNS) return { agenda: { ...agenda, letdowns: 0, resumes: day + PAUSE } };

  const hint = old?.wins ? old.steps.slice(old.cues[0]?.step ?? -1) : [];
  const holdings = holdingsOf(chart);
  const isStale =
    searched?.holdings === holdings &&
    day < searched.day + content.settings.daysPerWeek &&
    (searched.idle || !idle);
  const { first, daily } = ALLOWANCE[strength];
  const share = Math.min(
    SEARCH.most,
    (first + daily * Math.min(day, EARLY + (day - EARLY) / LATE_THRIFT) - spent) / 2,
  );
  const nodes = share < SEARCH.least || (isStale && !old?.wins) ? 0 : share;
  if (day < before.resumes || (nodes === 0 && hint.length === 0)) return { agenda };

  const simulator = simulatorOf(planning);
  simulator.charge(Math.ceil(objects.length / OBJECTS_PER_NODE));
  const root = sampleState(chart, dice, { advice: planning.adviser.all, cautious: true });
  const [lead] = moversOf(chart);
  const unknown = objects.filter((host) => lead && planning.adviser.visit(chart, lead, host)?.blind);
  const found = plan(simulator, root, nodes, hint, new Set(unknown.map(({ id }) => id)));
  const after = {
    ...agenda,
    spent: spent + simulator.spent(),
    searched: found?.wins ? null : { holdings, day, idle },
  };
  // A sample's rivals stand still, so a plan that does not win is no better than the bot's own errand if any can move.
  const isAlone = !chart.view.fog && chart.select({ kind: 'hero', owner: 'enemy' }).length === 0;
  const [cue, ...cues] = found && (found.wins || idle || (found.explores && isAlone)) ? found.cues : [];
  return found && cue
    ? { action: cue.action, agenda: { ...after, script: { ...found, cues } } }
    : { agenda: after };
};
