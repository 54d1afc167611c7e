import type { Pixel } from 'tilemarch/grid';
import { NIGHT } from '../art/palette';
import { oval, type Pen } from '../art/shapes';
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
  brush.filter = `blur(${11 * transform.a}px)`;
  brush.shadowBlur = 40 * transform.a;
  const billow = (colour: string, size: number, centres: ReadonlyArray<Pixel>) => {
    brush.fillStyle = brush.shadowColor = colour;
    brush.fill(new Path2D(centres.map((at) => oval(at.x, at.y, size + 10 * noise(at))).join('')));
  };
  billow(NIGHT, 44, points);
  brush.globalCompositeOperation = 'source-atop';
  for (const salt of [1, 2])
    billow(
      '#33456616',
      70 + 30 * salt,
      points.filter((at) => noise(at, salt) < 0.05),
    );

  pen.save();
  pen.resetTransform();
  pen.drawImage(mist, 0, 0, mist.width * COARSENESS, mist.height * COARSENESS);
  pen.restore();
};
