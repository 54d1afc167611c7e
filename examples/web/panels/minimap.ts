import { memo } from 'tilemarch';
import type { View } from '../game/rules';
import { bannerOf, NIGHT, terrainColour } from '../art/palette';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { div, h } from './dom';

const DOT = 4;

/** A level keeps its identity until fog lifts from it, so it is seldom drawn again. */
const landOf = memo((rows: View['cells'][number]) => {
  const canvas = h('canvas', { width: rows[0]?.length ?? 1, height: rows.length });
  const pen = canvas.getContext('2d');
  for (const [y, row] of rows.entries())
    for (const [x, cell] of row.entries()) {
      if (pen === null || cell === null) continue;
      pen.fillStyle = cell.road ? '#d9c493' : terrainColour(cell.terrain);
      pen.fillRect(x, y, 1, 1);
      pen.fillStyle = `${NIGHT}58`;
      if (cell.obstacle) pen.fillRect(x, y, 1, 1);
    }
  return canvas;
});

/** The whole level at a glance, and a button for each level. A click looks there. */
export const minimap = (session: Session): HTMLElement => {
  const { view, focus } = session;
  const { width, height, levels } = view.shape;
  const canvas = h('canvas', { width: width * DOT, height: height * DOT, ariaLabel: t.overview });
  canvas.style.width = `${Math.min(150, (116 * width) / height)}px`;
  canvas.onclick = ({ offsetX, offsetY }) => {
    const x = Math.floor((offsetX / canvas.clientWidth) * width);
    session.set({ focus: { x, y: Math.floor((offsetY / canvas.clientHeight) * height), z: focus.z } });
  };

  const pen = canvas.getContext('2d');
  if (pen) {
    pen.imageSmoothingEnabled = false;
    pen.scale(DOT, DOT);
    pen.drawImage(landOf(view.cells[focus.z] ?? []), 0, 0);
    const spread = Math.max(width, height) / 100;
    for (const { at, owner } of view.objects) {
      pen.fillStyle = bannerOf(view.players, owner);
      if (owner !== null && at?.z === focus.z)
        pen.fillRect(at.x - spread, at.y - spread, 1 + 2 * spread, 1 + 2 * spread);
    }
  }

  const tabs = Array.from({ length: levels }, (_, z) =>
    h(
      'button',
      { ariaPressed: `${z === focus.z}`, onclick: () => session.set({ focus: { ...focus, z } }) },
      t.mapLevel(z),
    ),
  );
  return div('minimap', canvas, levels > 1 && div('levels', ...tabs));
};
