import type { Pixel } from 'tilemarch/grid';
import { NIGHT } from '../art/palette';
import type { Pen } from '../art/shapes';
import { noise } from '../layout';

/** Fog is drawn this many times too small, and stretching it makes it soft. */
const COARSENESS = 8;

const mist = document.createElement('canvas');

/** Lays a cloud over each of some points. */
export const paintFog = (pen: Pen, points: ReadonlyArray<Pixel>): void => {
  mist.width = Math.ceil(pen.canvas.width / COARSENESS);
  mist.height = Math.ceil(pen.canvas.height / COARSENESS);
  const brush = mist.getContext('2d');
  if (brush === null) return;

  const transform = new DOMMatrix().scale(1 / COARSENESS).multiply(pen.getTransform());
  brush.setTransform(transform);
  for (const point of points) {
    const radius = 50 + 10 * noise(point);
    brush.moveTo(point.x + radius, point.y);
    brush.arc(point.x, point.y, radius, 0, 2 * Math.PI);
  }
  brush.fillStyle = brush.shadowColor = NIGHT;
  brush.filter = `blur(${14 * transform.a}px)`;
  brush.shadowBlur = 50 * transform.a;
  brush.fill();

  pen.save();
  pen.resetTransform();
  pen.drawImage(mist, 0, 0, mist.width * COARSENESS, mist.height * COARSENESS);
  pen.restore();
};
