import { type BattleAction, type BattleView, cellsOf, movementOf, pathOf, stackOf } from 'tilemarch/battle';
import { entries, type Position, shape } from 'tilemarch/grid';
import { detailsOf, RUBBLE, wildsOf } from '../art/nature';
import { BLOOD, CREAM, GOLD, NIGHT, terrainColour } from '../art/palette';
import { draw, oval, type Pen } from '../art/shapes';
import { aim, fitted, toDrawing } from '../camera';
import { battleRules as rules } from '../game/rules';
import type { Session } from '../game/session';
import { type Layout, layoutOf, noise, outlined, type Size } from '../layout';
import type { Scene } from '../stage';
import { describe, intentAt, stackAt } from './intent';
import { paintTroops } from './troops';

const paintBackdrop = (pen: Pen, { width, height }: Size, terrain: string): void => {
  const dusk = pen.createRadialGradient(
    width / 2,
    height / 2,
    height / 3,
    width / 2,
    height / 2,
    width * 0.68,
  );
  dusk.addColorStop(0, `${NIGHT}10`);
  dusk.addColorStop(1, `${NIGHT}d8`);
  for (const paint of [terrainColour(terrain), dusk]) {
    pen.fillStyle = paint;
    pen.fillRect(0, 0, width, height);
  }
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

/** A battle, on the ground of the picked hero. */
export const battleScene = (session: Session, battle: BattleView): Scene => {
  const layout = layoutOf(shape(battle.tiles));
  const { hero, chart, view } = session;
  const terrain = (hero?.at && chart.ground(hero.at)?.terrain) ?? 'grass';
  const commands = session.ready && !session.auto;

  return {
    paint: (pen, size, pointer) => {
      const camera = fitted(layout, size);
      const point = pointer && toDrawing(camera, size, pointer);
      const intent = point && commands ? intentAt(battle, layout, point) : null;
      paintBackdrop(pen, size, terrain);
      aim(pen, camera, size);
      paintField(pen, layout, battle, terrain);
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
