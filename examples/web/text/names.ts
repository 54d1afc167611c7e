import { named } from 'tilemarch';
import { buildingFor, contentOf } from 'tilemarch/classic';
import { type Chart, fieldsOf, type Thing } from '../game/rules';
import { resourceIn } from '../game/things';
import { t } from './language';

/** `war-hawk` as "War hawk". */
export const title = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replace(/[-:]/g, ' ');

/** What players call an entry of some sort: the catalogue's name for it, or the content's, or else its key. */
export const nameIn = (chart: Chart, sort: string, key: string, faction = ''): string => {
  const content = contentOf(chart);
  const row =
    sort === 'building' && faction !== ''
      ? buildingFor(content, faction, key)
      : named(fieldsOf(fieldsOf(content)[`${sort}s`]), key);
  const { name } = fieldsOf(row);
  return named(t.names, key) ?? (typeof name === 'string' ? name : title(key));
};

export const nameOfObject = (chart: Chart, object: Thing): string => {
  const { name, look } = fieldsOf(object.props);
  if (typeof name === 'string' && name !== '') return name;
  if (object.kind === 'mine')
    return t.mine(object.props.resource, nameIn(chart, 'resource', object.props.resource));
  if (object.kind === 'monster')
    return nameIn(chart, 'creature', object.props.army[0]?.creature ?? 'monster');
  if (object.kind === 'player') return nameIn(chart, 'player', object.id);
  if (object.kind === 'site' && look === 'pile')
    return nameIn(chart, 'resource', resourceIn(object.props) ?? look);
  return nameIn(chart, 'site', typeof look === 'string' ? look : object.kind);
};
