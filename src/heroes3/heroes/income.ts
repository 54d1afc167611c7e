import { type Handler, modified } from '../..';
import { addResources, contentOf, hero, incomeHook } from '../../classic';
import { modifiersOf } from '../../map';

/** A hero yields its stat `income` in each resource. */
export const heroIncome: Handler = incomeHook.handle((income, { map, holder }) => {
  if (!hero.isSeen(holder)) return income;

  const modifiers = modifiersOf(map, holder);
  const yields = Object.keys(contentOf(map).resources).flatMap((resource) => {
    const amount = modified(0, 'income', modifiers, { resource });
    return amount === 0 ? [] : [{ [resource]: amount }];
  });
  return addResources(income, ...yields);
});
