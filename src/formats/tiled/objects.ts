import { type Json, named } from '../../base/json';
import { show } from '../../codec/codec';
import { type Board, hasCell } from './board';
import type { ObjectDocument } from './document';
import type { Spend } from './fault';
import { GROUND_KEYS } from './ground';
import { understand } from './keys';
import { type Layer, levelIn } from './layers';
import type { Placed } from './links';
import type { Notes } from './notes';
import { outlineOf } from './outline';
import { offsetFrom } from './painted';
import { plotOf } from './plot';
import type { Screen } from './screen';
import type { Instantiate } from './templates';
import type { TiledVocabulary } from './vocabulary';

interface Context extends Pick<TiledVocabulary, 'kinds'> {
  readonly board: Board;
  readonly screen: Screen;
  readonly players: ReadonlyArray<string>;
  readonly instantiate: Instantiate;
  readonly notes: Notes;
  readonly spend: Spend;
}

/** An object of the scenario, and its name in Tiled. */
interface Named extends Placed {
  readonly name: string;
}

const COMMON_KEYS = ['id', 'owner', 'tags', 'footprint', 'closed', 'picture'];

/** About what each test of a cell against a shape's edge comes to, once the cells inside are written down. */
const TEST_BYTES = 16;

const place = (document: ObjectDocument, layer: Layer, context: Context): Named[] => {
  const { board, screen, kinds, notes } = context;
  const { frame } = board;
  const where = `${layer.where}, object ${document.id ?? show(document.name ?? '')}`;
  const instance = context.instantiate(document, where);
  const { class: kind, name = '', tile, properties } = instance;
  const leaveOut = (why: string, unknown?: Parameters<Notes['warn']>[1]): Named[] => {
    notes.count('object', `left out: ${why}.`, 1, unknown);
    return [];
  };

  const ownKeys = named(kinds, kind);
  if (kind === '') return leaveOut('no class is given');
  if (ownKeys === undefined)
    return leaveOut(`the class ${show(kind)} is not a kind`, [kind, Object.keys(kinds)]);

  const z = levelIn(properties, where, notes) ?? layer.level;
  const outline = outlineOf(instance, screen, offsetFrom(board.floors.get(z), layer, tile));
  const { at, footprint } = plotOf(outline, screen, frame, (tests) => {
    context.spend(tests * TEST_BYTES, where);
  });
  if (!hasCell(board, at, z)) return leaveOut(`there is no cell under the ${kind}`);

  const keys = [...COMMON_KEYS, ...ownKeys];
  const links = instance.links.filter((key) => !COMMON_KEYS.includes(key));
  const fields: Array<readonly [string, Json]> = [];
  for (const [key, given] of Object.entries(properties)) {
    const isLink = links.includes(key) && typeof given === 'number';
    if (key === 'level' || given === '' || (isLink && given === 0)) continue;
    if (!keys.includes(key)) {
      // A tile may be painted as ground elsewhere, and have properties for that.
      if (!GROUND_KEYS.includes(key) || named(tile?.properties ?? {}, key) !== given)
        notes.count('object', `lost the property ${show(key)}, which a ${kind} does not have.`, 1, [
          key,
          keys,
        ]);
    } else if (key === 'owner' && context.players.length === 0) {
      notes.count('object', 'lost the property "owner": the map has no property "players".');
    } else {
      const value = isLink ? given : notes.accept(where, key, understand(key, given, frame));
      if (value !== undefined) fields.push([key, value]);
    }
  }

  const look = tile && { layer: layer.document.name, tileset: tile.tileset, id: tile.id, ...tile.flags };
  if (look) context.spend(look.layer.length + look.tileset.length, where);
  const object = {
    kind,
    at: { x: at.x + 0, y: at.y + 0, z },
    ...(name !== '' && ownKeys.includes('name') && { name }),
    ...(footprint.length > 0 && { footprint }),
    ...(look && { picture: { tiles: [look], frame: { ...frame } } }),
    ...Object.fromEntries(fields),
  };
  return [{ object, name: name.trim(), number: document.id, where, links }];
};

/** An object's name becomes its id, unless something else has that name too. */
const withIds = (placed: ReadonlyArray<Named>, players: ReadonlyArray<string>): Placed[] => {
  const uses = new Map<string, number>();
  for (const id of [...players, ...placed.map(({ object, name }) => object.id ?? name)])
    uses.set(id, (uses.get(id) ?? 0) + 1);
  return placed.map((one) => {
    const { object, name } = one;
    const isOwn = name !== '' && object.id === undefined && uses.get(name) === 1;
    return isOwn ? { ...one, object: { ...object, id: name } } : one;
  });
};

/** The objects of a map that are of a known kind and lie on a cell. */
export const objectsOf = (layers: ReadonlyArray<Layer>, context: Context): Placed[] =>
  withIds(
    layers.flatMap((layer) => layer.document.objects.flatMap((object) => place(object, layer, context))),
    context.players,
  );
