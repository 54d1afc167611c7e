import { isList } from '../../../base/json';
import type { CampaignScenario } from '../../../campaign';
import type { WrittenObject, WrittenScenario } from '../../../map/scenario/written';
import type { Kept } from '../parse/campaign';
import type { MapFile } from '../parse/file';
import type { Hero } from '../parse/hero';
import type { Catalogue } from './catalogue';
import type { Directory } from './directory';
import type { Placed } from './layout';
import type { Omissions } from './omissions';

/** What every part of one conversion works with. */
export interface Context {
  readonly file: MapFile;
  readonly writer: Writer;
  readonly catalogue: Catalogue;
  readonly directory: Directory;
  readonly omissions: Omissions;
  /** The colour that is the human. */
  readonly human: string | undefined;
  readonly isCampaign: boolean;
  /** From 0 to 4. Only a campaign sets it: that of a map's header is its maker's opinion. */
  readonly difficulty?: number;
}

/** An object's kind and that kind's own keys. */
export interface Body {
  readonly kind: string;
  readonly [key: string]: unknown;
}

/** All that is written differently for one ruleset than for another. */
export interface Writer {
  readonly rules: 'classic' | 'heroes3';
  /** The key by which a campaign knows a hero again. */
  readonly identity: string;
  /** What an object becomes, or nothing if the ruleset has no rule for it. */
  readonly body: (context: Context, object: Placed) => Body | undefined;
  readonly hero: (context: Context, hero: Hero) => Body;
  /** What stands on a further entrance of an object, given what stands on its first. */
  readonly entrance: (context: Context, object: Placed, first: WrittenObject) => Body | undefined;
  /** The names of some of a town's buildings, by their bits. */
  readonly buildings: (context: Context, town: Placed, bits: ReadonlyArray<number>) => ReadonlyArray<string>;
  /** The scenario with the ruleset's own keys and content. */
  readonly complete: (context: Context, scenario: WrittenScenario) => WrittenScenario;
  /** What a campaign's heroes bring into the map. */
  readonly carry: (context: Context, kept: Kept) => Pick<CampaignScenario, 'keep' | 'handOver'>;
}

const saysSomething = (value: unknown): boolean =>
  value !== undefined && value !== '' && !(isList(value) && value.length === 0);

/** The keys that are worth writing: an empty text or list is every key's default. */
export const stated = (keys: object): object =>
  Object.fromEntries(Object.entries(keys).filter(([, value]) => saysSomething(value)));

export const body = (kind: string, keys: object = {}): Body => ({ kind, ...stated(keys) });

/** An object that becomes one of several when the table is created. Repeat an option to make it likelier. */
export const oneOf = (options: ReadonlyArray<Body>): Body =>
  options.length === 1 && options[0] !== undefined ? options[0] : { kind: 'one-of', options };
