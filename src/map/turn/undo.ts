import { changedObjects, getObject } from '../../object/objects';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import { kindOf, type Rulebook } from '../rulebook';
import { shownOf } from '../view/show';
import type { AdventureState } from '../world/world';

/** An action may be taken back if it rolled nothing, lifted no fog, and touched only what was the seat's already. */
export const isUndoable = (
  rules: Rulebook,
  before: AdventureState,
  after: AdventureState,
  seat: Seat,
): boolean => {
  const isHarmless = (id: Id): boolean => {
    const [old, now] = [getObject(before.objects, id), getObject(after.objects, id)];
    if (old === undefined) return false;
    if (old.owner === seat || kindOf(rules, old).vessel) return true;

    // A hidden object that only noted the visit must not give itself away by barring an undo.
    return now?.props === old.props && now?.erased === null && shownOf(rules, after, seat, old) === null;
  };

  return (
    before.dice === after.dice &&
    before.explored === after.explored &&
    before.day === after.day &&
    before.turn === after.turn &&
    before.happened === after.happened &&
    before.components === after.components &&
    before.prompts.length + after.prompts.length === 0 &&
    [before.pending, after.pending, after.outcome].every((waiting) => waiting === null) &&
    changedObjects(before.objects, after.objects).every(isHarmless)
  );
};
