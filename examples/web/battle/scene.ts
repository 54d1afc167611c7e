import { cellsOf, pathOf, stackOf } from 'tilemarch/battle';
import { entries, type Position, shape } from 'tilemarch/grid';
import { mark } from '../art/marks';
import { BLOOD, CREAM, GOLD, terrainColour } from '../art/palette';
import { draw, oval, type Pen } from '../art/shapes';
import { type Camera, confined, lookThrough, toCanvas, toDrawing } from '../camera';
import { type Aim, targetsOf } from '../game/aim';
import type { Session } from '../game/session';
import { createLayer } from '../layer';
import { layoutOf, type Size, stepped } from '../layout';
import type { Intent, Pointer, Scene } from '../stage';
import { t } from '../text/language';
import { describeAction, describeAttack, describeStack } from './describe';
import { paintField } from './field';
import { framing } from './framing';
import {
  actionAt,
  aimIn,
  type Arena,
  type Basic,
  basicActions,
  cellsFor,
  type Spot,
  spotAt,
  targetAt,
} from './intent';
import { paintWalls, pointsOf } from './siege';
import { paintTroops } from './troops';

/** Shows where the active stack can go, and what a click would do. */
const paintMoves = (pen: Pen, arena: Arena, action: Basic | undefined): void => {
  const { session, battle, layout } = arena;
  const active = stackOf(battle, battle.active);
  const walks = basicActions(session).flatMap((one) => (one.type === 'walk' ? [one.to] : []));
  mark(pen, layout, walks, '#fffbe038', '#fffbe048');
  mark(pen, layout, cellsFor(arena, battle.active), `${GOLD}90`, GOLD);
  if (action && 'target' in action) mark(pen, layout, cellsFor(arena, action.target), `${BLOOD}90`, BLOOD);

  const goal = (action?.type === 'walk' && action.to) || (action?.type === 'strike' && action.from);
  if (!goal || !active) return;
  mark(pen, layout, cellsOf(session.rules.battle, battle, { ...active, at: goal }), '#ffffff70', CREAM);
  for (const at of pathOf(session.rules.battle, battle, active, goal)?.slice(1) ?? [])
    draw(
      pen,
      [
        ['#12182150', oval(0, 1.5, 7.5)],
        [CREAM, oval(0, 0, 5.5)],
      ],
      layout.centre(at),
    );
};

const paintAim = (pen: Pen, arena: Arena, aim: Aim, spot: Spot | null): void => {
  const cells = targetsOf(arena.session.view, aim).flatMap(({ value }) => cellsFor(arena, value));
  const picked = spot && targetAt(arena, aim, spot);
  mark(pen, arena.layout, cells, '#b9a2ff28', cells.length > 40 ? '#efe8ff50' : '#efe8ff');
  if (picked) mark(pen, arena.layout, cellsFor(arena, picked.value), `${BLOOD}60`, BLOOD);
};

const describe = (arena: Arena, spot: Spot, aim: Aim | null, action: Basic | undefined): string[] => {
  const { session, battle } = arena;
  const part = spot.part
    ? [session.words.name('part', spot.part), t.hitPoints(pointsOf(arena, spot.part))]
    : [];
  const there = spot.stack ? describeStack(session, battle, spot.stack) : part;
  const [aimed, ...others] = (aim && targetAt(arena, aim, spot)?.rest.actions) ?? [];
  if (aim && aimed) {
    const effects = others.length === 0 ? describeAction(session, battle, aimed) : [];
    return [aim.title, ...(effects.length > 0 ? effects : there)];
  }
  return action && 'target' in action ? describeAttack(session, battle, action) : there;
};

/** How far the camera is from showing the whole field: in the canvas's pixels, and times. */
const WHOLE: Camera = { x: 0, y: 0, zoom: 1 };

const backdrop = createLayer();

