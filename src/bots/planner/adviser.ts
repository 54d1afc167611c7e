import { type ByName, type Message, named } from '../..';
import type { Advice, MapQuery, OrderAdvice, Seen, VisitAdvice } from '../../map';

/** The advice of several packs as one. */
export interface Adviser {
  /** In the order of their packs. */
  readonly all: ReadonlyArray<Advice>;
  readonly orders: ByName<OrderAdvice>;
  /** What a unit of a property is worth, by the longest key that covers it. */
  readonly worth: (chart: MapQuery, property: string) => number | undefined;
  readonly visit: (chart: MapQuery, mover: Seen, host: Seen) => VisitAdvice | undefined;
  readonly option: (chart: MapQuery, option: Message) => number | undefined;
}

export const adviserOf = (all: ReadonlyArray<Advice>): Adviser => {
  const worths = Object.fromEntries(all.flatMap(({ worth = {} }) => Object.entries(worth)));
  const latestFirst = all.toReversed();
  const firstAnswer = <A>(ask: (advice: Advice) => A | undefined): A | undefined =>
    latestFirst.reduce<A | undefined>((answer, advice) => answer ?? ask(advice), undefined);
  return {
    all,
    orders: Object.fromEntries(all.flatMap(({ orders = {} }) => Object.entries(orders))),
    worth: (chart, property) => {
      for (let end = property.length; end > 0; end = property.lastIndexOf('.', end - 1)) {
        const worth = named(worths, property.slice(0, end));
        if (worth !== undefined)
          return typeof worth === 'number' ? worth : worth(property.slice(end + 1), chart);
      }
      return undefined;
    },
    visit: (chart, mover, host) => firstAnswer(({ visit }) => visit?.(chart, mover, host)),
    option: (chart, option) => firstAnswer((advice) => advice.option?.(chart, option)),
  };
};
