import { type Json, named } from '../../base/json';
import { decode, text } from '../../codec';
import { type Codec, show } from '../../codec/codec';
import type { Ground } from '../../map/world/ground';
import type { Grounds } from '../legend';
import type { Board, Stack } from './board';
import type { Spend } from './fault';
import { type Properties, whole } from './fields';
import type { Notes } from './notes';
import { yesOrNo } from './shorthand';
import type { Tiles } from './tilesets';

interface Context {
  readonly terrains: ReadonlySet<string>;
  readonly roads: ReadonlySet<string>;
  readonly tiles: Tiles;
  readonly notes: Notes;
  readonly spend: Spend;
}

/** What one tile of one layer adds to a cell. */
interface Coat {
  readonly terrain: string | undefined;
  readonly road: string | undefined;
  readonly obstacle: boolean | undefined;
  readonly cost: number | undefined;
  readonly properties: ReadonlyArray<readonly [string, Json]>;
  readonly look: Json;
  /** About how many bytes it adds to a legend entry. */
  readonly weight: number;
}

/** The properties of a tile that the rules read. */
export const GROUND_KEYS = ['terrain', 'road', 'obstacle', 'cost'];

const cost = whole(1, 1_000_000);

const coatOf = ({ layer, gid }: Stack, { tiles, notes, terrains, roads }: Context): Coat => {
  const tile = tiles(gid, layer.where);
  const where = `tile ${tile.id} of tileset ${show(tile.tileset)} in ${layer.where}`;
  const sources: ReadonlyArray<Properties> = [tile.shared, ...layer.properties, tile.properties];

  const rule = <A>(key: string, codec: Codec<A>): A | undefined => {
    const given = sources.map((source) => named(source, key) ?? '').findLast((value) => value !== '');
    return given === undefined ? undefined : notes.accept(where, key, decode(codec, given));
  };
  const word = (key: string, known: ReadonlySet<string>): string | undefined => {
    const given = rule(key, text)?.trim();
    if (given === undefined || known.has(given)) return given;
    notes.warn(`The ${key} ${show(given)} is not known, and was left out.`, [given, known]);
    return undefined;
  };

  const properties = Object.entries(tile.properties).filter(([key]) => !GROUND_KEYS.includes(key));
  for (const [key] of properties)
    if (GROUND_KEYS.includes(key.trim().toLowerCase()))
      notes.warn(`The tile property ${show(key)} means nothing to the rules.`, [key, GROUND_KEYS]);

  const look = { layer: layer.document.name, tileset: tile.tileset, id: tile.id, ...tile.flags };
  return {
    terrain: word('terrain', terrains),
    road: word('road', roads),
    obstacle: rule('obstacle', yesOrNo),
    cost: rule('cost', cost),
    properties,
    look,
    weight: JSON.stringify([look, properties]).length,
  };
};

/** Each rule comes from the highest coat that has it. A terrain hides the cost of what it covers. */
const groundOf = (coats: ReadonlyArray<Coat>, plain: string, frame: Json): Ground => {
  const top = <Key extends keyof Coat>(key: Key): Coat[Key] | undefined =>
    coats.findLast((coat) => coat[key] !== undefined)?.[key];
  const road = top('road');
  const cost = coats.findLast((coat) => (coat.cost ?? coat.terrain) !== undefined)?.cost;
  const properties = coats.flatMap((coat) => coat.properties);
  return {
    terrain: top('terrain') ?? plain,
    ...(road !== undefined && { road }),
    ...(top('obstacle') === true && { obstacle: true }),
    ...(cost !== undefined && { cost }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    picture: { tiles: coats.map(({ look }) => look), frame },
  };
};

/** The ground of every cell, from the properties of the tiles on it. */
export const groundsOf = ({ levels, width, height, frame }: Board, context: Context): Grounds => {
  const [plain = 'grass'] = context.terrains;
  const frameAsJson = { ...frame };
  const coats = new Map<Stack['layer'], Map<number, Coat>>();
  const grounds = new Map<Stack, { ground: Ground; isBare: boolean }>();
  let bare = 0;

  const coatAt = (stack: Stack): Coat => {
    const ofLayer = coats.get(stack.layer) ?? new Map<number, Coat>();
    const coat = ofLayer.get(stack.gid) ?? coatOf(stack, context);
    coats.set(stack.layer, ofLayer.set(stack.gid, coat));
    context.spend(coat.weight, stack.layer.where);
    return coat;
  };

  const groundAt = (stack: Stack | undefined): Ground | null => {
    if (stack === undefined) return null;

    let known = grounds.get(stack);
    if (known === undefined) {
      const all: Coat[] = [];
      for (let part: Stack | undefined = stack; part !== undefined; part = part.below) all.push(coatAt(part));
      const isBare = all.every(({ terrain }) => terrain === undefined);
      known = { ground: groundOf(all.reverse(), plain, frameAsJson), isBare };
      grounds.set(stack, known);
    }
    if (known.isBare) bare++;
    return known.ground;
  };

  const rows = levels.map((cells) =>
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).map(groundAt)),
  );
  if (bare > 0) context.notes.count('cell', `read as ${plain}: no tile there has a known "terrain".`, bare);
  return rows;
};
