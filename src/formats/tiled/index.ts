/**
 * Reads maps made with the Tiled editor, in XML or JSON, as scenarios.
 *
 * @module tilemarch/tiled
 */
export type { Reading } from '../reading';
export { fromTiled, type TiledCell, type TiledFrame, toTiled } from './frame';
export { CLASSIC_VOCABULARY, tiledVocabulary, type TiledVocabulary } from './vocabulary';
export { isTiledPicture, type TiledPicture, type TiledTile } from './picture';
export { readTiled, type TiledOptions, type TiledReading } from './read';
