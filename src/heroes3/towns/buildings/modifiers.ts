import { type ByName, grantedBy, memo, type Modifier } from '../../..';
import { hero, town } from '../../../classic';
import type { GameObject } from '../../../conditions';
import type { Source, Surroundings, World } from '../../../map';
import { rankOf } from '../../heroes';
import { offers } from '../trade/services';
import type { Heroes3Building } from './building';
import { buildingTable, type Standing, standingIn } from './table';

const SHIPYARD: ReadonlyArray<Modifier> = [{ stat: 'shipyard', add: 1, source: 'building:shipyard' }];

const heldBy = memo((standing: ReadonlyArray<Standing>) =>
  standing.flatMap(({ key, modifiers = [] }) => grantedBy(`building:${key}`, modifiers)),
);

const forSkilled = memo((standing: ReadonlyArray<Standing>) => standing.filter(({ withSkill }) => withSkill));

/** The skills that any building asks for. A hero with none of them need not have its owner's towns looked at. */
const skillsIn = memo((table: ByName<Heroes3Building>) => [
  ...new Set(
    Object.values(table)
      .flatMap((row) => [row, ...Object.values(row.factions ?? {})])
      .flatMap(({ withSkill }) => withSkill?.skill ?? []),
  ),
]);

const skilledBuildingsOf = (map: Surroundings, owner: string): ReadonlyArray<Standing> =>
  map
    .holdings(owner, [town.name])
    .flatMap((post) => (town.isSeen(post) ? forSkilled(standingIn(map, post.props)) : []));

/** What buildings give to their town, to their owner, and to the owner's heroes who have some skill. */
export const buildingSources: ReadonlyArray<Source> = [
  {
    on: [town.name],
    steady: true,
    reachesPlayer: true,
    modifiers: (holder, map) => (town.isSeen(holder) ? heldBy(standingIn(map, holder.props)) : []),
  },
  // An ally sees a town's services and not its buildings.
  { on: [town.name], steady: true, modifiers: (holder) => (offers(holder, 'shipyard') ? SHIPYARD : []) },
  {
    on: [hero.name],
    steady: true,
    modifiers: (holder, map) =>
      holder.owner === null || skillsIn(buildingTable.of(map)).every((skill) => rankOf(holder, skill) === 0)
        ? []
        : skilledBuildingsOf(map, holder.owner).flatMap(({ key, withSkill }) =>
            withSkill && rankOf(holder, withSkill.skill) > 0
              ? grantedBy(`building:${key}`, withSkill.modifiers)
              : [],
          ),
  },
];

/** What a town's buildings give to its defenders in a siege. */
export const siegeModifiers = (world: World, post: GameObject | undefined): ReadonlyArray<Modifier> =>
  town.is(post)
    ? standingIn(world, post.props).flatMap(({ key, siege = [] }) => grantedBy(`building:${key}`, siege))
    : [];
