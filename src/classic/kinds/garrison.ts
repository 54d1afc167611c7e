import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies } from '../../conditions';
import { defineKind, type Kind, type SeenArmy } from '../../map';
import { underArmy } from '../army';
import { army, claim } from './holding';

/**
 * A garrison. Others see its army roughly.
 *
 * @category Kinds
 */
export interface GarrisonProps<Troops = Army> {
  /** Its troops. */
  readonly army: Troops;
  /** Whether its owner may take them out. */
  readonly removable: boolean;
}

/**
 * Lets its owner's team through. Anyone else must beat its troops, and then owns it.
 *
 * @category Kinds
 */
export const garrison: Kind<'garrison', GarrisonProps, GarrisonProps<SeenArmy>> = defineKind({
  name: 'garrison',
  props: { army, removable: c.withDefault(c.flag, true) },
  troops: underArmy,
  show: (props, onlooker) => ({ army: onlooker.army(props.army), removable: props.removable }),
  passage: (host, mover, { players }) => (areAllies(players, host.owner, mover.owner) ? 'through' : 'onto'),
  visit: claim,
});
