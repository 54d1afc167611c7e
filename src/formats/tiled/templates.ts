import { type ObjectDocument, templateDocument } from './document';
import { fail, must, type Spend } from './fault';
import { type Open, resolve, showPath } from './files';
import { withoutFlags } from './picture';
import type { Shelf, Tile, Tiles } from './tilesets';

/** An object with everything that it has from its template and its tile. */
export interface Instance extends ObjectDocument {
  readonly class: string;
  readonly tile: Tile | undefined;
}

/** Completes an object of a map. */
export type Instantiate = (object: ObjectDocument, where: string) => Instance;

/** A template numbers its tile by a tileset of its own, not by the map's. */
interface Template {
  readonly object: ObjectDocument;
  readonly tiles: Tiles;
}

/** Opens each template once. An object's own values come first, then its template's, then its tile's. */
export const instantiator = (open: Open, shelf: Shelf, tiles: Tiles, spend: Spend): Instantiate => {
  const templates = new Map<string, Template>();

  const templateAt = (path: string): Template => {
    const known = templates.get(path);
    if (known !== undefined) return known;

    const { object, tileset } = must(open(path, 'template', templateDocument));
    if (object.template !== undefined)
      fail(
        `template ${showPath(path)}`,
        'its object refers to a template in turn, which Tiled does not allow.',
      );
    const template = { object, tiles: shelf(tileset === undefined ? [] : [tileset], path) };
    templates.set(path, template);
    return template;
  };

  const tileOf = ({ gid = 0 }: ObjectDocument, numbered: Tiles, where: string): Tile | undefined =>
    withoutFlags(gid) === 0 ? undefined : numbered(gid, where);

  return (own, where) => {
    const template = own.template === undefined ? undefined : templateAt(resolve('', own.template));
    const base = template?.object;
    const tile = tileOf(own, tiles, where) ?? (template && tileOf(template.object, template.tiles, where));
    if (base !== undefined || tile !== undefined)
      spend(JSON.stringify([base?.name, base?.points, base?.properties, tile?.properties]).length, where);

    return {
      ...base,
      ...own,
      // Tiled takes a size with no area to be the template's.
      ...(base && !(own.width && own.height) && { width: base.width, height: base.height }),
      name: own.name || base?.name,
      links: [...(base?.links ?? []), ...own.links],
      class: [own.class, own.type, base?.class, base?.type, tile?.class].find(Boolean)?.trim() ?? '',
      tile,
      properties: { ...tile?.properties, ...base?.properties, ...own.properties },
    };
  };
};
