import { canonical } from '../base/json';
import { memo } from '../base/memo';
import type { TableStorage } from '../storage/storage';

/** The saves of one table that are under way. */
interface Saves {
  unsettled: number;
  /** The text of the one that began last. */
  latest: string;
}

// Only the saves themselves hold these, so a promise that never settles keeps no text alive once it is collected.
const savesIn = memo<TableStorage, Map<string, WeakRef<Saves>>>(() => new Map());

/** A database may give JSON back with other spacing, or with its keys in another order. */
const isSameJson = (stored: string | null, text: string): boolean =>
  stored !== null && canonical(JSON.parse(stored)) === canonical(JSON.parse(text));

/**
 * Calls the `save` hook. One that was given up on can still land, over a later one that was acknowledged. If it is
 * found to have done so, the later text is saved again, and `onError` is told if that fails.
 */
export const saveInOrder = async (
  storage: TableStorage,
  table: string,
  text: string,
  onError: (error: unknown) => void,
): Promise<void> => {
  const tables = savesIn(storage);
  const saves = tables.get(table)?.deref() ?? { unsettled: 0, latest: text };
  tables.set(table, new WeakRef(saves));
  saves.unsettled++;
  saves.latest = text;

  const restoreLatest = async (): Promise<void> => {
    if (isSameJson(await storage.load(table), text)) await saveInOrder(storage, table, saves.latest, onError);
  };

  try {
    await storage.save(table, text);
  } finally {
    if (saves.latest !== text) await restoreLatest().catch(onError);
    if (--saves.unsettled === 0) tables.delete(table);
  }
};
