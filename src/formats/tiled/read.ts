import { either as E } from 'fp-ts';
import { type ByName, isRecord, type Json, named } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { type Checked, showProblem } from '../../base/problem';
import { decode } from '../../codec';
import type { TopologyName } from '../../grid';
import type { WrittenScenario } from '../../map/scenario/written';
import { drawLevels } from '../legend';
import type { Reading } from '../reading';
import { boardOf } from './board';
import { countObjects, type MapDocument, mapDocument } from './document';
import { allowance, caught, fail, must } from './fault';
import { opener, parseFile } from './files';
import type { TiledFrame } from './frame';
import { groundsOf } from './ground';
import { flatten, noteParallax } from './layers';
import { followLinks } from './links';
import { takeNotes } from './notes';
import { objectsOf } from './objects';
import { playersOf } from './players';
import { screenOf } from './screen';
import { contentOf, settingsOf, squaresOf } from './settings';
import { instantiator } from './templates';
import { shelf } from './tilesets';
import { CLASSIC_VOCABULARY, type TiledVocabulary } from './vocabulary';

/**
 * How to read a Tiled map. Words that are not given are those of {@link CLASSIC_VOCABULARY}.
 *
 * @category Tiled
 */
export interface TiledOptions extends Partial<TiledVocabulary> {
  /**
   * Gives a tileset or a template that the map refers to, or `undefined` if there is no such file. The path has
   * forward slashes and starts at the map's folder. The map chooses it, so it may start with `..` or be absolute.
   */
  readonly file?: (path: string) => Uint8Array | undefined;
  /** How square cells join. By default as the map's property `topology` says, or else `square8`. */
  readonly topology?: 'square4' | 'square8';
}

/**
 * What {@link readTiled} made of a map.
 *
 * @category Tiled
 */
export interface TiledReading extends Reading {
  /** For {@link toTiled} and {@link fromTiled}. Every picture in the scenario holds it too. */
  readonly frame: TiledFrame;
}

const hexesOf = ({ orientation, staggerindex, staggeraxis }: MapDocument): TopologyName | undefined =>
  orientation === 'hexagonal' ? `hex-${staggerindex}-${staggeraxis === 'y' ? 'r' : 'q'}` : undefined;

const namesIn = (content: ByName<Json> | undefined, table: string): string[] => {
  const entries = content && named(content, table);
  return isRecord(entries) ? Object.keys(entries) : [];
};

const read = (bytes: Uint8Array | string, options: TiledOptions): TiledReading => {
  const parsed = parseFile(bytes, 'map');
  const sourceObjects = countObjects(parsed);
  if (sourceObjects > LIMITS.objects) fail('', `too many objects: the limit is ${LIMITS.objects}.`);
  const map = must(decode(mapDocument, parsed));

  const notes = takeNotes();
  const spend = allowance();
  const layers = flatten(map.layers, notes);
  const open = opener(options.file, spend);
  const tilesets = shelf(open, notes);
  const tiles = tilesets(map.tilesets, '');
  const screen = screenOf(map);
  const board = boardOf(layers, { map, screen, tiles, spend });
  const { frame } = board;
  noteParallax(layers, (level) => board.floors.get(level)?.layer, notes);

  const content = contentOf(map.properties, notes);
  const known = (table: 'terrains' | 'roads'): ReadonlySet<string> =>
    new Set([...(options[table] ?? CLASSIC_VOCABULARY[table]), ...namesIn(content, table)]);
  const grounds = groundsOf(board, {
    terrains: known('terrains'),
    roads: known('roads'),
    tiles,
    notes,
    spend,
  });

  const players = playersOf(map.properties, frame, notes);
  const names = players.map(({ name }) => name);
  const placed = objectsOf(layers, {
    kinds: options.kinds ?? CLASSIC_VOCABULARY.kinds,
    board,
    screen,
    players: names,
    instantiate: instantiator(open, tilesets, tiles, spend),
    notes,
    spend,
  });

  const typed = settingsOf(
    map.properties,
    {
      frame,
      players: names,
      objects: placed.map(({ object }) => object),
      components: options.components ?? [],
    },
    notes,
  );
  const { objects, settings } = followLinks(placed, typed, names, notes);

  const scenario: WrittenScenario = {
    format: 1,
    ...settings,
    topology: hexesOf(map) ?? options.topology ?? squaresOf(map.properties, notes) ?? 'square8',
    ...must(drawLevels(grounds)),
    players,
    objects,
    ...(content && { content }),
  };

  // A map with players is meant to be played, so a slip is an error. Any other may be meant for another game.
  if (players.length > 0 && notes.mistakes.length > 0) must(E.left(notes.mistakes));
  const slips = notes.mistakes.map((mistake) => `A value was left out: ${showProblem(mistake)}`);
  return { scenario, sourceObjects, warnings: [...notes.warnings(), ...slips], frame };
};

/**
 * Reads a map that Tiled saved, in XML or JSON, as a scenario. What the scenario can't hold is left out, and told
 * in `warnings`.
 *
 * @example
 * ```ts
 * const file = (path: string) => readFileSync(join('maps', path));
 * const { scenario, warnings } = orThrow(readTiled(file('valley.tmx'), { file }));
 * ```
 * @category Tiled
 */
export const readTiled = (bytes: Uint8Array | string, options: TiledOptions = {}): Checked<TiledReading> =>
  caught(() => read(bytes, options));
