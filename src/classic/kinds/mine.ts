import * as c from '../../codec';
import type { Army } from '../../battle';
import { defineKind, type Kind, type SeenArmy } from '../../map';
import { underArmy } from '../army';
import { contentOf, entry } from '../content/content';
import { army, claim, NORTH } from './holding';
import { earn } from './player';

/**
 * A mine. Others see its army roughly.
 *
 * @category Kinds
 */
export interface MineProps<Troops = Army> {
  /** What it yields. */
  readonly resource: string;
  /** Its guards. */
  readonly army: Troops;
}

/**
 * Yields a resource to its owner every day.
 *
 * @category Kinds
 */
export const mine: Kind<'mine', MineProps, MineProps<SeenArmy>> = defineKind({
  name: 'mine',
  props: { resource: c.reference('resource'), army },
  closed: NORTH,
  troops: underArmy,
  show: (props, onlooker) => ({ resource: props.resource, army: onlooker.army(props.army) }),
  visit: claim,
  newDay: (world, { owner, props: { resource } }) =>
    earn(world, owner, { [resource]: entry(contentOf(world).resources, resource).mine }),
});
