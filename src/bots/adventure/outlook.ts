import { memo } from '../..';
import { strengthOf } from '../../classic/army';
import { type Content, contentOf } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { hero, type SeenHero } from '../../classic/kinds/hero';
import { player } from '../../classic/kinds/player';
import type { SeenTown } from '../../classic/kinds/town';
import { ownHeroes, ownTowns } from '../../classic/orders/presence';
import { areAllies } from '../../conditions';
import type { Position } from '../../grid';
import type { AdventureRules, MapQuery, Seen } from '../../map';
import { type Adviser, adviserOf } from '../planner/adviser';
import { gap } from './atlas';
import { forceOf, prowessOf } from './force';
import { wishesOf } from './goals';
import type { Wishes } from './wishes';

/** One of the seat's heroes that is on the map. */
export type Leader = Seen<SeenHero> & { readonly at: Position };

/** All that the bot makes of one view before it decides anything. */
export interface Outlook {
  readonly rules: AdventureRules;
  readonly adviser: Adviser;
  readonly chart: MapQuery;
  readonly content: Content;
  readonly purse: Resources;
  /** The first leads, and the others serve it. It is the mightiest, unless a goal names another. */
  readonly heroes: ReadonlyArray<Leader>;
  readonly towns: ReadonlyArray<Seen<SeenTown>>;
  readonly wishes: Wishes;
  readonly isFriend: (object: Seen) => boolean;
  /** What one of its own heroes brings to a fight. */
  readonly might: (leader: Leader) => number;
  /** What anything else does. Another's hero does not show its skills, so it is credited with the seat's best. */
  readonly menace: (object: Seen) => number;
  /** The menace of the strongest enemy hero that is about a day from a place. */
  readonly threat: (at: Position | null) => number;
}

/** About how many cells a hero covers in a day. */
const DAY_MARCH = 14;

const adviserFor = memo(({ advice = [] }: AdventureRules) => adviserOf(advice));

export const outlookOf = (rules: AdventureRules, chart: MapQuery): Outlook => {
  const { seat } = chart.view;
  const content = contentOf(chart);
  const self = chart.object(seat);
  const might = memo((leader: Leader) => forceOf(content, leader) * prowessOf(leader));
  const heroes = ownHeroes(chart)
    .filter((leader): leader is Leader => leader.at !== null)
    .sort((a, b) => might(b) - might(a));
  const wishes = wishesOf(chart, heroes[0]);
  const isChampion = ({ id }: Leader): number => Number(wishes.champions.has(id));
  const prowess = Math.max(1, ...heroes.map(prowessOf));
  const adviser = adviserFor(rules);
  const menace = memo((object: Seen) => {
    const guards = heroes[0] && adviser.visit(chart, heroes[0], object)?.guards;
    return (
      (guards ? strengthOf(content, guards) : forceOf(content, object)) * (hero.isSeen(object) ? prowess : 1)
    );
  });
  const foes = chart.select({ kind: hero.name, owner: 'enemy' });
  return {
    rules,
    adviser,
    chart,
    content,
    purse: (player.isSeen(self) ? self.props.resources : undefined) ?? {},
    heroes: heroes.toSorted((a, b) => isChampion(b) - isChampion(a)),
    towns: ownTowns(chart),
    wishes,
    isFriend: ({ owner }) => areAllies(chart.players, owner, seat),
    might,
    menace,
    threat: (at) =>
      foes.reduce(
        (most, foe) => (gap(chart.shape, foe.at, at) <= DAY_MARCH ? Math.max(most, menace(foe)) : most),
        0,
      ),
  };
};
