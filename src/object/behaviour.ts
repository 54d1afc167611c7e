import type { Piece, Visit } from '../tile';
import type { GameObject } from './object';

/**
 * What the objects of one kind do, in a world `W` of any shape.
 *
 * @category Kinds
 */
export interface Behaviour<W, Props, Request> {
  /** Its owner can move it. `false` by default. */
  readonly mobile?: boolean;
  /** It is visited. A passive object is only walked over. `true` by default. */
  readonly active?: boolean;
  /** What happens when a mobile object comes to it. By default nothing, and the visitor goes on. */
  visit?(world: W, host: GameObject<Props>, visitor: GameObject): Visit<W, Request>;
  /** What it does as each day after the first starts. */
  newDay?(world: W, object: GameObject<Props>): W;
}

/** An object as the arrival reducer sees it. */
export const pieceOf = (
  object: GameObject,
  kind: Pick<Behaviour<never, never, never>, 'mobile' | 'active'>,
): Piece => ({
  at: object.at,
  mobile: kind.mobile ?? false,
  active: kind.active ?? true,
  erased: object.erased !== null,
  footprint: object.footprint,
});
