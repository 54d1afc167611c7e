import { type Dice, type Roller, rolling, seedDice } from '../../base/dice';
import { type ByName, isList, isRecord, named } from '../../base/json';
import { memo } from '../../base/memo';
import { areAllies, getObject } from '../../conditions';
import type { Seat, Viewer } from '../../table/board';
import type { Id } from '../../tile';
import type { Placed } from '../scenario/scenario';
import type { AdventureState } from '../world/world';

// A default id spells out the cell on which its object started. For an object that moves, that is more than an enemy
// who meets it may know. So under fog such an object is known outside its team by an alias, which looks like the id of
// a spawned one. The state keeps the real ids; views, notices and orders are translated here.

/** The id of a spawned object. */
export const drawId = (kind: string, roll: Roller): Id =>
  `${kind}-${roll.between(36 ** 4, 36 ** 5 - 1).toString(36)}`;

/**
 * Draws an alias for each of some objects. It depends on the game's first dice, the object's kind and owner, and its
 * place among that owner's objects of the kind, so nothing else on the map changes it.
 */
export const drawAliases = (
  objects: ReadonlyArray<Placed>,
  taken: (id: Id) => boolean,
  dice: Dice,
): ByName<Id> => {
  const counts = new Map<string, number>();
  const aliases = new Map<Id, Id>();
  for (const { id = '', kind, owner } of objects) {
    const series = JSON.stringify([dice, kind, owner]);
    let alias: Id;
    do {
      const count = (counts.get(series) ?? 0) + 1;
      counts.set(series, count);
      [alias] = rolling(seedDice(count, series), (roll) => drawId(kind, roll));
    } while (taken(alias) || aliases.has(alias));
    aliases.set(alias, id);
  }
  return Object.fromEntries([...aliases].map(([alias, id]) => [id, alias]));
};

const realIds = memo(
  (aliases: ByName<Id>) => new Map(Object.entries(aliases).map(([id, alias]) => [alias, id])),
);

/** Whether some text is an object's alias. */
export const isAlias = ({ setting }: AdventureState, id: Id): boolean => realIds(setting.aliases).has(id);

/** The real id behind one that a viewer knows. */
export const realId = ({ setting }: AdventureState, id: Id): Id => realIds(setting.aliases).get(id) ?? id;

/** The id by which a viewer knows an object: the real one if its team has ever owned it. */
export const knownId = (state: AdventureState, viewer: Viewer, id: Id): Id => {
  const alias = named(state.setting.aliases, id);
  const object = alias === undefined ? undefined : getObject(state.objects, id);
  if (alias === undefined || object === undefined) return id;

  const isFriend = (owner: Seat | null): boolean => areAllies(state.players, viewer, owner);
  return isFriend(object.owner) || object.pastOwners.some(isFriend) ? id : alias;
};

const mentions = (value: unknown, isWanted: (text: string) => boolean): boolean => {
  if (typeof value === 'string') return isWanted(value);
  if (isList(value)) return value.some((item) => mentions(item, isWanted));
  if (isRecord(value))
    for (const key in value) if (isWanted(key) || mentions(value[key], isWanted)) return true;
  return false;
};

/** Data with every text and key passed through a function. It is the same value if none changes. */
const renamed = <A>(value: A, rename: (text: string) => string): A => {
  const walk = (part: unknown): unknown => {
    if (typeof part === 'string') return rename(part);
    if (isList(part)) return part.map(walk);
    return isRecord(part)
      ? Object.fromEntries(Object.entries(part).map(([key, inner]) => [rename(key), walk(inner)]))
      : part;
  };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only text has been replaced, by other text.
  return mentions(value, (text) => rename(text) !== text) ? (walk(value) as A) : value;
};

/** Data for a viewer, with each id in it as the viewer knows it. */
export const withKnownIds = <A>(state: AdventureState, viewer: Viewer, value: A): A =>
  realIds(state.setting.aliases).size === 0
    ? value
    : renamed(value, (text) => (text.includes('@') ? knownId(state, viewer, text) : text));

/** A seat's action with the real id in place of each alias. */
export const withRealIds = <A>(state: AdventureState, action: A): A =>
  renamed(action, (text) => realId(state, text));
