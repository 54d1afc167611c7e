/**
 * A designer's tools, for any ruleset of the adventure map: the map checker, and series of bot games.
 *
 * @module tilemarch/analysis
 */
export { checkMap, type MapReport } from './check';
export type { GameResult } from './match';
export type { AnyAdventure } from './ruleset';
export { type Odds, playSeries, type Series, type SeriesOptions } from './series';
export type { Spread } from './statistics';
