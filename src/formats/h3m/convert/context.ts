import { isList } from '../../../base/json';
import type { MapFile } from '../parse/file';
import type { Horde } from '../tables/names';
import type { Catalogue } from './catalogue';
import type { Directory } from './directory';
import type { Omissions } from './omissions';

/** What every part of one conversion works with. */
export interface Context {
  readonly file: MapFile;
  readonly catalogue: Catalogue;
  readonly directory: Directory;
  readonly omissions: Omissions;
  readonly isCampaign: boolean;
  /** The horde buildings that the scenario has. */
  readonly hordes: ReadonlyArray<Horde>;
}

/** An object's kind and that kind's own keys. */
export interface Body {
  readonly kind: string;
  readonly [key: string]: unknown;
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
