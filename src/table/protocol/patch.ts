import { type ByName, isList, isRecord, named } from '../../base/json';

/** A new value: a scalar as it is, a list or a record in brackets. */
export type Replacement = null | boolean | number | string | readonly [value: unknown];

/** Changes the item at an index, or takes some items out there and puts others in. Indexes are the old list's. */
export type Edit =
  | readonly [at: number, patch: Patch]
  | readonly [at: number, removed: number, inserted: ReadonlyArray<unknown>];

/** The patches of a record's changed keys. `[]` deletes one. */
interface RecordPatch {
  readonly [key: string]: Patch | readonly [];
}

/** What turns one JSON value into another, itself JSON. */
export type Patch = Replacement | RecordPatch | readonly [tag: 0, edits: ReadonlyArray<Edit>];

const isDeletion = (patch: Patch | readonly []): patch is readonly [] => isList(patch) && patch.length === 0;

const patchRecord = (record: ByName<unknown>, patch: RecordPatch): ByName<unknown> => {
  // Assigning to a key named `__proto__` would not make a key. `Object.fromEntries` does.
  const entries = new Map(Object.entries(record));
  for (const [key, inner] of Object.entries(patch)) {
    if (isDeletion(inner)) entries.delete(key);
    else entries.set(key, applyPatch(named(record, key), inner));
  }
  return Object.fromEntries(entries);
};

const patchList = (list: ReadonlyArray<unknown>, edits: ReadonlyArray<Edit>): ReadonlyArray<unknown> => {
  const runs: Array<ReadonlyArray<unknown>> = [];
  let next = 0;
  for (const edit of edits) {
    const [at] = edit;
    runs.push(list.slice(next, at), edit.length === 2 ? [applyPatch(list[at], edit[1])] : edit[2]);
    next = at + (edit.length === 2 ? 1 : edit[1]);
  }
  return [...runs, list.slice(next)].flat();
};

const isBracketed = (patch: Patch): patch is Extract<Patch, ReadonlyArray<unknown>> => isList(patch);

/** The value that a patch leads to from the one that it was made for. What it leaves alone keeps its identity. */
export const applyPatch = (value: unknown, patch: Patch): unknown => {
  if (typeof patch !== 'object' || patch === null) return patch;
  if (!isBracketed(patch)) return patchRecord(isRecord(value) ? value : {}, patch);
  return patch.length === 1 ? patch[0] : patchList(isList(value) ? value : [], patch[1]);
};
