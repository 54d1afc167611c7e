import type { Pixel } from '../../grid';
import type { Screen } from './screen';
import type { Instance } from './templates';
import type { Tile } from './tilesets';

const ELLIPSE_CORNERS = 32;

/** The part of a picture's width or height that lies before its anchor. */
const anchored = (alignment: string, start: string, end: string): number =>
  alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;

/** The middle of a picture's lowest cell, from its anchor: a tall figure stands where its feet are. */
const footOf = (object: Instance, tile: Tile, screen: Screen): Pixel => {
  const width = object.width || tile.width;
  const height = object.height || tile.height;
  const alignment = tile.alignment === 'unspecified' ? screen.alignment : tile.alignment;
  return {
    x: width * (0.5 - anchored(alignment, 'left', 'right')),
    y: height * (1 - anchored(alignment, 'top', 'bottom')) - Math.min(height, screen.height) / 2,
  };
};

const cornersOf = ({ width = 0, height = 0, polygon = [], ellipse }: Instance): ReadonlyArray<Pixel> => {
  if (polygon.length > 0) return polygon;
  if (ellipse !== true)
    return [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: width, y: height },
      { x: 0, y: height },
    ];
  return Array.from({ length: ELLIPSE_CORNERS }, (_, at) => {
    const angle = (2 * Math.PI * at) / ELLIPSE_CORNERS;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
};

/**
 * The ground that an object takes up on the screen: the corners of a shape, or the foot of a picture. A shape lies
 * on the map's axes, a picture stands upright, and either is then turned about the object's position.
 */
export const outlineOf = (object: Instance, screen: Screen, offset: Pixel): Pixel[] => {
  const { x = 0, y = 0, rotation = 0, tile } = object;
  const pivot = screen.project({ x, y });
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const points = tile === undefined ? cornersOf(object).map(screen.project) : [footOf(object, tile, screen)];
  return points.map((point) => ({
    x: offset.x + pivot.x + point.x * cos - point.y * sin,
    y: offset.y + pivot.y + point.x * sin + point.y * cos,
  }));
};
