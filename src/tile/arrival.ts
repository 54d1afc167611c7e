import type { Position } from '../grid';
import type { Stage } from './piece';
import type { Id } from './tile';

/**
 * A finished visit: the world afterwards, and what becomes of the visitor. To erase either party, mark it as
 * erased in the world; the reducer then takes it off its tile. For anyone else, call {@link leave} too.
 *
 * @category Arrival
 */
export type Settled<W> =
  | { readonly verdict: 'go-on' | 'repel'; readonly world: W }
  | { readonly verdict: 'relocate'; readonly world: W; readonly to: Position };

/**
 * What a visit gives: a verdict, or a request for something that takes more than one action, such as a battle.
 *
 * @category Arrival
 */
export type Visit<W, Request> =
  Settled<W> | { readonly verdict: 'suspend'; readonly world: W; readonly request: Request };

/**
 * The rules that {@link arrive} works by.
 *
 * @category Arrival
 */
export interface Arrivals<W, Properties, Request = never> extends Stage<W, Properties> {
  /** What happens when a visitor meets a host. */
  readonly visit: (world: W, host: Id, visitor: Id) => Visit<W, Request>;
  /** How many active, visible pieces a tile holds. Checked after the visits. No limit by default. */
  readonly capacity?: number;
  /** Whether a pickup is taken from beside it (`'block'`, the default) or walked onto (`'walk'`). */
  readonly pickups?: 'block' | 'walk';
}

/**
 * The rest of a suspended arrival. Plain data: save it, and hand it to {@link resume} later.
 *
 * @category Arrival
 */
export interface Continuation {
  /** Who is arriving. */
  readonly visitor: Id;
  /** Where. */
  readonly at: Position;
  /** Whose visit is unfinished. */
  readonly host: Id;
  /** The occupants under the host, from bottom to top. */
  readonly below: ReadonlyArray<Id>;
  /** Whether this visit is the last, whatever comes of it: the tile is blocked, or the host is a pickup that blocks. */
  readonly barred: boolean;
}

/**
 * How an arrival ended, with the world afterwards.
 *
 * | `result` | The visitor |
 * | --- | --- |
 * | `entered` | is on top of the tile |
 * | `blocked` | is where it was |
 * | `erased` | is on no tile |
 * | `relocated` | is where it was, and has been sent `to` somewhere: the caller takes it there |
 * | `suspended` | is where it was, until `request` is answered and the arrival is resumed |
 * | `refused` | may not arrive, or the tile does not exist. Nothing has changed |
 *
 * @category Arrival
 */
export type Arrival<W, Request = never> =
  | { readonly result: 'entered' | 'blocked' | 'erased' | 'refused'; readonly world: W }
  | { readonly result: 'relocated'; readonly world: W; readonly to: Position }
  | {
      readonly result: 'suspended';
      readonly world: W;
      readonly request: Request;
      readonly continuation: Continuation;
    };
