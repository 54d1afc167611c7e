// Rewrites Tiled's XML in the shape of its JSON, so that one decoder reads both. Numbers stay text until then.
import { XmlElement } from '@rgrove/parse-xml';
import { type ByName, named } from '../../base/json';

type Fields = ByName<unknown>;

const LAYER_TYPES = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

const elementsOf = (parent: XmlElement | undefined): XmlElement[] =>
  parent?.children.filter((node) => node instanceof XmlElement) ?? [];

const all = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  elementsOf(parent).filter((element) => element.name === name);

const first = (parent: XmlElement, name: string): XmlElement | undefined => all(parent, name)[0];

const valueOf = (property: XmlElement): unknown => {
  const { type, value = property.text } = property.attributes;
  switch (type) {
    case 'class':
      return Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]));
    case 'list':
      return all(property, 'item').map((item) => ({ value: valueOf(item) }));
    case 'bool':
      return value === 'true' || value === '1';
    case 'int':
    case 'float':
    case 'object':
      return Number.isFinite(Number(value)) ? Number(value) : value;
    default:
      return value;
  }
};

const propertiesOf = (owner: XmlElement): Array<{ name: string; type?: string; value: unknown }> =>
  all(owner, 'properties')
    .flatMap((list) => all(list, 'property'))
    .map((property) => ({
      name: property.attributes.name ?? '',
      type: property.attributes.type,
      value: valueOf(property),
    }));

const common = (element: XmlElement): Fields => ({
  ...element.attributes,
  properties: propertiesOf(element),
});

const pointsOf = (shape: XmlElement | undefined): unknown =>
  shape?.attributes.points
    ?.trim()
    .split(/\s+/)
    .filter(Boolean)
    .map((pair) => {
      const [x, y] = pair.split(',');
      return { x, y };
    });

const objectOf = (object: XmlElement): Fields => ({
  ...common(object),
  ...Object.fromEntries(
    ['point', 'ellipse', 'capsule', 'text'].flatMap((shape) => (first(object, shape) ? [[shape, true]] : [])),
  ),
  polyline: pointsOf(first(object, 'polyline')),
  polygon: pointsOf(first(object, 'polygon')),
});

const tilesetOf = (tileset: XmlElement): Fields => ({
  ...common(tileset),
  tileoffset: first(tileset, 'tileoffset')?.attributes,
  tiles: all(tileset, 'tile').map((tile) => {
    const image = first(tile, 'image')?.attributes;
    return { imagewidth: image?.width, imageheight: image?.height, ...common(tile) };
  }),
});

const dataOf = (layer: XmlElement): Fields => {
  const data = first(layer, 'data');
  if (data === undefined) return {};

  const { encoding, compression } = data.attributes;
  const contentOf = (holder: XmlElement): unknown =>
    encoding === undefined
      ? all(holder, 'tile').map((tile) => Number(tile.attributes.gid ?? 0))
      : holder.text;
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: contentOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: contentOf(data) }) };
};

const layersOf = (parent: XmlElement): Fields[] =>
  elementsOf(parent).flatMap((layer) => {
    const type = named(LAYER_TYPES, layer.name);
    if (type === undefined) return [];
    const objects = all(layer, 'object').map(objectOf);
    return { ...common(layer), ...dataOf(layer), type, objects, layers: layersOf(layer) };
  });

/** A `.tmx`, `.tsx` or `.tx` file as Tiled would have saved it in JSON. */
export const fromXml = (root: XmlElement): Fields => {
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };

  const tilesets = all(root, 'tileset').map(tilesetOf);
  if (type === 'template')
    return { type, tileset: tilesets[0], object: all(root, 'object').map(objectOf)[0] };
  return { ...common(root), type, tilesets, layers: layersOf(root) };
};
