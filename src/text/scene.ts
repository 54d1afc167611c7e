import { type ByName, type Json, named } from '../base/json';
import type { BattleView } from '../battle';
import type { MapQuery } from '../map';
import { rulesOf } from '../map/rulebook';
import type { Viewer } from '../table/board';
import type { Language } from './language';
import { fieldsOf, textOf } from './said';

/**
 * Who reads, in which language, and what they know. Anything may be left out.
 *
 * @category Wording
 */
export interface Reader {
  /** By default, {@link english}. */
  readonly language?: Language;
  /** An adventure as the reader sees it, which gives the seat, the battle and the names of things. */
  readonly chart?: MapQuery;
  /** A battle that stands alone. */
  readonly battle?: BattleView | null;
  /** The reader's seat, where there is no chart. */
  readonly seat?: Viewer;
}

/** A reader with the defaults filled in. */
export type Scene = Required<Omit<Reader, 'chart'>> & Pick<Reader, 'chart'>;

/** The table of the content whose rows are of a sort, if there is one. */
export const tableOf = (chart: MapQuery | undefined, sort: string): ByName<Json> | undefined => {
  const table = chart && textOf(named(rulesOf(chart).names, sort));
  return chart && table !== undefined ? fieldsOf(named(fieldsOf(chart.content), table)) : undefined;
};

/** A row of the content, with what a faction has in place of the row's own. */
export const rowOf = (chart: MapQuery | undefined, sort: string, id: string, faction = ''): ByName<Json> => {
  const row = fieldsOf(named(tableOf(chart, sort) ?? {}, id));
  return { ...row, ...fieldsOf(named(fieldsOf(row.factions), faction)) };
};
