import { isLeft } from 'tilemarch';
import { readH3c, readH3m } from 'tilemarch/h3m';
import { readScenario } from 'tilemarch/json';
import { readTiled } from 'tilemarch/tiled';
import { t } from '../text/language';
import { fieldsOf, type Rules, rulesNamed } from './rules';
import { load } from './saves';
import { begin, beginCampaign, given, type Opened } from './start';

interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Tiled names its tilesets `.json` too, but only a tileset has a `tilecount`. */
const isMap = ({ name, bytes }: Dropped): boolean => {
  if (!/\.json$/i.test(name)) return /\.(h3m|h3c|tmx|tmj)$/i.test(name);
  const json = readScenario(bytes);
  return isLeft(json) || !('tilecount' in fieldsOf(json.right));
};

const open = ({ name, bytes }: Dropped, others: ReadonlyArray<Dropped>, rules: Rules): Opened => {
  const options = { rules: rules.ruleset.rules.plays?.includes('heroes3') ? 'heroes3' : 'classic' } as const;
  if (/\.h3m$/i.test(name))
    return given(readH3m(bytes, options), ({ scenario, warnings }) => begin(scenario, { rules, warnings }));
  if (/\.h3c$/i.test(name))
    return given(readH3c(bytes, options), ({ campaign, warnings }) =>
      beginCampaign(rules, campaign, warnings),
    );

  // A browser gives no folders, so a tileset is found by its bare name.
  const file = (path: string) => others.find((other) => other.name === path.split('/').at(-1))?.bytes;
  const tiled = () =>
    given(readTiled(bytes, { file }), ({ scenario, warnings }) => begin(scenario, { warnings }));
  if (!/\.json$/i.test(name)) return tiled();

  return given(readScenario(bytes), (json) => {
    const { ruleset, scenarios, layers } = fieldsOf(json);
    if (ruleset) return load(JSON.stringify(json));
    if (!Array.isArray(scenarios)) return layers ? tiled() : begin(json);
    return beginCampaign(rulesNamed(fieldsOf(fieldsOf(scenarios[0]).scenario).rules), json);
  });
};

/**
 * Opens the map, campaign or save among some files. The rest may be its tilesets and templates. `rules` are for
 * Heroes III files, which name none.
 */
export const openFiles = async (files: ReadonlyArray<File>, rules: Rules): Promise<Opened> => {
  const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const dropped = await Promise.all(files.map(read)).catch(() => null);
  const map = dropped?.find(isMap);
  if (dropped && map) return open(map, dropped, rules);
  return { problems: [{ path: '', message: dropped ? t.notAMap : t.unreadable }] };
};
