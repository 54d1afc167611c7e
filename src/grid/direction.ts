/**
 * A point of the compass, with north at the top. Pointy hexes have no `N` or `S`, and flat ones no `E` or `W`.
 *
 * @category Geometry
 */
export type Direction = 'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW';

const OPPOSITE = { N: 'S', NE: 'SW', E: 'W', SE: 'NW', S: 'N', SW: 'NE', W: 'E', NW: 'SE' } as const;

/**
 * The direction that leads back, on every topology.
 *
 * @category Geometry
 */
export const opposite = (direction: Direction): Direction => OPPOSITE[direction];
