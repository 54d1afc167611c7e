import { type ByName, compareText, isList } from '../../base/json';
import { memo } from '../../base/memo';
import * as V from '../../base/vector';
import { configOf } from '../../battle';
import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { everyObject } from '../../object/objects';
import type { Tile } from '../../tile';
import type { Rulebook } from '../rulebook';
import type { Ground } from './ground';
import type { AdventureState, Pending, PendingArrival, PendingMove } from './world';

// A save holds what is true and none of what follows from it: the terrain is in the configuration, and the tiles'
// stacks and the index are built again from the objects. So the layout in memory is free to change.

const holdsNothing = (value: unknown): boolean =>
  value === undefined || value === null || value === 0 || (isList(value) && value.length === 0);

/** Some fields of a value, in order, without those that hold nothing. A picture is the user's, so only `null` is none. */
const trimmed = <Key extends string>(
  value: Partial<Record<Key, unknown>>,
  keys: ReadonlyArray<Key>,
): ByName<unknown> => {
  const kept: Record<string, unknown> = {};
  for (const key of keys)
    if (key === 'picture' ? value[key] !== null : !holdsNothing(value[key])) kept[key] = value[key];
  return kept;
};

// prettier-ignore
const OBJECT_FIELDS: ReadonlyArray<keyof GameObject> = [
  'id', 'kind', 'owner', 'at', 'footprint', 'closed', 'tags', 'picture', 'movement', 'props', 'visitors', 'pastOwners',
  'erased', 'components',
];

const savedMove = ({ continuation, leg, rest }: PendingMove): unknown => {
  const { visitor, at, host, below, barred } = continuation;
  const arrival = ({ at, back, jumped }: PendingArrival): unknown => ({ at, back, jumped });
  return { continuation: { visitor, at, host, below, barred }, leg: arrival(leg), rest: rest.map(arrival) };
};

const savedPending = (rules: Rulebook, pending: Pending): unknown => {
  const common = { type: pending.type, march: savedMove(pending.march) };
  switch (pending.type) {
    case 'battle':
      return {
        ...common,
        defender: pending.defender,
        battle: rules.battles.save?.(pending.battle),
        config: configOf(pending.battle),
      };
    case 'choice':
      return { ...common, options: pending.options };
    case 'prompts':
      return { ...common, result: pending.result };
  }
};

/** The objects, those lower on a cell first. */
const savedObjects = ({ objects, tiles }: AdventureState): ReadonlyArray<unknown> => {
  const heightsOn = memo(
    ({ occupants }: Tile<Ground>) => new Map(occupants.map((id, height) => [id, height])),
  );
  const height = ({ id, at }: GameObject): number => {
    const tile = at && G.get(tiles, at);
    return tile && tile.occupants[0] !== id ? (heightsOn(tile).get(id) ?? 0) : 0;
  };
  return everyObject(objects)
    .map((object) => ({ object, height: height(object) }))
    .sort((a, b) => a.height - b.height || compareText(a.object.id, b.object.id))
    .map(({ object }) => trimmed(object, OBJECT_FIELDS));
};

/** What a save keeps of a state. Whatever the first release lacked is absent while unused, so its hashes stand. */
export const save = (rules: Rulebook, state: AdventureState): unknown => {
  const { day, turn, dice, streaks, pending, outcome, components } = state;
  return {
    day,
    turn,
    dice,
    streaks,
    outcome: outcome && { winners: outcome.winners, losers: outcome.losers, reason: outcome.reason },
    pending: pending && savedPending(rules, pending),
    explored: state.explored.map((words) => words && V.toArray(words)),
    objects: savedObjects(state),
    ...trimmed(state, ['prompts', 'happened']),
    ...(rules.gameComponents.length > 0 && { components }),
  };
};
