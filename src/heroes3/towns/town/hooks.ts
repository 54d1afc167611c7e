import type { Handler } from '../../..';
import { townDefenceHook } from '../../battle/map/hooks';
import { siegeModifiers } from '../buildings/modifiers';
import { standingIn } from '../buildings/table';
import { weekHook } from '../calendar/week';
import { keep } from './keep';
import { townsIn } from './towns';

/** A town's defenders have its formation and what its buildings give in a siege. */
export const defences: Handler = townDefenceHook.handle(({ modifiers }, { world, town }) => ({
  modifiers: [...modifiers, ...siegeModifiers(world, town)],
  formation: keep.get(town)?.formation,
}));

/** A building with a `week`, such as the Deity of Fire, replaces the one that was drawn. */
export const decreedWeek: Handler = weekHook.handle((drawn, { world }) => {
  const decree = townsIn(world)
    .flatMap(({ props }) => standingIn(world, props))
    .find((building) => building.week)?.week;
  return decree ? { sort: 'week', ...decree } : drawn;
});
