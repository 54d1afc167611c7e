import type { WrittenEvent, WrittenObject } from '../../../map/scenario/written';
import type { Context } from '../convert/context';
import { site } from './sites';

const NAME = 'Water Wheel';
const SECOND_WEEK = 8;

/**
 * A water wheel gives half as much in the first week, and a classic site always gives the same. So a poorer wheel
 * stands on each, which a visitor meets in its place until an event removes it.
 */
export const firstWeekWheels = ({
  directory,
}: Context): { objects: ReadonlyArray<WrittenObject>; events: ReadonlyArray<WrittenEvent> } => {
  const gives = [{ type: 'resources', amounts: { gold: 500 } }];
  const objects = directory.all(NAME).map(({ index, at }) => ({
    id: `first-week-wheel-${index}`,
    at,
    ...site({ name: NAME }, { gives, once: 'week' }),
  }));
  const removals = objects.map(({ id }) => ({ type: 'remove', object: id }));
  return { objects, events: objects.length === 0 ? [] : [{ day: SECOND_WEEK, gives: removals }] };
};
