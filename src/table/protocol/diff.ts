import { type ByName, isEqual, isList, isRecord, named } from '../../base/json';
import { align } from './align';
import type { Edit, Patch } from './patch';

type List = ReadonlyArray<unknown>;

const isScalar = (value: unknown): value is null | boolean | number | string =>
  value === null || typeof value === 'boolean' || typeof value === 'number' || typeof value === 'string';

const areAlike = (a: unknown, b: unknown): boolean =>
  (isList(a) && isList(b)) || (isRecord(a) && isRecord(b));

/** Where two lists differ: what each has between their common start, of length `skipped`, and their common end. */
const trimmed = (before: List, after: List): { skipped: number; old: List; fresh: List } => {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && isEqual(before[start], after[start])) start++;
  while (start + end < shorter && isEqual(before.at(-1 - end), after.at(-1 - end))) end++;
  return {
    skipped: start,
    old: before.slice(start, before.length - end),
    fresh: after.slice(start, after.length - end),
  };
};

const editsOf = (before: List, after: List): ReadonlyArray<Edit> => {
  const edits: Edit[] = [];
  let open: [at: number, removed: number, inserted: unknown[]] | undefined;

  /** Splices that touch become one. */
  const splice = (at: number, removed: number, inserted: List): void => {
    if (open === undefined || open[0] + open[1] < at) edits.push((open = [at, 0, []]));
    open[1] += removed;
    for (const item of inserted) open[2].push(item);
  };

  const compareItems = (at: number, old: unknown, fresh: unknown): void => {
    const patch = diff(old, fresh);
    if (patch === undefined) return;
    if (areAlike(old, fresh)) edits.push([at, patch]);
    else splice(at, 1, [fresh]);
  };

  const compareGaps = (at: number, oldGap: List, freshGap: List): void => {
    const { skipped, old, fresh } = trimmed(oldGap, freshGap);
    const paired = Math.min(old.length, fresh.length);
    for (let n = 0; n < paired; n++) compareItems(at + skipped + n, old[n], fresh[n]);
    if (old.length !== fresh.length) splice(at + skipped + paired, old.length - paired, fresh.slice(paired));
  };

  const { skipped, old, fresh } = trimmed(before, after);
  let [from, to] = [0, 0];
  for (const [was, is] of align(old, fresh)) {
    if (from < was || to < is) compareGaps(skipped + from, old.slice(from, was), fresh.slice(to, is));
    compareItems(skipped + was, old[was], fresh[is]);
    [from, to] = [was + 1, is + 1];
  }
  compareGaps(skipped + from, old.slice(from), fresh.slice(to));
  return edits;
};

const diffRecords = (before: ByName<unknown>, after: ByName<unknown>): Patch | undefined => {
  const changes = new Map<string, Patch | readonly []>();
  for (const key of Object.keys(before)) if (named(after, key) === undefined) changes.set(key, []);
  for (const [key, value] of Object.entries(after)) {
    const patch = value === undefined ? undefined : diff(named(before, key), value);
    if (patch !== undefined) changes.set(key, patch);
  }
  return changes.size === 0 ? undefined : Object.fromEntries(changes);
};

/**
 * The patch from one JSON value to another, or `undefined` if they are equal. Identity only saves time: the patch
 * depends on the values alone, so it cannot betray that something was rebuilt for a hidden reason.
 */
export const diff = (before: unknown, after: unknown): Patch | undefined => {
  if (before === after) return undefined;
  if (isRecord(before) && isRecord(after)) return diffRecords(before, after);
  if (!isList(before) || !isList(after)) return isScalar(after) ? after : [after];

  const edits = editsOf(before, after);
  return edits.length === 0 ? undefined : [0, edits];
};
