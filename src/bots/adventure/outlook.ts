import { type ByName, memo, named } from '../..';
import { strengthOf } from '../../classic/army';
import { type Content, contentOf } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { hero, type SeenHero } from '../../classic/kinds/hero';
import { player } from '../../classic/kinds/player';
import type { SeenTown } from '../../classic/kinds/town';
import { ownHeroes, ownTowns } from '../../classic/orders/presence';
import { areAllies } from '../../conditions';
import type { Position } from '../../grid';
import type { AdventureRules, MapQuery, Seen, VisitAdvice } from '../../map';
import type { Id } from '../../tile';
import { type Adviser, adviserOf } from '../planner/adviser';
import { type Atlas, atlasOf } from './atlas';
import { dangerOf } from './danger';
import { forceOf, prowessOf } from './force';
import { wishesOf } from './goals';
import type { Notes, Verdicts } from './notes';
import { STEADY, type Style } from './style';
import type { Wishes } from './wishes';

/** One of the seat's heroes that is on the map. */
export type Leader = Seen<SeenHero> & { readonly at: Position };

/** All that the bot makes of one view before it decides anything. */
export interface Outlook {
  readonly rules: AdventureRules;
  readonly style: Style;
  readonly adviser: Adviser;
  /** What the packs expect of a visit. A search asks many times over. */
  readonly advice: (mover: Seen, host: Seen) => VisitAdvice;
  readonly chart: MapQuery;
  /** It is drawn when it is first asked for. */
  readonly atlas: () => Atlas;
  readonly content: Content;
  readonly purse: Resources;
  /** The first leads, and the others serve it. It is the mightiest, unless a goal names another. */
  readonly heroes: ReadonlyArray<Leader>;
  readonly towns: ReadonlyArray<Seen<SeenTown>>;
  readonly wishes: Wishes;
  /** The menace of whatever has beaten a hero, by its id or its cell. */
  readonly feared: ByName<number>;
  readonly verdicts: Verdicts;
  /** The hero that is to have the army, whatever its skills. */
  readonly relief: Id | null;
  readonly isFriend: (object: Seen) => boolean;
  /** What one of its own heroes brings to a fight. */
  readonly might: (leader: Leader) => number;
  /** What anything else does. Another's hero does not show its skills, so it is credited with the seat's best. */
  readonly menace: (object: Seen) => number;
  /** The menace of the strongest enemy hero that could come to a place in a day. */
  readonly threat: (at: Position | null) => number;
}

const adviserFor = memo(({ advice = [] }: AdventureRules) => adviserOf(advice));

export const outlookOf = (
  rules: AdventureRules,
  chart: MapQuery,
  { feared, relief, verdicts }: Notes,
  style: Style = STEADY,
): Outlook => {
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
  const advice = memo((mover: Seen) =>
    memo((host: Seen): VisitAdvice => adviser.visit(chart, mover, host) ?? {}),
  );
  const menace = memo((object: Seen) => {
    const guards = heroes[0] && advice(heroes[0])(object).guards;
    const force = guards ? strengthOf(content, guards) : forceOf(content, object);
    return Math.max(force * (hero.isSeen(object) ? prowess : 1), named(feared, object.id) ?? 0);
  });
  const guards = rules.kinds.filter((kind) => kind.guards).map(({ name }) => name);
  let drawn: Atlas | undefined;
  const atlas = (): Atlas =>
    (drawn ??= atlasOf(chart, guards, Object.keys(feared).map(Number).filter(Number.isInteger)));
  return {
    rules,
    style,
    adviser,
    advice: (mover, host) => advice(mover)(host),
    chart,
    atlas,
    content,
    purse: (player.isSeen(self) ? self.props.resources : undefined) ?? {},
    heroes: heroes.toSorted((a, b) => isChampion(b) - isChampion(a)),
    towns: ownTowns(chart),
    wishes,
    feared,
    verdicts,
    relief,
    isFriend: ({ owner }) => areAllies(chart.players, owner, seat),
    might,
    menace,
    threat: dangerOf(chart.shape, atlas, chart.select({ kind: hero.name, owner: 'enemy' }), menace),
  };
};
