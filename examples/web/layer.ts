import type { Pen } from './art/shapes';

/** Paints through a cache, which is painted afresh only when one of `inputs`, the camera or the canvas has changed. */
type Layer = (pen: Pen, inputs: ReadonlyArray<unknown>, paint: (pen: Pen) => void) => void;

/** Whatever a view did not change keeps its identity, so comparing inputs is enough. */
export const createLayer = (): Layer => {
  const cache = document.createElement('canvas');
  let painted: ReadonlyArray<unknown> = [];

  return (pen, inputs, paint) => {
    const { width, height } = pen.canvas;
    const key = [...inputs, width, height, pen.getTransform().toString()];
    const brush = key.some((input, index) => input !== painted[index]) && cache.getContext('2d');
    if (brush) {
      [cache.width, cache.height, painted] = [width, height, key];
      brush.setTransform(pen.getTransform());
      brush.lineCap = brush.lineJoin = 'round';
      paint(brush);
    }
    pen.save();
    pen.resetTransform();
    pen.drawImage(cache, 0, 0);
    pen.restore();
  };
};
