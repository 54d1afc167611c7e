import { isLeft, type Result } from 'tilemarch';
import { type Position, samePosition } from 'tilemarch/grid';
import type { Route } from 'tilemarch/map';
import { isPosition, targetsOf } from '../game/aim';
import type { Session } from '../game/session';
import { toast } from '../panels/dom';
import type { Intent } from '../stage';
import { t } from '../text/language';
import { armyIn } from '../game/things';

/** The picked hero's way to a cell. A chart keeps its search, so asking again is cheap. */
export const routeTo = ({ hero, chart, ready, aim }: Session, to: Position): Result<Route> | null =>
  hero?.at && ready && !aim && !samePosition(hero.at, to) ? chart.route(hero.id, to) : null;

/** The rest of the march that the picked hero began on an earlier day. */
export const onwardRoute = (session: Session): Route | null => {
  const goal = session.goals.get(session.hero?.id ?? '');
  const route = goal && routeTo(session, goal);
  return route && !isLeft(route) ? route.right : null;
};

/** What is on a cell and what it does, and whoever guards the way onto it. */
export const describe = (session: Session, at: Position): string[] => {
  const { chart, words, hero, seat } = session;
  const [object, route] = [chart.objectsAt(at).at(-1), routeTo(session, at)];
  const met = route && !isLeft(route) ? chart.object(route.right.meets) : undefined;
  const guards = met === object ? [] : armyIn(met).map((troop) => t.guardedBy(words.troop(troop)));
  if (object === undefined) return guards;

  const isOwnHero = object.kind === 'hero' && object.owner === seat && object !== hero;
  return [
    words.side(object),
    ...words.aboutObject(object),
    ...armyIn(object).map(words.troop),
    ...guards,
    ...(route && isLeft(route) && route.left.code === 'no-route' ? [words.say(route.left)] : []),
    ...(isOwnHero && hero ? [t.pickOrTrade] : []),
  ];
};

/** A click aims, picks one's own hero, opens what the picked one stands in, or else marches. */
export const intentOn = (session: Session, at: Position): Intent | null => {
  const { chart, view, hero, seat, aim, words } = session;
  const target = JSON.stringify(at);
  if (aim) {
    const picked = targetsOf(view, aim).find(({ value }) => isPosition(value) && samePosition(value, at));
    return picked ? { target, run: () => session.takeAim(picked.rest) } : null;
  }

  const here = chart.objectsAt(at);
  const top = here.at(-1);
  const town = here.find(({ kind, owner }) => kind === 'town' && owner === seat);
  const open = (id: string): Intent => ({ run: () => session.set({ opened: { id } }) });
  if (top?.kind === 'hero' && top.owner === seat && top.id !== hero?.id)
    return { run: () => session.pick(top) };
  if (hero && top?.id === hero.id)
    return !town && here.some(({ kind }) => kind !== 'hero' && kind !== 'boat')
      ? { target, run: () => session.act({ type: 'visit', hero: hero.id }) }
      : open((town ?? hero).id);

  const route = routeTo(session, at);
  if (hero && route && !isLeft(route)) return { target, run: () => session.march(hero, route.right) };
  if (town) return open(town.id);
  // What cannot be reached is only described.
  return route && isLeft(route) && !top ? { run: () => toast(words.say(route.left)) } : null;
};
