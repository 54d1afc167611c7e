import { named } from '../..';
import type { Position } from '../../grid';
import { site } from '../../map';
import { town } from '../kinds/town';
import { type Atlas, cellOf, placeOf } from './atlas';
import { mightOf } from './force';
import type { Notes } from './notes';
import type { Leader, Outlook } from './outlook';
import { prizesOf } from './prizes';
import { type Find, OVERHEAD, type Quest, search } from './search';
import { admits, defenceOf, type Nerve, waysOf } from './ways';
import { PRESSING, VITAL } from './wishes';

/** Where a hero is to go, and whether that is worth doing or only better than nothing. */
export interface Errand extends Find {
  readonly isIdle: boolean;
}

/** The worth of a cell at the edge of the fog, for each unknown neighbour. */
const GLIMPSE = 150;
/** Nothing that is not wished for is sought further than this many points past the best find's own worth. */
const HORIZON = 30_000;
const HOME = 30_000;
const RECKLESS: Nerve = { neutrals: 0, players: 0, hopes: false };

/** The odds that a hero asks for. They shorten as the game drags on, and lengthen for one that must not be lost. */
const nerveOf = ({ chart, wishes }: Outlook, leader: Leader, notes: Notes): Nerve => {
  const { day } = chart.view;
  const care = wishes.wards.has(leader.id) ? 1.25 : 1;
  const patience = Math.max(0.6, 1 - (day - notes.busy) / 40);
  return {
    neutrals: 1.7 * care * patience,
    players: Math.max(0.5, 1.4 - Math.max(0, day - 40) / 120) * care * patience,
    hopes: false,
  };
};

/** Chooses what one hero does next: the best prize that it can win, or failing that whatever may turn one up. */
export const errandOf = (
  outlook: Outlook,
  atlas: Atlas,
  notes: Notes,
  leader: Leader,
  start: Position,
): Errand | null => {
  const { chart, wishes, heroes, towns } = outlook;
  const { shape } = chart;
  const isLead = leader === heroes[0];
  const might = mightOf(chart, leader);
  const prize = prizesOf(outlook, leader);
  const careful = nerveOf(outlook, leader, notes);
  const voids = new Set(notes.voids);
  const others = heroes.filter((other) => other !== leader).map(({ id }) => named(notes.routes, id) ?? []);
  const claimed = new Set(isLead ? [] : others.map((route) => route.at(-1)));
  const mayRevisit = notes.revisits.filter((id) => id === leader.id).length === 0;
  const origin = cellOf(shape, start);

  const posts = new Map(
    wishes.posts.filter(({ hero }) => hero === leader.id).map(({ at, worth }) => [cellOf(shape, at), worth]),
  );
  for (const post of towns) {
    const [threat, held] = [outlook.threat(post.at), outlook.menace(post)];
    const isNeeded = threat > held && (might + held) * 1.3 > threat && threat * careful.players > might;
    if (post.at && isNeeded && chart.view.day - notes.busy < 7)
      posts.set(cellOf(shape, post.at), wishes.wards.has(post.id) ? PRESSING : HOME);
  }

  const top = Math.max(
    HORIZON,
    ...wishes.marks.values(),
    ...posts.values(),
    ...[...wishes.needs.values()].map(({ worth, lack }) => (lack > 0 ? worth : 0)),
  );
  const look = (nerve: Nerve, quest: Partial<Quest>): Find | null =>
    search(chart, atlas, leader, start, {
      way: waysOf(outlook, leader, nerve),
      meeting: () => 0,
      standing: () => 0,
      voids,
      goesOn: (cost, score) => top / (cost + OVERHEAD) > score,
      ...quest,
    });

  const meeting = (at: Position): number => {
    const cell = cellOf(shape, at);
    const objects = chart.objectsAt(at);
    if (cell === origin && !mayRevisit) return 0;

    const worth = objects.reduce(
      (sum, object) => sum + (cell === origin && outlook.isFriend(object) ? 0 : prize(object)),
      0,
    );
    return claimed.has(cell) && worth < PRESSING ? 0 : worth;
  };
  const standing = (cell: number, dark: number): number => {
    const post = posts.get(cell);
    if (post !== undefined || dark === 0 || cell === origin) return post ?? 0;
    return (dark * GLIMPSE) / (outlook.threat(placeOf(shape, cell)) > might ? 8 : 1);
  };
  const decisive = (at: Position): number => {
    const worth = meeting(at);
    const isRival = chart.objectsAt(at).some((object) => object.owner !== null && !outlook.isFriend(object));
    return worth >= PRESSING ||
      isRival ||
      chart.objectsAt(at).some((object) => town.isSeen(object) && !outlook.isFriend(object))
      ? worth
      : 0;
  };

  const best = look(careful, { meeting, standing });
  const isLate = wishes.daysLeft < chart.content.settings.daysPerWeek;
  if (best && (!isLate || best.worth >= VITAL / 100)) return { ...best, isIdle: false };

  // With time running out, a fair chance at what decides the game beats a sure trifle.
  const fair = isLate ? look({ ...RECKLESS, neutrals: 1, players: 1 }, { meeting: decisive }) : null;
  if (fair) return { ...fair, isIdle: false };

  const gamble = isLead ? look(RECKLESS, { meeting: decisive }) : null;
  const reachLeft = (leader.movement ?? 0) + wishes.daysLeft * chart.allowance(leader, start);
  const walkOf = (find: Find): number => find.route.length * 150;
  if (gamble && isLate && walkOf(gamble) + chart.allowance(leader, start) > reachLeft)
    return { ...gamble, isIdle: true };
  if (best) return { ...best, isIdle: false };

  // Events are hidden, so walk up to whatever bars the way to a win: the way there may change things.
  const trodden = new Set(notes.trodden);
  const dream = isLead ? look({ ...RECKLESS, hopes: true }, { meeting: decisive }) : null;
  if (dream) {
    const isBarred = (cell: number): boolean => {
      const at = placeOf(shape, cell);
      const guard = chart.guard(leader, at);
      const objects = chart.objectsAt(at);
      return (
        objects.some(
          (object) =>
            site.isSeen(object) && object.props.entry !== 'onto' && !admits(outlook, leader, object.props),
        ) || defenceOf(outlook, leader, guard ? [...objects, guard] : objects) * careful.neutrals > might
      );
    };
    const barrier = dream.route.findIndex(isBarred);
    const route = barrier < 0 ? dream.route : dream.route.slice(0, barrier);
    if (route.some((cell) => !trodden.has(cell)))
      return { ...dream, route, walk: Math.min(dream.walk, route.length), isIdle: true };
  }

  const inTheWay = new Set(isLead ? [] : others[0]);
  const stroll = look(careful, {
    standing: (cell) => {
      if (inTheWay.has(cell)) return 0;
      if (!trodden.has(cell) && cell !== origin) return 2;
      return inTheWay.has(origin) && !atlas.busy[cell] ? 1 : 0;
    },
    goesOn: (cost, score) => 2 / (cost + OVERHEAD) > score,
  });
  if (stroll) return { ...stroll, isIdle: true };

  const isStuck = towns.length === 0 ? isLate && wishes.daysLeft < 2 : chart.view.day - notes.busy > 28;
  return gamble && isStuck ? { ...gamble, isIdle: true } : null;
};
