import type { ByName, Handler, StatusRule } from '../..';
import { type Flight, flightHandler, type Seen, statOf, statusesOf } from '../../map';

/** What a plain step costs, and so one in the air before its surcharge. */
const AIR_STEP = 100;

/** The ways to pass, the wider first. Each is named by a stat that gives it for good, and by a status. */
const WAYS: ByName<(surcharge: number) => Flight> = {
  fly: (surcharge) => ({ over: 'anything', price: () => AIR_STEP + surcharge }),
  'water-walk': (surcharge) => ({
    over: 'water',
    price: (usual) => Math.floor((usual * (100 + surcharge)) / 100),
  }),
};

/** The statuses `fly` and `water-walk`. The level of each is its surcharge, in percent. */
export const flightStatuses: ByName<StatusRule> = { fly: {}, 'water-walk': {} };

const byStatus = (mover: Seen, name: string, way: (surcharge: number) => Flight): Flight | undefined => {
  const status = statusesOf(mover).find((status) => status.name === name);
  if (status === undefined) return undefined;

  const { level, until } = status;
  return { ...way(level), lastDay: typeof until === 'object' && 'day' in until ? until.day - 1 : undefined };
};

/** Lets a hero fly or walk on water. */
export const flight: Handler = flightHandler((map, mover) =>
  Object.entries(WAYS)
    .map(([name, way]) => (statOf(map, mover, name) > 0 ? way(0) : byStatus(mover, name, way)))
    .find((found) => found !== undefined),
);
