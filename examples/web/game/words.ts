import { type ByName, named } from 'tilemarch';
import type { Span } from 'tilemarch/battle';
import type { ClassicObject, Content } from 'tilemarch/classic';
import type { SeenArmy, SeenSite } from 'tilemarch/map';

/** `war-hawk` as "War hawk". */
export const title = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** What players call an entry of the content. */
export const label = (table: ByName<{ readonly name?: string }>, key: string): string =>
  named(table, key)?.name ?? title(key);

export const figure = (amount: number): string => amount.toLocaleString('en');

export const range = ({ min, max }: Span): string =>
  min === max ? figure(min) : `${figure(min)}–${figure(max)}`;

/** Other people's troops are known only roughly. */
export const headcount = ({ count, upTo = count }: SeenArmy[number]): string =>
  upTo > 10 * count + 10 ? `${figure(count)}+` : range({ min: count, max: upTo });

export const troopsIn = (content: Content, army: SeenArmy): string[] =>
  army.map((troop) => `${label(content.creatures, troop.creature)} × ${headcount(troop)}`);

/** The first resource that a site is seen to give. */
export const resourceIn = ({ gives = [] }: SeenSite): string | undefined =>
  gives.flatMap((effect) => (effect.type === 'resources' ? Object.keys(effect.amounts ?? {}) : []))[0];

export const nameOf = (content: Content, object: ClassicObject): string => {
  switch (object.kind) {
    case 'hero':
    case 'town':
    case 'landmark':
      return object.props.name || title(object.kind);
    case 'mine':
      return object.props.resource === 'wood' ? 'Sawmill' : `${title(object.props.resource)} mine`;
    case 'dwelling':
      return `${label(content.creatures, object.props.creatures[0] ?? '')} dwelling`;
    case 'site':
      return title((object.props.look === 'pile' && resourceIn(object.props)) || object.props.look);
    default:
      return title(object.kind);
  }
};
