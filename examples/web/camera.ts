import type { Pixel } from 'tilemarch/grid';
import type { Pen } from './art/shapes';
import type { Size } from './layout';

/** The point of a drawing that is in the middle of the canvas, and how large the drawing is shown. */
export interface Camera extends Pixel {
  readonly zoom: number;
}

/** How large the map is first shown. */
export const usualZoom = (canvas: Size): number => (Math.min(canvas.width, canvas.height) < 480 ? 0.6 : 0.85);

const MARGIN = 70;

/** Shows all of a drawing. */
export const fitted = (drawing: Size, canvas: Size): Camera => ({
  x: drawing.width / 2,
  y: drawing.height / 2 - MARGIN / 3,
  zoom: Math.min(canvas.width / (drawing.width + MARGIN / 4), canvas.height / (drawing.height + MARGIN)),
});

const clamp = (value: number, low: number, high: number): number =>
  low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value));

/** Keeps a drawing in sight. One that fits is centred. */
export const confined = ({ x, y, zoom }: Camera, drawing: Size, canvas: Size): Camera => {
  const [across, down] = [canvas.width / 2 / zoom - MARGIN, canvas.height / 2 / zoom - MARGIN];
  return { x: clamp(x, across, drawing.width - across), y: clamp(y, down, drawing.height - down), zoom };
};

/** Moves as little as keeps a point away from the edges. */
export const following = ({ x, y, zoom }: Camera, point: Pixel, canvas: Size): Camera => {
  const [across, down] = [canvas.width / 4 / zoom, canvas.height / 4 / zoom];
  return {
    x: clamp(x, point.x - across, point.x + across),
    y: clamp(y, point.y - down, point.y + down),
    zoom,
  };
};

export const toDrawing = ({ x, y, zoom }: Camera, canvas: Size, pixel: Pixel): Pixel => ({
  x: x + (pixel.x - canvas.width / 2) / zoom,
  y: y + (pixel.y - canvas.height / 2) / zoom,
});

export const toCanvas = ({ x, y, zoom }: Camera, canvas: Size, point: Pixel): Pixel => ({
  x: (point.x - x) * zoom + canvas.width / 2,
  y: (point.y - y) * zoom + canvas.height / 2,
});

/** Makes a pen draw as the camera sees. */
export const lookThrough = (pen: Pen, { x, y, zoom }: Camera, canvas: Size): void =>
  pen.transform(zoom, 0, 0, zoom, canvas.width / 2 - x * zoom, canvas.height / 2 - y * zoom);
