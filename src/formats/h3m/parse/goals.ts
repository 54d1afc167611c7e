import type { Position } from '../../../grid';
import type { Cursor } from './cursor';

/** A special victory. A place is an entrance; one that is off the map means "any town". */
export type Aim =
  | { readonly type: 'artifact'; readonly artifact: number }
  | { readonly type: 'creatures'; readonly creature: number; readonly count: number }
  | { readonly type: 'resource'; readonly resource: number; readonly amount: number }
  | { readonly type: 'upgrade'; readonly at: Position; readonly hall: number; readonly walls: number }
  | { readonly type: 'grail' | 'hero' | 'town' | 'monster'; readonly at: Position }
  | { readonly type: 'dwellings' | 'mines' | 'monsters' }
  | { readonly type: 'transport'; readonly artifact: number; readonly at: Position }
  | { readonly type: 'survive'; readonly days: number };

export interface Victory {
  readonly alsoStandard: boolean;
  readonly computersToo: boolean;
  readonly aim: Aim;
}

export type Loss =
  | { readonly type: 'town' | 'hero'; readonly at: Position }
  | { readonly type: 'time'; readonly days: number };

export const position = (c: Cursor): Position => ({ x: c.u8(), y: c.u8(), z: c.u8() });

const AIMS: ReadonlyArray<(c: Cursor) => Aim> = [
  (c) => ({ type: 'artifact', artifact: c.id() }),
  (c) => ({ type: 'creatures', creature: c.id(), count: c.i32() }),
  (c) => ({ type: 'resource', resource: c.u8(), amount: c.i32() }),
  (c) => ({ type: 'upgrade', at: position(c), hall: c.u8(), walls: c.u8() }),
  (c) => ({ type: 'grail', at: position(c) }),
  (c) => ({ type: 'hero', at: position(c) }),
  (c) => ({ type: 'town', at: position(c) }),
  (c) => ({ type: 'monster', at: position(c) }),
  () => ({ type: 'dwellings' }),
  () => ({ type: 'mines' }),
  (c) => ({ type: 'transport', artifact: c.u8(), at: position(c) }),
  // The official editor does not offer the last two, but the game reads them.
  () => ({ type: 'monsters' }),
  (c) => ({ type: 'survive', days: c.i32() }),
];

const LOSSES: ReadonlyArray<(c: Cursor) => Loss> = [
  (c) => ({ type: 'town', at: position(c) }),
  (c) => ({ type: 'hero', at: position(c) }),
  (c) => ({ type: 'time', days: c.u16() }),
];

export const victory = (c: Cursor): Victory | undefined => {
  const type = c.choice();
  if (type === undefined) return undefined;

  const aim = AIMS[type] ?? c.fail(`there is no victory condition of type ${type}`);
  return { alsoStandard: c.flag(), computersToo: c.flag(), aim: aim(c) };
};

export const loss = (c: Cursor): Loss | undefined => {
  const type = c.choice();
  if (type === undefined) return undefined;

  return (LOSSES[type] ?? c.fail(`there is no loss condition of type ${type}`))(c);
};
