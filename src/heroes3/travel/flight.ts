import type { ByName, Handler, StatusRule } from '../..';
import { type Flight, flightHandler, type Seen, statOf, statusesOf, type Surroundings } from '../../map';

/** What a plain step costs, and so one in the air before its surcharge. */
const AIR_STEP = 100;

/** The ways to pass. Each is named by a stat that gives it for good, and by a status. */
const WAYS: Record<'fly' | 'water-walk', (surcharge: number) => Flight> = {
  fly: (surcharge) => ({ over: 'anything', price: () => AIR_STEP + surcharge }),
  'water-walk': (surcharge) => ({
    over: 'water',
    price: (usual) => Math.floor((usual * (100 + surcharge)) / 100),
  }),
};

/** The statuses `fly` and `water-walk`. The level of each is its surcharge, in percent. */
export const flightStatuses: ByName<StatusRule> = { fly: {}, 'water-walk': {} };

const flightBy = (map: Surroundings, mover: Seen, name: keyof typeof WAYS): Flight | undefined => {
  const way = WAYS[name];
  if (statOf(map, mover, name) > 0) return way(0);

  const status = statusesOf(mover).find((status) => status.name === name);
  if (status === undefined) return undefined;

  const { level, until } = status;
  return { ...way(level), lastDay: typeof until === 'object' && 'day' in until ? until.day - 1 : undefined };
};

/** Lets a hero fly or walk on water. */
export const flight: Handler = flightHandler(
  (map, mover) => flightBy(map, mover, 'fly') ?? flightBy(map, mover, 'water-walk'),
);
