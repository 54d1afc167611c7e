import type { Pixel } from 'tilemarch/grid';

/** An SVG path that is filled with a colour, or with a width is stroked. */
export type Shape = readonly [colour: string, path: string, width?: number];

/** A drawing, from back to front. Its origin is the middle of a cell that is 64 wide, and it stands at y = 18. */
export type Art = ReadonlyArray<Shape>;

export type Pen = CanvasRenderingContext2D;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** A doorway that stands on a point. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}Z`;

export const shadow = (across: number, y = 18): Shape => ['#10182038', oval(1, y, across, 3 + across / 8)];

const paths = new Map<string, Path2D>();

const parsed = (text: string): Path2D => {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
};

/** Draws on a canvas. A negative scale faces the other way. */
export const draw = (pen: Pen, art: Art, { x, y }: Pixel, scale = 1): void => {
  pen.save();
  pen.transform(scale, 0, 0, Math.abs(scale), x, y);
  pen.lineCap = pen.lineJoin = 'round';
  for (const [colour, path, width] of art) {
    pen.fillStyle = pen.strokeStyle = colour;
    if (width === undefined) pen.fill(parsed(path));
    else {
      pen.lineWidth = width;
      pen.stroke(parsed(path));
    }
  }
  pen.restore();
};

let probe: Pen | null = null;

/** Whether a drawing hides a point. Its shadows, whose colours have an alpha, do not. */
export const covers = (art: Art, at: Pixel, scale: number, point: Pixel): boolean => {
  const pen = (probe ??= document.createElement('canvas').getContext('2d'));
  const [x, y] = [(point.x - at.x) / scale, (point.y - at.y) / Math.abs(scale)];
  return art.some(([colour, path, width]) => {
    if (pen === null || /^#\w{8}$/.test(colour)) return false;
    pen.lineWidth = 6 + (width ?? 0);
    return (
      pen.isPointInStroke(parsed(path), x, y) ||
      (width === undefined && pen.isPointInPath(parsed(path), x, y))
    );
  });
};

const svg = (tag: string, attributes: Record<string, string>): SVGElement => {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
};

/** The same drawing for a panel. `span` is how much of it is shown, around a point `rise` above its origin. */
export const icon = (art: Art, span = 64, rise = 10): SVGElement => {
  const picture = svg('svg', {
    viewBox: `${-span / 2} ${-span / 2 - rise} ${span} ${span}`,
    'aria-hidden': 'true',
  });
  for (const [colour, d, width] of art)
    picture.append(
      svg(
        'path',
        width ? { d, fill: 'none', stroke: colour, 'stroke-width': `${width}` } : { d, fill: colour },
      ),
    );
  return picture;
};

/** Writes a few characters on a rounded plate. On a small screen it is drawn larger, to stay legible. */
export const badge = (pen: Pen, text: string, { x, y }: Pixel, plate: string, ink = '#fff'): void => {
  const scale = Math.max(1, (0.62 * devicePixelRatio) / pen.getTransform().a);
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  pen.font = '700 14px Inter, system-ui, sans-serif';
  pen.textAlign = 'center';
  const width = Math.max(20, pen.measureText(text).width + 12);
  pen.fillStyle = plate;
  pen.beginPath();
  pen.roundRect(-width / 2, -10, width, 20, 10);
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(text, 0, 5);
  pen.restore();
};
