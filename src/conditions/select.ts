import { samePosition } from '../grid';
import type { GameObject } from '../object/object';
import { type Census, countOn, getObject, idsOn, type Shelf } from '../object/objects';
import { areAllies, teamOf } from '../object/player';
import type { Id } from '../tile';
import type { Selector, Who } from './condition';
import type { Facts, Subject } from './facts';

const isWho = (
  { players }: Facts,
  subject: Subject,
  who: Who | undefined,
  player: string | null,
): boolean => {
  switch (who) {
    case undefined:
      return true;
    case 'self':
      return player === subject.player;
    case 'team':
      return areAllies(players, player, subject.player);
    case 'enemy':
      return player !== null && !areAllies(players, player, subject.player);
    case 'neutral':
      return player === null;
    default:
      return 'player' in who ? player === who.player : teamOf(players, player) === who.team;
  }
};

const kindsOf = ({ kind }: Selector): ReadonlyArray<string> | undefined =>
  typeof kind === 'string' ? [kind] : kind;

/**
 * The tag of an object that takes the place of another, such as a hero who is hired again. A selector's `id` picks it too.
 *
 * @category Evaluating
 */
export const successorTag = (id: Id): string => `successor:${id}`;

/**
 * Whether an object fits every key of a selector.
 *
 * @category Evaluating
 */
export const fits = (facts: Facts, subject: Subject, selector: Selector, object: GameObject): boolean => {
  const { id, tag, at, visitor } = selector;
  return (
    (id === undefined || object.id === id || object.tags.includes(successorTag(id))) &&
    (kindsOf(selector)?.includes(object.kind) ?? true) &&
    (tag === undefined || object.tags.includes(tag)) &&
    (at === undefined || (object.at !== null && samePosition(object.at, at))) &&
    (visitor === undefined || visitor === (object.id === subject.visitor)) &&
    isWho(facts, subject, selector.owner, object.owner)
  );
};

const shelfOf = (facts: Facts, subject: Subject, selector: Selector, holder: Who | undefined): Shelf => ({
  kinds: kindsOf(selector),
  tag: selector.tag,
  heldBy: (player) => isWho(facts, subject, holder, player),
});

/** The few objects that a selector points at outright, if it does. */
const pointedAt = (
  census: Census,
  subject: Subject,
  { id, visitor }: Selector,
): ReadonlyArray<Id> | undefined => {
  if (id !== undefined) return [id, ...idsOn(census, { tag: successorTag(id), heldBy: () => true })];
  if (visitor !== true) return undefined;
  return subject.visitor === undefined ? [] : [subject.visitor];
};

const fitting = (facts: Facts, subject: Subject, selector: Selector, ids: ReadonlyArray<Id>): GameObject[] =>
  ids
    .map((id) => getObject(facts.objects, id))
    .filter((object): object is GameObject => object !== undefined && fits(facts, subject, selector, object));

/**
 * The objects in the game that fit a selector. It asks the index, and looks only at likely ones.
 *
 * @category Evaluating
 */
export const select = (facts: Facts, subject: Subject, selector: Selector): ReadonlyArray<GameObject> => {
  const ids =
    pointedAt(facts.objects.living, subject, selector) ??
    (selector.at && facts.occupants?.(selector.at)) ??
    idsOn(facts.objects.living, shelfOf(facts, subject, selector, selector.owner));
  return fitting(facts, subject, selector, ids).filter(({ erased }) => erased === null);
};

/** Whether a shelf of the index holds just what a selector picks, the owner aside. */
const isShelf = ({ id, kind, tag, at, visitor }: Selector): boolean =>
  id === undefined && at === undefined && visitor === undefined && (kind === undefined || tag === undefined);

/** How many objects in the game fit a selector. */
export const countLiving = (facts: Facts, subject: Subject, selector: Selector): number =>
  isShelf(selector)
    ? countOn(facts.objects.living, shelfOf(facts, subject, selector, selector.owner))
    : select(facts, subject, selector).length;

/** How many objects in the game fit both of two selectors. */
export const countBoth = (facts: Facts, subject: Subject, a: Selector, b: Selector): number =>
  Object.entries(b).some(([key, value]) => value === undefined || key in a)
    ? select(facts, subject, a).filter((object) => fits(facts, subject, b, object)).length
    : countLiving(facts, subject, { ...a, ...b });

/** How many objects that fit a selector were erased by someone. */
export const countErased = (
  facts: Facts,
  subject: Subject,
  selector: Selector,
  by: Who | undefined,
): number => {
  const { gone } = facts.objects;
  const shelf = shelfOf(facts, subject, selector, by);
  if (isShelf(selector) && selector.owner === undefined) return countOn(gone, shelf);

  return fitting(facts, subject, selector, pointedAt(gone, subject, selector) ?? idsOn(gone, shelf)).filter(
    ({ erased }) => erased !== null && shelf.heldBy(erased.by),
  ).length;
};
