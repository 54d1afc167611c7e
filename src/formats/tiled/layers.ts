import { named } from '../../base/json';
import { decode } from '../../codec';
import { show } from '../../codec/codec';
import type { Pixel } from '../../grid';
import type { LayerDocument } from './document';
import { type Properties, whole } from './fields';
import type { Notes } from './notes';

/** A layer, with what it has from the groups around it. */
export interface Layer {
  readonly document: LayerDocument;
  /** Names it in a message. */
  readonly where: string;
  readonly level: number;
  readonly offset: Pixel;
  /** How fast it scrolls, where 1 is as fast as the view. */
  readonly parallax: Pixel;
  /** The properties of its groups and its own, outermost first. */
  readonly properties: ReadonlyArray<Properties>;
}

const HIGHEST_LEVEL = 255;
const TYPES = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];

const level = whole(0, HIGHEST_LEVEL);

/** The level that some properties give, if they do. */
export const levelIn = (properties: Properties, where: string, notes: Notes): number | undefined => {
  const given = named(properties, 'level') ?? '';
  return given === '' ? undefined : notes.accept(where, 'level', decode(level, given));
};

const ROOT = { level: 0, offset: { x: 0, y: 0 }, parallax: { x: 1, y: 1 }, properties: [] };

/** Warns of each layer that has no one place over its floor, because the two scroll at different speeds. */
export const noteParallax = (
  layers: ReadonlyArray<Layer>,
  floorOf: (level: number) => Layer | undefined,
  notes: Notes,
): void => {
  for (const { document, where, level, parallax } of layers) {
    const { x, y } = floorOf(level)?.parallax ?? parallax;
    if (document.type !== 'imagelayer' && (x !== parallax.x || y !== parallax.y))
      notes.warn(`The ${where} has another parallax factor than the ground, and was read as if it had not.`);
  }
};

/** The layers of a map from the bottom up, with the groups opened. */
export const flatten = (
  documents: ReadonlyArray<LayerDocument>,
  notes: Notes,
  group: Pick<Layer, 'level' | 'offset' | 'parallax' | 'properties'> = ROOT,
): Layer[] =>
  documents.flatMap((document) => {
    const where = `layer ${show(document.name)}`;
    if (!TYPES.includes(document.type))
      notes.count('layer', `left out: ${show(document.type)} is not a type of layer.`);

    const layer = {
      document,
      where,
      level: levelIn(document.properties, where, notes) ?? group.level,
      offset: { x: group.offset.x + document.offsetx, y: group.offset.y + document.offsety },
      parallax: { x: group.parallax.x * document.parallaxx, y: group.parallax.y * document.parallaxy },
      properties: [...group.properties, document.properties],
    };
    return document.type === 'group' ? flatten(document.layers, notes, layer) : [layer];
  });
