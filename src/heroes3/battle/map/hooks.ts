import { defineHook, type Hook, type Modifier } from '../../..';
import type { Formation, TownProps } from '../../../classic';
import type { GameObject } from '../../../conditions';
import type { World } from '../../../map';

/**
 * What a town gives those who defend it, beside its walls.
 *
 * @category Battle
 */
export interface TownDefence {
  /** Those of `attack`, `defence`, `power` and `mana` count only for a hero. One of `escape` lets that retreat. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** How its garrison lines up when no hero leads it. */
  readonly formation?: Formation;
}

/**
 * Asks what a town that is attacked gives its defenders. It starts as nothing.
 *
 * @category Battle
 */
export const townDefenceHook: Hook<
  { readonly world: World; readonly town: GameObject<TownProps> },
  TownDefence
> = defineHook('town-defence');
