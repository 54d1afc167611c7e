import { named } from '../..';
import { hero } from '../../classic/kinds/hero';
import { town } from '../../classic/kinds/town';
import type { Position } from '../../grid';
import { type Atlas, cellOf, placeOf } from './atlas';
import type { Notes } from './notes';
import type { Leader, Outlook } from './outlook';
import { EXPOSED, hungerOf, prizesOf } from './prizes';
import { nerveOf, type RiskTolerance } from './risk';
import { type Find, type Quest, search } from './search';
import { waysOf } from './ways';
import { lacksOf, PRESSING } from './wishes';

/** One hero about to set out, and the searches that it can make. */
export interface Sortie {
  readonly outlook: Outlook;
  readonly atlas: Atlas;
  readonly notes: Notes;
  readonly leader: Leader;
  /** The odds that it would like. */
  readonly risk: RiskTolerance;
  /** The best of all that is worth anything. */
  readonly seekPrize: () => Find | null;
  /** The best of what may decide the game: what a goal asks for, a town, or anything of an enemy's. */
  readonly seekDecision: (risk: RiskTolerance) => Find | null;
  /** The best of whatever a quest values, at the usual odds. */
  readonly seek: (quest: Pick<Quest, 'meeting' | 'standing' | 'top'>) => Find | null;
}

// Worths in gold.
/** A cell at the edge of the fog, for each unknown neighbour. */
const GLIMPSE = 150;
/** The most unknown neighbours that a search expects a cell to have. */
const DARKEST = 5;
/** Standing in a town that would fall without the hero. */
const HOME = 30_000;
/** The most that a search expects of anything but a town, a hero or a goal. */
const TREASURE = 12_000;

/** The cells on which a hero should stand, each with its worth: those of the goals, and towns that it can save. */
const postsOf = (
  outlook: Outlook,
  leader: Leader,
  risk: RiskTolerance,
  idleDays: number,
): ReadonlyMap<number, number> => {
  const { chart, wishes, towns, content } = outlook;
  const might = outlook.might(leader);
  const homes = towns.flatMap((post) => {
    const [threat, held] = [outlook.threat(post.at), outlook.menace(post)];
    const saves = threat > held && (might + held) * 1.3 > threat;
    const couldAttack = might > threat * risk.players;
    if (!post.at || !saves || couldAttack || idleDays >= content.settings.daysPerWeek) return [];
    return [{ at: post.at, worth: wishes.wards.has(post.id) ? PRESSING : HOME }];
  });
  const advised =
    leader === outlook.heroes[0] ? outlook.adviser.all.flatMap(({ places }) => places?.(chart) ?? []) : [];
  const posts = [
    ...advised.map((at) => ({ at, worth: HOME })),
    ...homes,
    ...wishes.posts.filter((post) => post.hero === leader.id),
  ];
  return new Map(posts.map(({ at, worth }) => [cellOf(chart.shape, at), worth]));
};

export const sortieOf = (outlook: Outlook, notes: Notes, leader: Leader): Sortie => {
  const { chart, wishes, heroes, isFriend } = outlook;
  const { shape } = chart;
  const atlas = outlook.atlas();
  // The enemy has to be found in the end, however many trifles there are at home. A hero does its share by its strength.
  const share = outlook.might(leader) / Math.max(1, ...heroes.map(outlook.might));
  const glimpse = GLIMPSE * (1 + (hungerOf(outlook) - 1) * Math.sqrt(share));
  const origin = cellOf(shape, leader.at);
  const idleDays = chart.view.day - notes.busy;
  const risk = nerveOf(outlook, leader, idleDays);
  const prize = prizesOf(outlook, leader);
  const posts = postsOf(outlook, leader, risk, idleDays);
  const voids = new Set(notes.voids);
  const senior = heroes.slice(0, heroes.indexOf(leader));
  const claimed = new Set(senior.map(({ id }) => named(notes.routes, id)?.at(-1)));
  const notable = [...wishes.marks.keys()].flatMap((id) => chart.object(id) ?? []);
  const worths = [
    ...[...notable, ...chart.select({ kind: [hero.name, town.name] })].filter(({ at }) => at).map(prize),
    ...lacksOf(wishes).map(([, { worth }]) => worth),
    ...posts.values(),
    DARKEST * glimpse,
  ];
  const top = worths.reduce((most, worth) => Math.max(most, worth), TREASURE);

  const meeting = (at: Position): number => {
    const cell = cellOf(shape, at);
    // What a friendly place has for the hero that stands on it is a chore, and done by now.
    const all = chart.objectsAt(at).filter((object) => cell !== origin || !isFriend(object));
    // What a friend stands on is out of reach, unless it is worth having the friend step aside.
    const friend = all.find((object) => hero.isSeen(object) && isFriend(object));
    const objects = friend ? all.filter((object) => object === friend || prize(object) >= PRESSING) : all;
    const worth = objects.reduce((sum, object) => sum + prize(object), 0);
    const isTaken =
      (cell === origin && notes.revisits.includes(leader.id)) || (claimed.has(cell) && worth < PRESSING);
    return isTaken ? 0 : worth;
  };

  const standing = (cell: number, dark: number): number => {
    const post = posts.get(cell);
    if (post !== undefined || dark === 0) return post ?? 0;

    const isExposed = outlook.threat(placeOf(shape, cell)) > outlook.might(leader);
    return (dark * glimpse) / (isExposed ? EXPOSED : 1);
  };

  const deciding = (at: Position): number => {
    const worth = meeting(at);
    const isRival = chart
      .objectsAt(at)
      .some((other) => !isFriend(other) && (other.owner !== null || town.isSeen(other)));
    return worth >= PRESSING / EXPOSED || isRival ? worth : 0;
  };

  const look = (odds: RiskTolerance, quest: Parameters<Sortie['seek']>[0]): Find | null =>
    search(chart, atlas, leader, { ...quest, voids, way: waysOf(outlook, leader, odds) });

  return {
    outlook,
    atlas,
    notes,
    leader,
    risk,
    seekPrize: () => look(risk, { meeting, standing, top }),
    seekDecision: (odds) => look(odds, { meeting: deciding, standing: (cell) => posts.get(cell) ?? 0, top }),
    seek: (quest) => look(risk, quest),
  };
};
