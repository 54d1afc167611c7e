import type { Pixel } from '../../grid';
import type { Screen } from './screen';
import type { Instance } from './templates';
import { scaleOf, type Tile } from './tilesets';

/** Into how many straight lines a rounded corner is cut. */
const CORNER_LINES = 8;

/** The part of a picture's width or height that lies before its anchor. */
const anchored = (alignment: string, start: string, end: string): number =>
  alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;

/** The middle of a picture's lowest cell, from its anchor: a tall figure stands where its feet are. */
const footOf = (object: Instance, tile: Tile, screen: Screen): Pixel => {
  const width = object.width || tile.width;
  const height = object.height || tile.height;
  const alignment = tile.alignment === 'unspecified' ? screen.alignment : tile.alignment;
  const scale = scaleOf(tile, width, height);
  const drawn = { x: tile.width * scale.x || width, y: tile.height * scale.y || height };

  // Among squares a diagonal flip lays the picture on its side, and keeps its bottom left corner.
  const isOnSide = tile.flags.flipDiagonal === true && !screen.isHexagonal;
  const slide = isOnSide ? (height - width) / 2 : 0;
  const tall = isOnSide ? drawn.x : drawn.y;
  const middle = {
    x: width * (0.5 - anchored(alignment, 'left', 'right')) + tile.offset.x * scale.x + slide,
    y: height * (0.5 - anchored(alignment, 'top', 'bottom')) + tile.offset.y * scale.y + slide,
  };
  return { x: middle.x, y: middle.y + Math.max(0, tall - screen.height) / 2 };
};

/** A box whose corners are quarters of an ellipse. */
const rounded = (width: number, height: number, radius: Pixel): Pixel[] =>
  [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: CORNER_LINES + 1 }, (_, at) => {
      const angle = ((quarter + at / CORNER_LINES) * Math.PI) / 2;
      return {
        x: (quarter % 3 === 0 ? width - radius.x : radius.x) + radius.x * Math.cos(angle),
        y: (quarter < 2 ? height - radius.y : radius.y) + radius.y * Math.sin(angle),
      };
    }),
  );

const cornersOf = ({ width = 0, height = 0, points = [], shape }: Instance): ReadonlyArray<Pixel> => {
  if (shape === 'point' || shape === 'polyline') return [points[0] ?? { x: 0, y: 0 }];
  if (shape === 'polygon' && points.length > 0) return points;
  if (shape === 'ellipse') return rounded(width, height, { x: width / 2, y: height / 2 });

  const radius = Math.min(width, height) / 2;
  if (shape === 'capsule') return rounded(width, height, { x: radius, y: radius });
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
};

/**
 * The ground that an object takes up on the screen: the corners of a shape, or the foot of a picture. A shape lies
 * on the map's axes, a picture or a text stands upright, and any of them is then turned about the object's position.
 */
export const outlineOf = (object: Instance, screen: Screen, offset: Pixel): Pixel[] => {
  const { x = 0, y = 0, rotation = 0, tile, shape } = object;
  const pivot = screen.project({ x, y });
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const upright = tile ? [footOf(object, tile, screen)] : shape === 'text' ? cornersOf(object) : undefined;
  return (upright ?? cornersOf(object).map(screen.project)).map((point) => ({
    x: offset.x + pivot.x + point.x * cos - point.y * sin,
    y: offset.y + pivot.y + point.x * sin + point.y * cos,
  }));
};
