import type { ByName } from '../../..';
import { type ContentTable, defineTable } from '../../../map';
import { BANKS } from './banks';
import { BOONS } from './boons';
import { rowFields, type SiteRow } from './row';
import { TEACHERS } from './teachers';
import { TREASURES } from './treasures';

const ROWS = { ...TREASURES, ...TEACHERS, ...BOONS, ...BANKS };

/** The names of {@link SITES}. */
export const SITE_NAMES: ReadonlyArray<keyof typeof ROWS> = Object.keys(ROWS).filter(
  (name): name is keyof typeof ROWS => name in ROWS,
);

/** How a site of some row is met. */
export const entryOf = ({ entry, serves }: SiteRow): 'onto' | 'beside' =>
  entry ?? (serves === 'pickup' ? 'beside' : 'onto');

/**
 * The sites of the original game. Each name is also a `kind` that a scenario may write.
 *
 * @category Sites
 */
export const SITES: ByName<SiteRow & { readonly entry: 'onto' | 'beside' }> = Object.fromEntries(
  Object.entries(ROWS).map(([name, row]) => [name, { ...row, entry: entryOf(row) }]),
);

/**
 * The table `sites`, whose rows a scenario or a pack may replace or add to.
 *
 * @category Sites
 */
export const siteTable: ContentTable<'sites', ByName<SiteRow>> = defineTable({
  name: 'sites',
  sort: 'site',
  fields: rowFields,
  entries: SITES,
});
