import { named } from '../base/json';
import { type Condition, fits, type GameObject, select, type Selector, type Who } from '../conditions';
import { splitProperty } from '../object/property';
import { counted, placeOf, pointTo } from './words';
import { classicContentOf } from './goods';
import type { Passability } from './passability';

/** All that some players could ever come by. */
export interface Reach {
  readonly map: Passability;
  /** Whether they could enter or visit a cell. */
  readonly reaches: (cell: number) => boolean;
  /** Whether they could get goods, such as `artifacts.grail`. */
  readonly gets: (goods: string) => boolean;
  /** Whether such goods are anywhere at all. */
  readonly exists: (goods: string) => boolean;
}

/** Why a condition could never be met, or `undefined` if it might. */
type Reason = string | undefined;

const NOUNS = {
  artifacts: (name: string) => `the artifact "${name}"`,
  keys: (name: string) => `the ${name} key`,
  army: (name: string) => `the creature "${name}"`,
};

const isOurs = (who: Who | undefined): boolean => who === 'self' || who === 'team';

const leastOf = ({ atLeast, atMost }: { atLeast?: number; atMost?: number }): number =>
  atLeast ?? Number(atMost === undefined);

const isInReach = ({ map, reaches }: Reach, { at }: GameObject): boolean =>
  at !== null && reaches(map.cellOf(at));

const tooFew = (
  objects: ReadonlyArray<GameObject>,
  least: number,
  will: (object: GameObject) => boolean,
): Reason => {
  const missed = objects.filter((object) => !will(object));
  if (objects.length - missed.length >= least) return undefined;
  if (missed[0] === undefined || objects.length < least)
    return `it needs ${counted(least, 'such object')}, and the map has ${objects.length}`;
  return `${pointTo(missed[0])} is ${missed[0].at === null ? 'someone else' : 'out of reach'}`;
};

/** Why a player could never own so many of the objects that a selector picks, where it wants them. */
const unheld = (reach: Reach, player: string, selector: Selector, least: number): Reason => {
  const { map } = reach;
  const { owner, at, visitor, ...sort } = selector;
  if (least < 1 || !isOurs(owner) || visitor) return undefined;
  if (select(map.state, { player }, selector).length >= least) return undefined;
  if (at && !reach.reaches(map.cellOf(at))) return `the cell ${placeOf(at)} is out of reach`;

  const mayBeHired =
    sort.id === undefined && sort.tag === undefined && [sort.kind ?? 'hero'].flat().includes('hero');
  if (mayBeHired) return undefined;
  return tooFew(
    select(map.state, { player }, sort),
    least,
    (object) => isInReach(reach, object) || fits(map.state, { player }, { owner }, object),
  );
};

const unprovided = (reach: Reach, goods: string): Reason => {
  const [table, name = ''] = splitProperty(goods);
  if (name === '' || reach.gets(goods)) return undefined;
  if (table === 'buildings') {
    const artifact = named(classicContentOf(reach.map.state)?.buildings ?? {}, name)?.artifact;
    return artifact === undefined ? undefined : unprovided(reach, `artifacts.${artifact}`);
  }
  const noun = named(NOUNS, table)?.(name);
  return noun && `nothing ${reach.exists(goods) ? 'within reach' : 'on the map'} provides ${noun}`;
};

/**
 * Why a player could never meet a condition. Armies, amounts and time are not weighed, and whatever is asked of
 * other players is taken to be possible.
 */
export const whyImpossible = (reach: Reach, player: string, condition: Condition): Reason => {
  const { state, removable } = reach.map;
  const fewerThan = (least: number, parts: ReadonlyArray<Condition>): Reason => {
    const reasons = parts.flatMap((part) => whyImpossible(reach, player, part) ?? []);
    return parts.length - reasons.length < least ? reasons[0] : undefined;
  };

  switch (condition.type) {
    case 'all':
      return fewerThan(condition.of.length, condition.of);
    case 'any':
      return fewerThan(1, condition.of);
    case 'atLeast':
      return fewerThan(condition.count, condition.of);
    case 'heldFor':
      return whyImpossible(reach, player, condition.of);
    case 'count':
      return unheld(reach, player, condition.of, leastOf(condition));
    case 'sum': {
      const { of, property } = condition;
      if (leastOf(condition) < 1 || !(isOurs(of.owner) || of.visitor)) return undefined;
      return unprovided(reach, property) ?? unheld(reach, player, of, 1);
    }
    case 'every': {
      if (!isOurs(condition.is.owner)) return undefined;
      const all = select(state, { player }, condition.of).filter(({ at }) => at !== null);
      const isWinnable = (object: GameObject): boolean =>
        isInReach(reach, object) || removable.has(object.id) || fits(state, { player }, condition.is, object);
      return tooFew(all, all.length, isWinnable);
    }
    case 'erased': {
      if (!isOurs(condition.by)) return undefined;
      const all = select(state, { player }, condition.of);
      // Heroes that are yet to be hired may count, so only what is on the map already is asked for.
      const least = Math.min(all.length, leastOf(condition));
      return tooFew(
        all,
        least,
        (object) => !object.at || isInReach(reach, object) || removable.has(object.id),
      );
    }
    default:
      return undefined;
  }
};
