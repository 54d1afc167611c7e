import { named } from '../../..';
import { addResources, contentOf, earn, entry, hero, player, type Resources, town } from '../../../classic';
import { armyOf, draw, objectIn, objectsIn, type World } from '../../../map';
import { standingIn } from '../buildings/table';
import { townsIn } from './towns';

const WEEKLY_CRYSTAL = 'weekly-crystal:';

/** Creatures that yield crystal do so once for a player, however many it has. */
const crystalOf = (world: World, seat: string): number =>
  Math.max(
    0,
    ...objectsIn(world, { kind: [hero.name, town.name], owner: 'self' }, seat)
      .flatMap((holder) => armyOf(world, holder))
      .flatMap(({ creature }) => entry(contentOf(world).creatures, creature).abilities)
      .filter((ability) => ability.startsWith(WEEKLY_CRYSTAL))
      .map((ability) => Number(ability.slice(WEEKLY_CRYSTAL.length))),
  );

const interestOn = (wealth: Resources, rates: Resources = {}): Resources =>
  Object.fromEntries(
    Object.entries(rates).map(([name, rate]) => [
      name,
      Math.floor(((named(wealth, name) ?? 0) * rate) / 100),
    ]),
  );

/** Pays each player what its buildings and creatures yield once a week. All interest is on the same sum. */
export const payWeekly = (start: World): World =>
  start.players.reduce((before, { name }) => {
    const purse = objectIn(before, name);
    if (!player.is(purse)) return before;

    const standing = townsIn(before, name).flatMap(({ props }) => standingIn(before, props));
    const [yields, world] = draw(before, (roll) =>
      standing.flatMap(({ weekly, interest }) => {
        const resource = weekly && roll.pick(weekly.oneOf);
        const found = weekly && resource !== undefined ? { [resource]: roll.between(1, weekly.atMost) } : {};
        return [found, interestOn(purse.props.resources, interest)];
      }),
    );
    return earn(world, name, addResources(...yields, { crystal: crystalOf(world, name) }));
  }, start);
