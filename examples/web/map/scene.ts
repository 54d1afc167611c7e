import { isLeft, type Result } from 'tilemarch';
import type { ClassicObject } from 'tilemarch/classic';
import { areAllies } from 'tilemarch/conditions';
import { type Position, samePosition } from 'tilemarch/grid';
import type { Route, SeenArmy } from 'tilemarch/map';
import { aim, type Camera, confined, following, toDrawing, USUAL_ZOOM } from '../camera';
import type { Session } from '../game/session';
import { nameOf, title, troopsIn } from '../game/words';
import { layoutOf, outlined } from '../layout';
import type { Scene } from '../stage';
import { paintFog } from './fog';
import { paintGround } from './ground';
import { paintRoute } from './route';
import { paintSprites, walkersOf } from './sprites';

const armyIn = (object: ClassicObject | undefined): SeenArmy => {
  if (object?.kind === 'site') return object.props.guards ?? [];
  return object && 'army' in object.props ? (object.props.army as SeenArmy) : [];
};

const describe = ({ chart, view }: Session, at: Position, route: Result<Route> | null): string[] => {
  const object =
    chart.objectsAt(at).at(-1) ?? chart.object(route && !isLeft(route) ? route.right.meets : null);
  if (object === undefined) return [];

  const met = route && !isLeft(route) ? chart.object(route.right.meets) : undefined;
  return [
    nameOf(view.content, object) + (object.owner === null ? '' : ` · ${title(object.owner)}`),
    ...troopsIn(view.content, armyIn(object)),
    ...(met && met !== object ? troopsIn(view.content, armyIn(met)).map((troop) => `Guarded: ${troop}`) : []),
    ...(route && isLeft(route) && route.left.code === 'no-route' ? [route.left.message] : []),
  ];
};

/** A click picks one's own hero, opens what the picked one stands in, or else marches. */
const command = (session: Session, at: Position): void => {
  const { chart, hero, seat } = session;
  const here = chart.objectsAt(at);
  const [top] = here.slice(-1);
  if (top?.kind === 'hero' && top.owner === seat && top.id !== hero?.id) return session.pick(top);

  const town = here.find(({ kind, owner }) => kind === 'town' && owner === seat);
  if (hero === undefined) return session.set({ opened: town?.id ?? null });
  if (top?.id !== hero.id) return session.act({ type: 'move', hero: hero.id, to: at });
  return here.length > 1 ? session.act({ type: 'visit', hero: hero.id }) : session.set({ opened: hero.id });
};

/** The adventure map. */
export const mapScene = (session: Session): Scene => {
  const layout = layoutOf(session.view.shape);
  let { focus } = session;
  let camera: Camera = { ...layout.centre(focus), zoom: USUAL_ZOOM };
  let planned: { hero: unknown; view: unknown; to: Position; route: Result<Route> } | null = null;

  // The pointer moves far more often than it changes cell.
  const routeTo = (to: Position): Result<Route> | null => {
    const { hero, view, chart } = session;
    if (hero === undefined || !session.ready) return null;
    if (planned?.hero !== hero || planned.view !== view || !samePosition(planned.to, to))
      planned = { hero, view, to, route: chart.route(hero.id, to) };
    return planned.route;
  };

  const isHostile = ({ meets }: Route): boolean => {
    const met = session.chart.object(meets);
    return armyIn(met).length > 0 && !areAllies(session.view.players, session.seat, met?.owner ?? null);
  };

  return {
    paint: (pen, size, pointer) => {
      const { chart } = session;
      const walker = walkersOf(session, layout).get(session.hero?.id ?? '');
      if (focus !== session.focus) camera = { ...camera, ...layout.centre((focus = session.focus)) };
      camera = confined(walker ? following(camera, walker, size) : camera, layout, size);
      aim(pen, camera, size);

      const [from, to] = [
        { x: 0, y: 0 },
        { x: size.width, y: size.height },
      ];
      const inSight = layout.cellsIn(toDrawing(camera, size, from), toDrawing(camera, size, to), focus.z);
      const cells = inSight.flatMap((at) => {
        const ground = chart.ground(at);
        return ground ? [{ ...ground, at }] : [];
      });
      paintGround(pen, layout, chart, cells);

      const at = pointer && layout.cellAt(toDrawing(camera, size, pointer), focus.z);
      pen.fillStyle = '#ffffff26';
      if (at && chart.ground(at)) pen.fill(outlined([layout.corners(at)]));
      paintSprites(pen, layout, session, cells);
      paintFog(pen, inSight.filter((cell) => !chart.ground(cell)).map(layout.centre));
      if (at === null) return [];

      const route = routeTo(at);
      if (route && !isLeft(route)) {
        const steps = route.right.steps.filter((step) => step.at.z === focus.z);
        paintRoute(pen, layout, { ...route.right, steps }, session.view.day, isHostile(route.right));
      }
      return describe(session, at, route);
    },
    click: (pointer, size) => command(session, layout.cellAt(toDrawing(camera, size, pointer), focus.z)),
    pan: ({ x, y }) => {
      camera = { ...camera, x: camera.x - x / camera.zoom, y: camera.y - y / camera.zoom };
    },
    zoom: (factor) => {
      camera = { ...camera, zoom: Math.min(1.6, Math.max(0.45, camera.zoom * factor)) };
    },
  };
};
