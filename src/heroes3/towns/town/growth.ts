import { type Handler, modified } from '../../..';
import { contentOf, entry, growthHook, hero, offeredAt } from '../../../classic';
import { modifiersIn, objectsIn, statIn } from '../../../map';
import { standingIn } from '../buildings/table';
import { heroesIn } from './towns';

/**
 * Adds to what classic counts (base, walls, hordes and map dwellings): the best `growth-percent` among the owner's
 * heroes, of base and walls, and then the `town-growth` of the town and the heroes in it. Its percentages come last.
 */
export const townGrowth: Handler = growthHook.handle((growth, { world, town: post, tier }) => {
  const content = contentOf(world);
  const [creature] = offeredAt(content, post.props, tier);
  if (creature === undefined) return growth;

  const walls = standingIn(world, post.props).reduce((total, building) => total + (building.growth ?? 0), 0);
  const walled = Math.floor((entry(content.creatures, creature).growth * (100 + walls)) / 100);
  const heroes = post.owner === null ? [] : objectsIn(world, { kind: hero.name, owner: 'self' }, post.owner);
  const percent = Math.max(0, ...heroes.map((wearer) => statIn(world, wearer, 'growth-percent')));
  const modifiers = [
    ...modifiersIn(world, post),
    ...heroesIn(world, post).flatMap((guest) =>
      modifiersIn(world, guest).filter(({ scope }) => scope !== 'player'),
    ),
  ];
  return modified(growth + Math.floor((walled * percent) / 100), 'town-growth', modifiers, {
    tier: `${tier}`,
  });
});
