// The keys of a template file, as VCMI's format has them.
import * as t from 'io-ts';
import { LIMITS } from '../../base/limits';
import * as c from '../../codec';
import { Described, expected } from '../../codec/codec';

/** The longest side of a map that is generated. */
export const LONGEST_SIDE = 512;

/** The extent of a map. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly levels: number;
}

/** Reads text, a number or a flag by its spelling, since people write each where the format has another. */
const parsed = <A>(wanted: string, parse: (text: string) => A | undefined): t.Type<A> =>
  new Described<A>(wanted, (value, context) => {
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    const result = isScalar ? parse(String(value).trim()) : undefined;
    return result === undefined ? expected(wanted, value, context) : t.success(result);
  });

const SIZE_CODES = ['s', 'm', 'l', 'xl', 'h', 'xh', 'g'];

const size = parsed<Size>('a size such as "m", "xl+u" or "120x120x1"', (text) => {
  const [, width, height, levels] = /^(\d+)x(\d+)x(\d+)$/i.exec(text) ?? [];
  if (width !== undefined)
    return { width: Number(width), height: Number(height), levels: Math.max(1, Number(levels)) };

  const [, code = '', underground] = /^(\w+)(\+u)?$/.exec(text.toLowerCase()) ?? [];
  const side = 36 * (SIZE_CODES.indexOf(code) + 1);
  return side === 0 ? undefined : { width: side, height: side, levels: underground ? 2 : 1 };
});

const counts = parsed<ReadonlyArray<number>>('numbers of players such as "2", "2-4" or "2,4"', (text) => {
  const ranges = text.split(',').map((part) => /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part));
  const allowed = Array.from({ length: LIMITS.players + 1 }, (_, count) => count).filter((count) =>
    ranges.some((range) => count >= Number(range?.[1]) && count <= Number(range?.[2] ?? range?.[1])),
  );
  return ranges.includes(null) || allowed.length === 0 ? undefined : allowed;
});

const zoneId = parsed('the id of a zone', (text) => text);
const road = parsed('"true", "false" or "random"', (text) =>
  (['true', 'false', 'random'] as const).find((word) => word === text),
);
const numberUpTo = (most: number, spelling: RegExp, sort: string): t.Type<number> =>
  parsed(`${sort} from 0 to ${most}`, (text) =>
    spelling.test(text) && Number(text) <= most ? Number(text) : undefined,
  );
const quantity = numberUpTo(LIMITS.amount, /^\d+(\.\d+)?$/, 'a number');
const count = numberUpTo(10_000, /^\d+$/, 'a whole number');
const names = c.withDefault(c.list(c.text), []);
const like = c.optional(zoneId);

const towns = c.optional(
  c.struct({
    castles: c.withDefault(count, 0),
    towns: c.withDefault(count, 0),
    castleDensity: c.withDefault(quantity, 0),
    townDensity: c.withDefault(quantity, 0),
  }),
);

const townHint = c.struct({
  likeZone: like,
  notLikeZone: c.optional(t.union([c.list(zoneId), t.number, t.string])),
  relatedToZoneTerrain: like,
});

const commonObject = c.struct({
  id: c.optional(c.text),
  type: c.optional(c.text),
  subtype: c.optional(c.text),
  rmg: t.type({ value: quantity, rarity: quantity, zoneLimit: t.union([t.undefined, count]) }),
});

const customObjects = c.optional(
  c.struct({
    bannedCategories: names,
    bannedObjects: c.optional(c.json),
    commonObjects: c.withDefault(c.list(commonObject), []),
    requiredObjects: c.optional(c.byName(c.json)),
  }),
);

/** The keys of a zone. */
export const zoneFields = {
  type: c.withDefault(c.oneOf('playerStart', 'cpuStart', 'treasure', 'junction', 'sealed'), 'treasure'),
  size: c.withDefault(quantity, 1),
  owner: c.optional(
    parsed('the number of a player', (text) => (/^\d+$/.test(text) ? Number(text) : undefined)),
  ),
  forcedLevel: c.withDefault(c.oneOf('automatic', 'surface', 'underground'), 'automatic'),
  playerTowns: towns,
  neutralTowns: towns,
  allowedTowns: names,
  bannedTowns: names,
  townsAreSameType: c.withDefault(c.flag, false),
  townHints: c.withDefault(c.list(townHint), []),
  terrainTypes: names,
  bannedTerrains: names,
  matchTerrainToTown: c.withDefault(c.flag, true),
  monsters: c.withDefault(c.oneOf('none', 'weak', 'normal', 'strong'), 'normal'),
  allowedMonsters: names,
  bannedMonsters: names,
  mines: c.withDefault(c.byName(count), {}),
  treasure: c.withDefault(
    c.list(
      c.struct({
        min: c.withDefault(quantity, 0),
        max: c.withDefault(quantity, 0),
        density: c.withDefault(quantity, 0),
      }),
      { max: 100 },
    ),
    [],
  ),
  customObjects,
  townsLikeZone: like,
  terrainTypeLikeZone: like,
  minesLikeZone: like,
  treasureLikeZone: like,
  customObjectsLikeZone: like,
  // Where VCMI's template editor draws the zone.
  visiblePositionX: c.optional(t.number),
  visiblePositionY: c.optional(t.number),
  visibleSize: c.optional(t.number),
};

/** The keys of a connection. */
export const connectionFields = {
  a: zoneId,
  b: zoneId,
  guard: c.withDefault(quantity, 0),
  type: c.withDefault(c.oneOf('guarded', 'wide', 'forcePortal', 'fictive', 'repulsive'), 'guarded'),
  road: c.withDefault(road, 'random'),
};

/** The keys of a template. */
export const templateFields = {
  name: c.optional(c.text),
  description: c.withDefault(c.text, ''),
  minSize: size,
  maxSize: size,
  players: counts,
  humans: c.optional(counts),
  allowedWaterContent: c.withDefault(c.list(c.oneOf('none', 'normal', 'islands')), []),
  settings: c.optional(c.byName(c.json)),
  bannedSpells: names,
  bannedArtifacts: names,
  bannedSkills: names,
  bannedHeroes: names,
  enabledSpells: names,
  enabledArtifacts: names,
  enabledSkills: names,
  enabledHeroes: names,
  customObjects,
  zones: c.byName(c.struct(zoneFields)),
  connections: c.withDefault(c.list(c.struct(connectionFields), { max: 2000 }), []),
};

/** A zone of a template. */
export type Zone = c.Decoded<typeof zoneFields> & { readonly id: string };

/** A connection of a template. */
export type Connection = c.Decoded<typeof connectionFields>;

/** A template whose references have been checked, and whose `…LikeZone` keys have been followed. */
export type Template = Omit<c.Decoded<typeof templateFields>, 'zones' | 'name'> & {
  readonly name: string;
  readonly zones: ReadonlyArray<Zone>;
  /** What the file holds that is not read. */
  readonly warnings: ReadonlyArray<string>;
};
