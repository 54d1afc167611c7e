import { either as E } from 'fp-ts';
import { LIMITS } from '../../../base/limits';
import { type Checked, isLeft, reject, under } from '../../../base/problem';
import { inflate, isGzip } from '../../inflate';
import { attempt, Cursor, type Edition } from './cursor';
import { type MapFile, parse } from './file';
import { type Start, starts } from './starts';

/** What heroes bring into a scenario. */
export interface Kept {
  readonly experience: boolean;
  readonly skills: boolean;
  readonly secondarySkills: boolean;
  readonly spells: boolean;
  readonly allArtifacts: boolean;
  readonly creatures: ReadonlyArray<number>;
  readonly artifacts: ReadonlyArray<number>;
}

/** What the header says of one region of a campaign's map. */
interface Region {
  /** Of its map as it is stored, and 0 if the region is not used. */
  readonly size: number;
  /** The regions that must be won first. */
  readonly after: ReadonlyArray<number>;
  readonly difficulty: number;
  readonly description: string;
  readonly prologue?: string;
  readonly epilogue?: string;
  readonly kept: Kept;
  readonly starts: ReadonlyArray<Start>;
}

export interface Stage extends Region {
  /** Its place among all regions. */
  readonly index: number;
  readonly map: MapFile;
}

/** An `.h3c` file in its own terms, with only the regions that are used. */
export interface CampaignFile {
  readonly name: string;
  readonly description: string;
  readonly stages: ReadonlyArray<Stage>;
}

const VERSIONS = new Map<number, Edition>([
  [4, 'RoE'],
  [5, 'AB'],
  [6, 'SoD'],
]);
const HORN_OF_THE_ABYSS = 10;

/** How many regions each of the game's campaign maps has, from map 1. */
const REGIONS = [3, 4, 3, 7, 4, 3, 3, 4, 4, 4, 4, 3, 8, 4, 5, 4, 4, 4, 12, 4];

/** A false start of a second gzip member is rare, so a few tries are enough. */
const TRIES = 8;

const film = (c: Cursor): string => {
  c.skip(2); // The film and its music.
  return c.text();
};

const kept = (c: Cursor): Kept => {
  const flags = c.bits(1);
  return {
    experience: flags.includes(0),
    skills: flags.includes(1),
    secondarySkills: flags.includes(2),
    spells: flags.includes(3),
    allArtifacts: flags.includes(4),
    creatures: c.bits(19),
    artifacts: c.bits(c.edition === 'SoD' ? 18 : 17),
  };
};

const region = (c: Cursor, regions: number): Region => {
  c.text(); // The name of its map's file.
  const order = { size: c.u32(), after: c.bits(regions > 8 ? 2 : 1) };
  c.skip(1); // The region's colour.
  return {
    ...order,
    difficulty: c.within(0, 4),
    description: c.text(),
    prologue: c.optional(film),
    epilogue: c.optional(film),
    kept: kept(c),
    starts: starts(c),
  };
};

const header = (c: Cursor) => {
  c.skip(4);
  const { count, ...about } = c.part('header', () => {
    const map = c.u8();
    const regions = REGIONS[map - 1] ?? c.fail(`there is no campaign map ${map}`);
    const found = { count: regions, name: c.text(), description: c.text() };
    c.skip(c.edition === 'RoE' ? 1 : 2); // Whether the difficulty may be chosen, and the music.
    return found;
  });
  const regions = c.part('scenarios', () => c.list(count, () => region(c, count)));
  return { ...about, regions, length: c.skip(0) };
};

const u32At = (bytes: Uint8Array, at: number): number =>
  at + 4 > bytes.length ? -1 : new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);

/** The first member of a gzip file, and where it ends: after the size of its contents, with which a member closes. */
const firstMember = (bytes: Uint8Array): Checked<{ readonly data: Uint8Array; readonly end: number }> => {
  let next = 0;
  let data: Checked<Uint8Array>;
  let tries = 0;
  do {
    next = bytes.findIndex(
      (byte, at) => at > next && byte === 0x1f && bytes[at + 1] === 0x8b && bytes[at + 2] === 8,
    );
    data = inflate(next < 0 ? bytes : bytes.subarray(0, next));
  } while (isLeft(data) && next >= 0 && ++tries < TRIES);
  if (isLeft(data)) return data;

  const { length } = data.right;
  const end = bytes.findIndex((_, at) => at >= 10 && u32At(bytes, at) === length);
  return end < 0
    ? reject('', 'the compressed data is damaged or cut short')
    : E.right({ data: data.right, end: end + 4 });
};

/** Parses a campaign. A problem names the header, or the scenario and the part of its map. */
export const parseCampaign = (
  bytes: Uint8Array,
  decode: (text: Uint8Array) => string,
): Checked<CampaignFile> => {
  if (bytes.length > LIMITS.bytes) return reject('', `it is larger than the limit of ${LIMITS.bytes} bytes`);

  const first = isGzip(bytes) ? firstMember(bytes) : E.right({ data: bytes, end: undefined });
  if (isLeft(first)) return E.left(under('header', first.left));

  const { data, end } = first.right;
  const edition = VERSIONS.get(u32At(data, 0));
  if (u32At(data, 0) === HORN_OF_THE_ABYSS)
    return reject(
      'header',
      'this campaign is for Horn of the Abyss; only those of the three original editions can be read',
    );
  if (edition === undefined)
    return reject('header', 'this is not a Heroes III campaign: it does not start as one does');

  const head = attempt(() => header(new Cursor(data, decode, edition)));
  if (isLeft(head)) return head;

  const { name, description, regions, length } = head.right;
  const stages: Stage[] = [];
  let at = end ?? length;
  for (const [index, one] of regions.entries()) {
    if (one.size === 0) continue;

    const path = `scenarios[${index}].map`;
    if (at + one.size > bytes.length)
      return reject(path, 'the file ends too soon; it is cut short or damaged');

    const map = parse(bytes.subarray(at, (at += one.size)), decode);
    if (isLeft(map)) return E.left(under(path, map.left));

    stages.push({ ...one, index, map: map.right });
  }
  return stages.length === 0
    ? reject('scenarios', 'the campaign has none')
    : E.right({ name, description, stages });
};
