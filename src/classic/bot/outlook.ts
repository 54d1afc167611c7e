import { areAllies } from '../../conditions';
import type { Position } from '../../grid';
import type { AdventureRules, Chart, Seen } from '../../map';
import type { ClassicOrder } from '../action';
import { type Content, contentOf } from '../content/content';
import type { Resources } from '../content/settings';
import { hero, type SeenHero } from '../kinds/hero';
import { player } from '../kinds/player';
import type { SeenTown } from '../kinds/town';
import { ownHeroes, ownTowns } from '../orders/presence';
import { gap } from './atlas';
import { menaceOf, mightOf, prowessOf } from './force';
import { type Wishes, wishesOf } from './wishes';

export type Leader = Seen<SeenHero>;

/** All that the bot makes of one view before it decides anything. */
export interface Outlook {
  readonly rules: AdventureRules;
  readonly chart: Chart;
  readonly content: Content;
  readonly purse: Resources;
  /** Its heroes on the map, the mightiest first. That one leads, and the others serve it. */
  readonly heroes: ReadonlyArray<Leader>;
  readonly towns: ReadonlyArray<Seen<SeenTown>>;
  readonly wishes: Wishes;
  readonly isFriend: (object: Seen) => boolean;
  /** What a stranger brings to a fight. */
  readonly menace: (object: Seen) => number;
  /** The menace of the strongest enemy hero that is about a day from a place. */
  readonly threat: (at: Position | null) => number;
  /** Whether the rules would accept an order. */
  readonly allows: (order: ClassicOrder) => boolean;
}

/** About how many cells a hero covers in a day. */
const DAY_MARCH = 14;

export const outlookOf = (rules: AdventureRules, chart: Chart): Outlook => {
  const { seat } = chart.view;
  const self = chart.object(seat);
  const heroes = ownHeroes(chart)
    .filter(({ at }) => at !== null)
    .sort((a, b) => mightOf(chart, b) - mightOf(chart, a));
  const prowess = Math.max(1, ...heroes.map(prowessOf));
  const menace = (object: Seen): number => menaceOf(chart, object, prowess);
  const foes = chart.select({ kind: hero.name, owner: 'enemy' });
  return {
    rules,
    chart,
    content: contentOf(chart),
    purse: (player.isSeen(self) ? self.props.resources : undefined) ?? {},
    heroes,
    towns: ownTowns(chart),
    wishes: wishesOf(chart, heroes[0]),
    isFriend: ({ owner }) => areAllies(chart.players, owner, seat),
    menace,
    threat: (at) =>
      Math.max(0, ...foes.filter((foe) => gap(chart.shape, foe.at, at) <= DAY_MARCH).map(menace)),
    allows: (order) => rules.orders?.find(({ type }) => type === order.type)?.check(chart, order) === null,
  };
};
