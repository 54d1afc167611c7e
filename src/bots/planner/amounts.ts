import { memo } from '../..';
import { isList, isRecord } from '../../base/json';
import type { MapQuery, Seen } from '../../map';

/** Numbers by property, named as conditions name them: `resources.gold`, `army.wolf`, `renown.fame`. */
export type Amounts = ReadonlyMap<string, number>;

/** Deeper data describes something else, such as a hero that is for hire. */
const DEPTH = 3;

const collect = (amounts: Map<string, number>, path: string, value: unknown, depth: number): void => {
  const add = (property: string, amount: number): unknown =>
    amounts.set(property, (amounts.get(property) ?? 0) + amount);
  if (typeof value === 'number' || value === true) add(path, Number(value));
  else if (typeof value === 'string') add(`${path}.${value}`, 1);
  else if (isList(value))
    for (const [index, item] of value.entries()) {
      const name = isRecord(item) ? Object.values(item).find((part) => typeof part === 'string') : item;
      if (typeof name === 'number') add(`${path}.${index}`, name);
      else if (typeof name === 'string')
        add(`${path}.${name}`, isRecord(item) && typeof item.count === 'number' ? item.count : 1);
    }
  else if (isRecord(value) && depth < DEPTH)
    for (const [key, part] of Object.entries(value))
      collect(amounts, path === '' ? key : `${path}.${key}`, part, depth + 1);
};

const amountsIn = memo((data: object): Amounts => {
  const amounts = new Map<string, number>();
  collect(amounts, '', data, 0);
  return amounts;
});

/** All that an object is seen to have: of its kind, and of its components. A step on the map changes neither. */
export const amountsOf = ({ props, components }: Seen): ReadonlyArray<Amounts> =>
  [props, components].flatMap((data) => (isRecord(data) ? [amountsIn(data)] : []));

/** The seat's objects, its own `player` among them. */
export const ownOf: (chart: MapQuery) => ReadonlyArray<Seen> = memo(({ view }) =>
  view.objects.filter(({ owner }) => owner === view.seat),
);

/** Those of the seat's objects that move. */
export const moversOf = (chart: MapQuery): ReadonlyArray<Seen> =>
  ownOf(chart).filter(({ movement }) => movement !== undefined);
