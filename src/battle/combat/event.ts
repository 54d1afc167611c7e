import type { Position } from '../../grid';
import type { Status } from '../../rules/status';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import type { Ground } from '../field/field';
import type { BattleResult } from '../state/battle';
import type { StatusEffect } from '../state/stack';

/**
 * How a blow is dealt.
 *
 * @category Rules
 */
export type AttackType = 'strike' | 'retaliation' | 'shot';

/**
 * The former name of {@link AttackType}.
 *
 * @deprecated Use {@link AttackType}.
 * @category Rules
 */
export type Manner = AttackType;

/**
 * A blow that has landed.
 *
 * @category Actions and events
 */
export interface Hit {
  /** Tells it from other events. */
  readonly type: 'hit';
  /** Who dealt it. */
  readonly stack: Id;
  /** Who took it. */
  readonly target: Id;
  /** How it was dealt. */
  readonly manner: AttackType;
  /** Whether luck was with it. */
  readonly lucky: boolean;
  /** The health that the target lost, which is never more than it had. */
  readonly damage: number;
  /** How many creatures died. */
  readonly kills: number;
  /** Present if the blow was aimed at another stack, and reached this one too. */
  readonly splash?: true;
}

/**
 * Something that happened in a battle. Everyone is told all of them. A `path` has both of its ends, and nothing
 * between them if the stack flew. `hurt`, `healed` and `charmed` are the work of effects, and `ability` names
 * their source.
 *
 * @category Actions and events
 */
export type BattleEvent =
  | { readonly type: 'round-began'; readonly round: number }
  | { readonly type: 'activated'; readonly stack: Id }
  | { readonly type: 'waited'; readonly stack: Id }
  | { readonly type: 'defended'; readonly stack: Id }
  | { readonly type: 'morale'; readonly stack: Id; readonly good: boolean }
  | { readonly type: 'walked'; readonly stack: Id; readonly path: ReadonlyArray<Position> }
  | Hit
  | {
      readonly type: 'hurt';
      readonly stack: Id;
      readonly ability: string;
      readonly damage: number;
      readonly kills: number;
    }
  | {
      readonly type: 'healed';
      readonly stack: Id;
      readonly ability: string;
      readonly health: number;
      readonly revived: number;
    }
  | { readonly type: 'charmed'; readonly stack: Id; readonly charm: StatusEffect }
  | { readonly type: 'battle-ended'; readonly result: BattleResult };

/**
 * What can also happen under rules with packs. Everyone is told. A stack is `moved` or `removed` by an effect, and
 * `skipped` when it loses its turn to anything but morale.
 *
 * @category Actions and events
 */
export type PackEvent =
  | {
      readonly type: 'summoned';
      readonly stack: Id;
      readonly creature: string;
      readonly count: number;
      readonly at: Position;
    }
  | { readonly type: 'moved'; readonly stack: Id; readonly from: Position; readonly to: Position }
  | { readonly type: 'removed'; readonly stack: Id }
  | { readonly type: 'skipped'; readonly stack: Id }
  | { readonly type: 'status-added'; readonly stack: Id; readonly status: Status }
  | { readonly type: 'status-removed'; readonly stack: Id; readonly status: Status }
  | { readonly type: 'cell-changed'; readonly at: Position; readonly ground: Ground };

/** The types of every {@link BattleEvent} and {@link PackEvent}. */
export const EVENT_TYPES: ReadonlyArray<(BattleEvent | PackEvent)['type']> = [
  'round-began',
  'activated',
  'waited',
  'defended',
  'morale',
  'walked',
  'hit',
  'hurt',
  'healed',
  'charmed',
  'battle-ended',
  'summoned',
  'moved',
  'removed',
  'skipped',
  'status-added',
  'status-removed',
  'cell-changed',
];

/**
 * An event of any type, a pack's own included.
 *
 * @category Actions and events
 */
export interface AnyEvent {
  /** Tells it from other events. */
  readonly type: string;
  /** If it is a secret, the seats that are told. */
  readonly audience?: ReadonlyArray<Seat>;
}

/**
 * The only seats that may be told of an event, or `null` if it is no secret. For a host that passes events on.
 *
 * @category Actions and events
 */
export const audienceOf = (event: AnyEvent): ReadonlyArray<Seat> | null => event.audience ?? null;