/** The session's battle, on the defender's ground. */
export const battleScene = (session: Session): Scene => {
  const arenaNow = (): Arena | null => {
    const { battle } = session.view;
    return battle && { session, battle, layout: layoutOf(shape(battle.tiles)) };
  };
  let closeUp = WHOLE;
  let foe: string | undefined;
  /** The whole field, unless the person has zoomed in during this battle. */
  const cameraFor = ({ battle, layout }: Arena, size: Size): Camera => {
    if (foe !== session.view.fighters?.defender) [foe, closeUp] = [session.view.fighters?.defender, WHOLE];
    const whole = framing(battle, size);
    if (closeUp.zoom === 1) return whole;

    const zoom = whole.zoom * closeUp.zoom;
    const camera = confined(
      { x: whole.x + closeUp.x / zoom, y: whole.y + closeUp.y / zoom, zoom },
      layout,
      size,
    );
    closeUp = { ...closeUp, x: (camera.x - whole.x) * zoom, y: (camera.y - whole.y) * zoom };
    return camera;
  };
  const pointedAt = (arena: Arena, pointer: Pointer, size: Size): Spot =>
    spotAt(arena, toDrawing(cameraFor(arena, size), size, pointer), pointer.by === 'keys');
  const commands = () => session.ready && !session.auto;

  const terrainOf = ({ chart, view } = session): string => {
    // A hidden event's guards are on no known cell, and the attacker stands on theirs.
    const { attacker = null, defender = null } = view.fighters ?? {};
    const at: Position | null | undefined = chart.object(defender)?.at ?? chart.object(attacker)?.at;
    return (at && chart.ground(at)?.terrain) ?? 'grass';
  };

  return {
    paint: (pen, size, pointer) => {
      const [arena, terrain] = [arenaNow(), terrainOf()];
      if (arena === null) return [];

      const { battle, layout } = arena;
      const spot = pointer && commands() ? pointedAt(arena, pointer, size) : null;
      const aim = aimIn(session);
      const action = spot && !aim ? actionAt(arena, spot) : undefined;
      pen.fillStyle = terrainColour(terrain);
      pen.fillRect(0, 0, size.width, size.height);
      lookThrough(pen, cameraFor(arena, size), size);
      backdrop(pen, [battle.config, battle.cells, battle.components, terrain], (pen) =>
        paintField(pen, arena, terrain),
      );
      if (commands() && !aim) paintMoves(pen, arena, action);
      if (spot && pointer?.by === 'keys') mark(pen, layout, [spot.at], '#ffffff30', '#121821');
      paintWalls(pen, arena);
      paintTroops(pen, arena);
      if (commands() && aim) paintAim(pen, arena, aim, spot);
      return spot ? describe(arena, spot, aim, action) : [];
    },
    intentAt: (pointer, size): Intent | null => {
      const arena = arenaNow();
      if (arena === null || !commands()) return null;

      const [spot, aim] = [pointedAt(arena, pointer, size), aimIn(session)];
      if (aim) {
        const picked = targetAt(arena, aim, spot);
        return picked
          ? { target: JSON.stringify(picked.value), run: () => session.takeAim(picked.rest) }
          : null;
      }
      const action = actionAt(arena, spot);
      if (action === undefined) return null;
      return {
        target: action.type === 'walk' ? JSON.stringify(action.to) : action.target,
        run: () => session.act(action),
      };
    },
    step: (pointer, by, size) => {
      const arena = arenaNow();
      if (arena === null) return by;

      const { battle, layout } = arena;
      const from = pointer
        ? pointedAt(arena, pointer, size).at
        : (cellsFor(arena, battle.active)[0] ?? entries(battle.tiles)[0]?.[0]);
      return from
        ? toCanvas(cameraFor(arena, size), size, layout.centre(stepped(shape(battle.tiles), from, by)))
        : by;
    },
    alternate: () => session.set({ side: session.side + 1 }),
    pan: ({ x, y }) => {
      if (closeUp.zoom > 1) closeUp = { ...closeUp, x: closeUp.x - x, y: closeUp.y - y };
    },
    zoom: (factor) => {
      const zoom = Math.min(3, Math.max(1, closeUp.zoom * factor));
      closeUp = { x: (closeUp.x * zoom) / closeUp.zoom, y: (closeUp.y * zoom) / closeUp.zoom, zoom };
    },
  };
};
