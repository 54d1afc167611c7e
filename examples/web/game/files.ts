import { type Checked, isLeft, reject } from 'tilemarch';
import { readH3m } from 'tilemarch/h3m';
import { readScenario } from 'tilemarch/json';
import { readTiled } from 'tilemarch/tiled';
import { type ClassicTable, engine } from './rules';

export interface Opened {
  readonly table: Checked<ClassicTable>;
  /** What the file holds that the game does not. */
  readonly warnings?: ReadonlyArray<string>;
}

interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Starts a scenario. `?seed=7` in the address makes the luck repeatable. */
export const begin = (scenario: unknown, warnings: ReadonlyArray<string> = []): Opened => {
  const seed = new URLSearchParams(location.search).get('seed') ?? crypto.randomUUID();
  return { table: engine.start(scenario, { seed }), warnings };
};

const hasKey = (json: unknown, key: string): boolean =>
  typeof json === 'object' && json !== null && key in json;

/** Tiled names its tilesets `.json` too, but only a tileset has a `tilecount`. */
const isMap = ({ name, bytes }: Dropped): boolean => {
  if (!/\.json$/i.test(name)) return /\.(h3m|tmx|tmj)$/i.test(name);
  const json = readScenario(bytes);
  return isLeft(json) || !hasKey(json.right, 'tilecount');
};

const open = ({ name, bytes }: Dropped, others: ReadonlyArray<Dropped>): Opened => {
  const json = /\.json$/i.test(name) ? readScenario(bytes) : null;
  if (json && isLeft(json)) return { table: json };
  if (json && hasKey(json.right, 'ruleset')) return { table: engine.load(new TextDecoder().decode(bytes)) };
  if (json && !hasKey(json.right, 'layers')) return begin(json.right);

  // A browser gives no folders, so a tileset is found by its bare name.
  const file = (path: string) => others.find((other) => other.name === path.split('/').at(-1))?.bytes;
  const reading = /\.h3m$/i.test(name) ? readH3m(bytes) : readTiled(bytes, { file });
  return isLeft(reading) ? { table: reading } : begin(reading.right.scenario, reading.right.warnings);
};

/** Opens the map or the save among some files. The rest may be its tilesets and templates. */
export const openFiles = async (files: ReadonlyArray<File>): Promise<Opened> => {
  const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const dropped = await Promise.all(files.map(read)).catch(() => null);
  if (dropped === null) return { table: reject('', 'That could not be read. Drop files, not a folder.') };

  const map = dropped.find(isMap);
  return map
    ? open(map, dropped)
    : { table: reject('', 'Expected a save, or a map: .json, .tmx, .tmj or .h3m.') };
};

/** Hands a save to the browser as a download. */
export const download = (table: ClassicTable): void => {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([engine.save(table)], { type: 'application/json' }));
  link.download = `tilemarch-day-${engine.publicView(table).board.day}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
};
