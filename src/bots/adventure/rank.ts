import { prowessOf } from './force';
import type { Leader, Outlook } from './outlook';

/** How much more skilled a hero must be to take the army over from the one that leads. */
const USURPING = 1.1;

/** Whether a hero should have the army of the one that leads. */
export const usurps = ({ wishes, relief }: Outlook, other: Leader, lead: Leader): boolean => {
  if (wishes.champions.size > 0 || relief === lead.id) return false;
  return relief === other.id || prowessOf(other) > USURPING * prowessOf(lead);
};
