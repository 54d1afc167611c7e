import type { MapQuery } from '../../map';
import { type Amounts, amountsOf, ownOf } from './amounts';

/**
 * How new a state is: 1 if the seat has more of something than in any state of as much progress, 2 if that holds only
 * among the states with its movers on the same cells, and otherwise 3.
 */
export type Novelty = 1 | 2 | 3;

/** The most that has been seen of each property, and the amounts that are already counted in that. */
interface Records {
  readonly most: Map<string, number>;
  readonly counted: Set<Amounts>;
}

/** Progress is told apart in steps of this size. */
const GRAIN = 1 / 3;
/** More points than any day has, so that time is one number. */
const DAY = 1e6;

/** Judges states one after another, each against all before it. */
export const noveltyJudge = (): ((chart: MapQuery, progress: number) => Novelty) => {
  const groups = new Map<string, Records>();
  const recordsOf = (group: string): Records => {
    const records = groups.get(group) ?? { most: new Map<string, number>(), counted: new Set<Amounts>() };
    groups.set(group, records);
    return records;
  };

  const beats = (
    chart: MapQuery,
    group: string,
    extras: ReadonlyArray<readonly [string, number]>,
  ): boolean => {
    const { most, counted } = recordsOf(group);
    let isNew = false;
    const note = (property: string, amount: number): void => {
      if (amount <= (most.get(property) ?? -Infinity)) return;
      most.set(property, amount);
      isNew = true;
    };
    for (const [property, amount] of extras) note(property, amount);
    for (const object of ownOf(chart))
      for (const amounts of amountsOf(object)) {
        if (counted.has(amounts)) continue;

        counted.add(amounts);
        for (const [property, amount] of amounts) note(`${object.id} ${property}`, amount);
      }
    return isNew;
  };

  return (chart, progress) => {
    const { day, choice, fallen, objects } = chart.view;
    const movers = ownOf(chart).flatMap(({ id, at, movement }) =>
      at && movement !== undefined ? [{ place: `${id} ${at.x},${at.y},${at.z}`, movement }] : [],
    );
    const places = movers.map(({ place }) => place).join();
    const common = [
      ...movers.map(({ place, movement }) => [place, movement - day * DAY] as const),
      ...fallen.map(({ id }) => [`${id} is gone`, 1] as const),
      ['objects', objects.length] as const,
      ...(choice ? [[`${places} asks ${choice.join()}`, -day] as const] : []),
    ];
    const level = String(Math.floor(progress / GRAIN));
    const rested = movers.map(({ place, movement }) => [`${place} rested`, movement] as const);
    const isFirst = beats(chart, level, [...common, ['day', day]]);
    const isSecond = beats(chart, `${level} ${places}`, [...common, ...rested]);
    if (isFirst) return 1;
    return isSecond ? 2 : 3;
  };
};
