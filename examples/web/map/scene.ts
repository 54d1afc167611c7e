import { isLeft, memo } from 'tilemarch';
import { areAllies } from 'tilemarch/conditions';
import { type Position, toKey } from 'tilemarch/grid';
import type { Route } from 'tilemarch/map';
import { mark } from '../art/marks';
import { CREAM, GOLD } from '../art/palette';
import { draw, oval, type Pen } from '../art/shapes';
import { type Camera, confined, following, lookThrough, toCanvas, toDrawing, usualZoom } from '../camera';
import { isPosition, targetsOf } from '../game/aim';
import type { Session } from '../game/session';
import { createLayer } from '../layer';
import { type Layout, layoutOf, type Size, stepped } from '../layout';
import type { Pointer, Scene } from '../stage';
import { armyIn } from '../game/things';
import { paintFog } from './fog';
import { paintGround } from './ground';
import { describe, intentOn, onwardRoute, routeTo } from './intent';
import { paintRoute } from './route';
import { entranceAt, paintSprites, walkersOf } from './sprites';

const [flat, whole] = [createLayer(), createLayer()];

const keysOf = memo((cells: ReadonlyArray<Position>) => new Set(cells.map(toKey)));

/** Shows where a spell can be aimed, or else how far the hero can go today. */
const paintRange = (pen: Pen, layout: Layout, { chart, view, focus, hero, aim, ready }: Session): void => {
  const isShown = ({ z }: Position) => z === focus.z;
  if (aim)
    mark(
      pen,
      layout,
      targetsOf(view, aim)
        .map(({ value }) => value)
        .filter(isPosition)
        .filter(isShown),
      `${GOLD}40`,
      `${GOLD}90`,
    );
  else if (hero && ready)
    for (const { at } of chart.reach(hero.id, view.day))
      if (isShown(at)) draw(pen, [['#ffffff58', oval(0, 0, 2.5)]], layout.centre(at));
};

/** Pointing redraws none of this, and a march all but the ground. */
const paintLand = (pen: Pen, layout: Layout, session: Session, inSight: ReadonlyArray<Position>): void => {
  const { chart, view, focus, hero, cues, aim, ready } = session;
  whole(pen, [view, focus.z, hero, aim, ready, cues.length, cues.at(-1)?.progress], (pen) => {
    const cells = inSight.flatMap((at) => {
      const ground = chart.ground(at);
      return ground ? [{ ...ground, at }] : [];
    });
    const isFog = (at: Position) => !chart.ground(at) && !(view.holes && keysOf(view.holes).has(toKey(at)));
    flat(pen, [view.cells[focus.z]], (pen) => paintGround(pen, layout, chart, cells));
    paintRange(pen, layout, session);
    paintSprites(pen, layout, session, cells);
    paintFog(pen, inSight.filter(isFog).map(layout.centre));
  });
};

/** The adventure map. */
export const mapScene = (session: Session): Scene => {
  const layout = layoutOf(session.view.shape);
  let { focus } = session;
  let camera: Camera | null = null;

  const cameraFor = (size: Size): Camera => {
    camera ??= { ...layout.centre(focus), zoom: usualZoom(size) };
    if (focus !== session.focus) camera = { ...camera, ...layout.centre((focus = session.focus)) };
    return (camera = confined(camera, layout, size));
  };

  const pointedAt = (pointer: Pointer, size: Size): Position => {
    const point = toDrawing(cameraFor(size), size, pointer);
    return session.aim
      ? layout.cellAt(point, focus.z)
      : entranceAt(session, layout, point, pointer.by === 'keys');
  };

  const isHostile = ({ meets }: Route): boolean => {
    const met = session.chart.object(meets);
    return armyIn(met).length > 0 && !areAllies(session.view.players, session.seat, met?.owner ?? null);
  };

  return {
    paint: (pen, size, pointer) => {
      const walker = walkersOf(session, layout).get(session.hero?.id ?? '');
      if (walker) camera = following(cameraFor(size), walker, size);
      lookThrough(pen, cameraFor(size), size);

      const corner = (x: number, y: number) => toDrawing(cameraFor(size), size, { x, y });
      paintLand(pen, layout, session, layout.cellsIn(corner(0, 0), corner(size.width, size.height), focus.z));

      const at = pointer && pointedAt(pointer, size);
      const pointed = at && routeTo(session, at);
      const route = pointed && !isLeft(pointed) ? pointed.right : onwardRoute(session);
      if (pointer && (pointer.by === 'keys' || session.aim))
        mark(pen, layout, [layout.cellAt(corner(pointer.x, pointer.y), focus.z)], '#ffffff30', CREAM);
      if (route) {
        const steps = route.steps.filter((step) => step.at.z === focus.z);
        paintRoute(pen, layout, { ...route, steps }, session.view.day, isHostile(route));
      }
      return at ? describe(session, at) : [];
    },
    intentAt: (pointer, size) => intentOn(session, pointedAt(pointer, size)),
    step: (pointer, by, size) => {
      const home = session.hero?.at?.z === session.focus.z ? session.hero.at : session.focus;
      const from = pointer ? layout.cellAt(toDrawing(cameraFor(size), size, pointer), focus.z) : home;
      const to = layout.centre(stepped(session.view.shape, from, by));
      camera = following(cameraFor(size), to, size);
      return toCanvas(cameraFor(size), size, to);
    },
    alternate: () => {
      const heroes = session.chart.select({ kind: 'hero', owner: 'self' }).filter(({ at }) => at !== null);
      const next = heroes[(heroes.findIndex(({ id }) => id === session.hero?.id) + 1) % heroes.length];
      if (next) session.pick(next);
    },
    pan: ({ x, y }) => {
      camera &&= { ...camera, x: camera.x - x / camera.zoom, y: camera.y - y / camera.zoom };
    },
    zoom: (factor) => {
      camera &&= { ...camera, zoom: Math.min(1.6, Math.max(0.35, camera.zoom * factor)) };
    },
  };
};
