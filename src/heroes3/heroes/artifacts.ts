import { type ByName, codec as c, memo, named, type Refusal, refusal } from '../..';
import {
  entry,
  equip,
  handOver,
  hero,
  type HeroProps,
  notYours,
  owned,
  ownHeroes,
  type SeenHero,
  wear,
  withoutOne,
  wornOf,
  contentOf,
} from '../../classic';
import type { GameObject } from '../../conditions';
import {
  defineOrder,
  type MapContent,
  type MapQuery,
  objectIn,
  type Order,
  type Seen,
  update,
  type World,
} from '../../map';
import { artifactTable, type Heroes3Artifact } from '../content';
import { careerSettings } from './career';

/** The keys of an action about one of a hero's artifacts. */
export interface OnArtifact {
  readonly hero: string;
  readonly artifact: string;
}

const BOUND = refusal('bound-artifact', 'A hero does not part with that artifact.');

/** The refusal of an artifact for which a hero has no room. */
export const BACKPACK_FULL: Refusal = refusal('backpack-full', 'The backpack is full.');

/**
 * Whether a hero can carry one more artifact that it does not wear.
 *
 * @category Artifacts
 */
export const hasBackpackRoom = (map: { readonly content: MapContent }, holder: Seen): boolean => {
  const { artifacts = [], worn = [] }: Partial<SeenHero> = hero.isSeen(holder) ? holder.props : {};
  return artifacts.length - worn.length < careerSettings.of(map).backpack;
};

const orderOn = <Type extends string>(order: {
  readonly type: Type;
  /** The artifacts that the order can be about, for one hero. */
  readonly choices: (chart: MapQuery, props: SeenHero) => ReadonlyArray<string>;
  /** The refusal of any other. */
  readonly otherwise: Refusal;
  readonly check?: (chart: MapQuery, bearer: Seen, artifact: string) => Refusal | null;
  readonly apply: (world: World, bearer: GameObject<HeroProps>, artifact: string, seat: string) => World;
}): Order<Type, OnArtifact> =>
  defineOrder({
    type: order.type,
    fields: { hero: c.text, artifact: c.text },
    candidates: (chart) =>
      ownHeroes(chart).flatMap(({ id, props }) =>
        [...new Set(order.choices(chart, props))].map((artifact) => ({
          type: order.type,
          hero: id,
          artifact,
        })),
      ),
    check: (chart, action) => {
      const bearer = owned(chart, action.hero);
      if (!hero.isSeen(bearer)) return notYours('hero');
      if (!order.choices(chart, bearer.props).includes(action.artifact)) return order.otherwise;
      return order.check?.(chart, bearer, action.artifact) ?? null;
    },
    apply: (world, action, seat) => {
      const bearer = objectIn(world, action.hero);
      return hero.is(bearer) ? order.apply(world, bearer, action.artifact, seat) : world;
    },
  });

const sparesOf = (world: World, props: HeroProps): ReadonlyArray<string> =>
  wornOf(contentOf(world), props).reduce(withoutOne, props.artifacts);

/** Moves a worn artifact to the backpack. Nothing from there takes its place. */
export const takeOff: Order<'take-off', OnArtifact> = orderOn({
  type: 'take-off',
  choices: (_chart, { worn = [] }) => worn,
  otherwise: refusal('not-worn', 'The hero wears no such artifact.'),
  check: (chart, bearer, artifact) => {
    if (entry(artifactTable.of(chart), artifact).bound) return BOUND;
    return hasBackpackRoom(chart, bearer) ? null : BACKPACK_FULL;
  },
  apply: (world, bearer, artifact) =>
    update(world, bearer, { stowed: [...sparesOf(world, bearer.props), artifact] }),
});

/** Takes some artifacts from a hero and gives it others, which it puts on if `wears`. */
const exchange = (
  start: World,
  id: string,
  seat: string,
  taken: ReadonlyArray<string>,
  given: ReadonlyArray<string>,
  wears: boolean,
): World =>
  given.reduce(
    (world, artifact) => {
      const next = equip(world, id, artifact, 1);
      return wears ? wear.apply(next, { hero: id, artifact }, seat) : next;
    },
    taken.reduce((world, artifact) => equip(world, id, artifact, -1), start),
  );

const partsOf = (holder: { readonly content: MapContent }, artifact: string): ReadonlyArray<string> =>
  named(artifactTable.of(holder), artifact)?.parts ?? [];

const combinationsIn = memo((table: ByName<Heroes3Artifact>) =>
  Object.keys(table)
    .filter((name) => entry(table, name).parts)
    .sort(),
);

/** Makes a combination of its parts, all of which the hero must wear. */
export const assemble: Order<'assemble', OnArtifact> = orderOn({
  type: 'assemble',
  choices: (chart, { worn = [] }) =>
    combinationsIn(artifactTable.of(chart)).filter(
      (name) => worn.reduce(withoutOne, partsOf(chart, name)).length === 0,
    ),
  otherwise: refusal('parts-missing', 'The hero does not wear all the parts of such an artifact.'),
  apply: (world, { id }, artifact, seat) =>
    exchange(world, id, seat, partsOf(world, artifact), [artifact], true),
});

/** Takes a combination apart. Its parts are worn if it was. */
export const disassemble: Order<'disassemble', OnArtifact> = orderOn({
  type: 'disassemble',
  choices: (chart, { artifacts = [] }) => artifacts.filter((name) => partsOf(chart, name).length > 0),
  otherwise: refusal('no-combination', 'The hero has no such artifact to take apart.'),
  apply: (world, { id, props }, artifact, seat) => {
    const isSpare = sparesOf(world, props).includes(artifact);
    return exchange(world, id, seat, [artifact], partsOf(world, artifact), !isSpare);
  },
});

/** The classic `hand-over`, which leaves a spell book with its hero and minds a full backpack. */
export const handOverArtifact: typeof handOver = {
  ...handOver,
  check: (chart, action) => {
    const refused = handOver.check(chart, action);
    if (refused) return refused;
    if (entry(artifactTable.of(chart), action.artifact).bound) return BOUND;

    const taker = chart.object(action.to);
    return taker && !hasBackpackRoom(chart, taker) ? BACKPACK_FULL : null;
  },
};
