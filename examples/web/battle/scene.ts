import { type BattleAction, type BattleView, cellsOf, movementOf, pathOf, stackOf } from 'tilemarch/battle';
import { entries, type Position, shape } from 'tilemarch/grid';
import { detailsOf, RUBBLE, wildsOf } from '../art/nature';
import { BLOOD, CREAM, GOLD, NIGHT, terrainColour } from '../art/palette';
import { draw, oval, type Pen } from '../art/shapes';
import { aim, fitted, toDrawing } from '../camera';
import { battleRules as rules } from '../game/rules';
import type { Session } from '../game/session';
import { createLayer } from '../layer';
import { type Layout, layoutOf, noise, outlined, type Size } from '../layout';
import { wildsAt } from '../map/sprites';
import type { Scene } from '../stage';
import { describe, intentAt, stackAt } from './intent';
import { paintTroops } from './troops';

/** The country above and below the field. */
const paintVerges = (pen: Pen, { width, height }: Size, terrain: string): void => {
  for (const y of [-140, -92, -44, height + 62, height + 108])
    for (let x = -200 + 40 * noise({ x: 0, y }); x < width + 200; x += 66)
      if (noise({ x, y }) < 0.72)
        for (const tree of wildsAt(terrain, { x, y })) draw(pen, tree.art, tree, 1.2 * tree.scale);
};

const paintDusk = (pen: Pen, { width, height }: Size): void => {
  const [x, y] = [width / 2, height / 2];
  const dusk = pen.createRadialGradient(x, y, height / 3, x, y, width * 0.8);
  dusk.addColorStop(0, `${NIGHT}08`);
  dusk.addColorStop(1, `${NIGHT}c0`);
  pen.fillStyle = dusk;
  pen.fillRect(-width, -height, 3 * width, 3 * height);
};

const mark = (pen: Pen, layout: Layout, cells: ReadonlyArray<Position>, fill: string, edge: string): void => {
  const path = outlined(cells.map(layout.corners));
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [fill, edge, 2];
  pen.fill(path);
  pen.stroke(path);
};

const paintField = (pen: Pen, layout: Layout, battle: BattleView, terrain: string): void => {
  const cells = entries(battle.tiles);
  const [{ arts, clumped }, details] = [wildsOf(terrain), detailsOf(terrain)];
  mark(
    pen,
    layout,
    cells.map(([at]) => at),
    '#ffffff08',
    '#12182120',
  );
  for (const [at, { obstacle }] of cells) {
    const choices = obstacle ? [RUBBLE, ...(clumped ? arts : [])] : [...details, ...details.map(() => [])];
    draw(pen, choices[Math.floor(noise(at) * choices.length)] ?? [], layout.centre(at), 1.1);
  }
};

/** Shows whose turn it is, where it can go, and what a click would do. */
const paintChoices = (pen: Pen, layout: Layout, battle: BattleView, intent: BattleAction | null): void => {
  const active = stackOf(battle, battle.active);
  if (active === undefined) return;

  mark(pen, layout, movementOf(rules, battle, active).cells, '#fffbe038', '#fffbe048');
  mark(pen, layout, cellsOf(rules, battle, active), `${GOLD}90`, GOLD);
  const target = stackOf(battle, intent && 'target' in intent ? intent.target : null);
  if (target) mark(pen, layout, cellsOf(rules, battle, target), `${BLOOD}90`, BLOOD);

  const goal = (intent?.type === 'walk' && intent.to) || (intent?.type === 'strike' && intent.from);
  if (!goal) return;
  mark(pen, layout, cellsOf(rules, battle, { ...active, at: goal }), '#ffffff50', CREAM);
  for (const at of pathOf(rules, battle, active, goal)?.slice(1) ?? [])
    draw(
      pen,
      [
        ['#12182150', oval(0, 1.5, 7.5)],
        [CREAM, oval(0, 0, 5.5)],
      ],
      layout.centre(at),
    );
};

const backdrop = createLayer();

/** A battle, on the defender's ground. */
export const battleScene = (session: Session, battle: BattleView): Scene => {
  const layout = layoutOf(shape(battle.tiles));
  const { chart, view } = session;
  // A hidden event's guards are on no known cell, and the attacker stands on theirs.
  const { attacker = null, defender = null } = view.fighters ?? {};
  const at = chart.object(defender)?.at ?? chart.object(attacker)?.at;
  const terrain = (at && chart.ground(at)?.terrain) ?? 'grass';
  const commands = session.ready && !session.auto;

  return {
    paint: (pen, size, pointer) => {
      const camera = fitted(layout, size);
      const point = pointer && toDrawing(camera, size, pointer);
      const intent = point && commands ? intentAt(battle, layout, point) : null;
      pen.fillStyle = terrainColour(terrain);
      pen.fillRect(0, 0, size.width, size.height);
      aim(pen, camera, size);
      backdrop(pen, [battle.config, terrain], (pen) => {
        paintVerges(pen, layout, terrain);
        paintDusk(pen, layout);
        paintField(pen, layout, battle, terrain);
      });
      if (commands) paintChoices(pen, layout, battle, intent);
      paintTroops(pen, layout, session, battle);

      const stack = point && commands ? stackAt(battle, layout.cellAt(point, 0)) : undefined;
      return stack ? describe(view.content, battle, stack, intent) : [];
    },
    click: (pointer, size) => {
      const intent = commands && intentAt(battle, layout, toDrawing(fitted(layout, size), size, pointer));
      if (intent) session.act(intent);
    },
  };
};
