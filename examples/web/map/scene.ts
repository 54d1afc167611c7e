import { isLeft, type Result } from 'tilemarch';
import type { ClassicObject, ClassicView } from 'tilemarch/classic';
import { areAllies } from 'tilemarch/conditions';
import { type Position, samePosition } from 'tilemarch/grid';
import type { Route, SeenArmy } from 'tilemarch/map';
import type { Pen } from '../art/shapes';
import { aim, type Camera, confined, following, toDrawing, USUAL_ZOOM } from '../camera';
import type { Session } from '../game/session';
import { nameOf, title, troopsIn } from '../game/words';
import { createLayer } from '../layer';
import { type Layout, layoutOf } from '../layout';
import type { Scene } from '../stage';
import { paintFog } from './fog';
import { paintGround } from './ground';
import { paintRoute } from './route';
import { paintSprites, walkersOf } from './sprites';

const armyIn = (object: ClassicObject | undefined): SeenArmy => {
  if (object?.kind === 'site') return object.props.guards ?? [];
  return object && object.kind !== 'boat' && 'army' in object.props ? object.props.army : [];
};

/** What is on a cell, and whoever guards the way onto it. */
const describe = ({ chart, view }: Session, at: Position, route: Result<Route> | null): string[] => {
  const object = chart.objectsAt(at).at(-1);
  const met = route && !isLeft(route) ? chart.object(route.right.meets) : undefined;
  const guards =
    met === object ? [] : troopsIn(view.content, armyIn(met)).map((troop) => `Guarded by ${troop}`);
  if (object === undefined) return guards;

  return [
    nameOf(view.content, object) + (object.owner === null ? '' : ` · ${title(object.owner)}`),
    ...troopsIn(view.content, armyIn(object)),
    ...guards,
    ...(route && isLeft(route) && route.left.code === 'no-route' ? [route.left.message] : []),
  ];
};

/** A click picks one's own hero, opens what the picked one stands in, or else marches. */
const command = (session: Session, at: Position): void => {
  const { chart, hero, seat } = session;
  const here = chart.objectsAt(at);
  const top = here.at(-1);
  if (top?.kind === 'hero' && top.owner === seat && top.id !== hero?.id) return session.pick(top);

  const town = here.find(({ kind, owner }) => kind === 'town' && owner === seat);
  if (hero === undefined) return session.set({ opened: town?.id ?? null });
  if (top?.id !== hero.id) return session.act({ type: 'move', hero: hero.id, to: at });
  return here.length > 1 ? session.act({ type: 'visit', hero: hero.id }) : session.set({ opened: hero.id });
};

const [flat, whole] = [createLayer(), createLayer()];

/** Pointing redraws none of this, and a march all but the ground. */
const paintLand = (pen: Pen, layout: Layout, session: Session, inSight: ReadonlyArray<Position>): void => {
  const { chart, view, focus, hero, cues } = session;
  whole(pen, [view, focus.z, hero, cues.length, cues.at(-1)?.progress], (pen) => {
    const cells = inSight.flatMap((at) => {
      const ground = chart.ground(at);
      return ground ? [{ ...ground, at }] : [];
    });
    flat(pen, [view.cells[focus.z]], (pen) => paintGround(pen, layout, chart, cells));
    paintSprites(pen, layout, session, cells);
    paintFog(pen, inSight.filter((at) => !chart.ground(at)).map(layout.centre));
  });
};

/** The adventure map. */
export const mapScene = (session: Session): Scene => {
  const layout = layoutOf(session.view.shape);
  let { focus } = session;
  let camera: Camera = { ...layout.centre(focus), zoom: USUAL_ZOOM };
  let planned: { hero: string; view: ClassicView; to: Position; route: Result<Route> } | null = null;

  // The pointer moves far more often than it changes cell.
  const routeTo = (to: Position): Result<Route> | null => {
    const { hero, view, chart } = session;
    if (hero === undefined || !session.ready) return null;
    if (planned?.hero !== hero.id || planned.view !== view || !samePosition(planned.to, to))
      planned = { hero: hero.id, view, to, route: chart.route(hero.id, to) };
    return planned.route;
  };

  const isHostile = ({ meets }: Route): boolean => {
    const met = session.chart.object(meets);
    return armyIn(met).length > 0 && !areAllies(session.view.players, session.seat, met?.owner ?? null);
  };

  return {
    paint: (pen, size, pointer) => {
      const walker = walkersOf(session, layout).get(session.hero?.id ?? '');
      if (focus !== session.focus) camera = { ...camera, ...layout.centre((focus = session.focus)) };
      camera = confined(walker ? following(camera, walker, size) : camera, layout, size);
      aim(pen, camera, size);

      const corner = (x: number, y: number) => toDrawing(camera, size, { x, y });
      const inSight = layout.cellsIn(corner(0, 0), corner(size.width, size.height), focus.z);
      paintLand(pen, layout, session, inSight);

      const at = pointer && layout.cellAt(toDrawing(camera, size, pointer), focus.z);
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
