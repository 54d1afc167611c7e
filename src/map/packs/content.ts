import { isLeft } from '../../base/problem';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import type { ContentTable } from '../define/table';
import type { AdventureRules } from '../rules';
import type { ContentIn } from './pack';

/** A table that a stored game lacks is read as an empty one, so a pack may gain a table and still open old saves. */
const orEmpty = (codec: Codec<unknown>): c.Fields[string] => {
  const empty = c.decode(codec, {});
  return isLeft(empty) ? codec : c.withDefault(codec, empty.right);
};

/**
 * The content of a ruleset that has some tables, for {@link adventure}. {@link compose} does this itself.
 *
 * @category Content
 */
export const contentFrom = <Table extends ContentTable>(
  tables: ReadonlyArray<Table>,
): Pick<
  AdventureRules<ContentIn<{ readonly tables: ReadonlyArray<Table> }>>,
  'content' | 'contentCodec' | 'names'
> => {
  const content = c.struct(Object.fromEntries(tables.map(({ name, codec }) => [name, orEmpty(codec)])));
  return {
    content: Object.fromEntries(tables.map(({ name, entries }) => [name, entries])),
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Each table's own codec reads its key.
    contentCodec: content as never,
    names: Object.fromEntries(tables.flatMap(({ name, sort }) => (sort === undefined ? [] : [[sort, name]]))),
  };
};
