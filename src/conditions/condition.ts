import type { Json } from '../base/json';
import type { Position } from '../grid';
import type { Id } from '../tile';

/**
 * Some players, seen from the one who is being judged.
 *
 * @category Conditions
 */
export type Who =
  'self' | 'team' | 'enemy' | 'neutral' | { readonly player: string } | { readonly team: string };

/**
 * Picks the objects that fit every key given.
 *
 * @category Conditions
 */
export interface Selector {
  /** That one object, and any with its {@link successorTag}. A player's id is its name. */
  readonly id?: Id;
  /** Objects of this kind, or of any of these. */
  readonly kind?: string | ReadonlyArray<string>;
  /** Objects with this tag. */
  readonly tag?: string;
  /** Objects of these owners. A player owns itself. */
  readonly owner?: Who;
  /** Objects on this cell. */
  readonly at?: Position;
  /** In a site's `requires`, the object that is visiting. */
  readonly visitor?: boolean;
}

/**
 * A range of whole numbers, ends included. With neither end it means "at least one".
 *
 * @category Conditions
 */
export interface Bounds {
  /** The lowest that will do. */
  readonly atLeast?: number;
  /** The highest that will do. */
  readonly atMost?: number;
}

/**
 * A question about the game that a player meets or does not. It is plain data, so it can stand in a scenario.
 *
 * | `type` | Holds when |
 * | --- | --- |
 * | `count` | the number of selected objects is within bounds |
 * | `sum` | a property, added up over the selected objects, is within bounds |
 * | `every` | each object selected by `of` also fits `is` |
 * | `erased` | the number of selected objects that were erased (`by` someone, if given) is within bounds |
 * | `day` | the day is within bounds |
 * | `custom` | the ruleset's atom of that `name` says so |
 * | `all`, `any`, `atLeast` | all, any, or `count` of its parts hold |
 * | `not` | its part does not |
 * | `heldFor` | its part has held without a break for `count` days, or ends of the player's own turns |
 *
 * A `label` replaces the words that {@link describe} would find.
 *
 * @category Conditions
 */
export type Condition = { readonly label?: string } & (
  | ({ readonly type: 'count'; readonly of: Selector } & Bounds)
  | ({ readonly type: 'sum'; readonly property: string; readonly of: Selector } & Bounds)
  | { readonly type: 'every'; readonly of: Selector; readonly is: Selector }
  | ({ readonly type: 'erased'; readonly of: Selector; readonly by?: Who } & Bounds)
  | ({ readonly type: 'day' } & Bounds)
  | { readonly type: 'custom'; readonly name: string; readonly args?: Json }
  | { readonly type: 'all'; readonly of: ReadonlyArray<Condition> }
  | { readonly type: 'any'; readonly of: ReadonlyArray<Condition> }
  | { readonly type: 'atLeast'; readonly count: number; readonly of: ReadonlyArray<Condition> }
  | { readonly type: 'not'; readonly of: Condition }
  | {
      readonly type: 'heldFor';
      readonly count: number;
      readonly unit: 'days' | 'turns';
      readonly of: Condition;
    }
);

/**
 * Narrows a goal or an event to some players: those who fit every key given.
 *
 * @category Verdicts
 */
export interface Audience {
  /** These players only. */
  readonly players?: ReadonlyArray<string>;
  /** Humans only, or with `false` computers only. */
  readonly human?: boolean;
}

/**
 * A way to win or to lose.
 *
 * @category Verdicts
 */
export interface Goal {
  /** What a player must meet. */
  readonly when: Condition;
  /** Whom it applies to. By default, everyone. */
  readonly for?: Audience;
}

/** The conditions that one is directly made of. */
export const partsOf = (condition: Condition): ReadonlyArray<Condition> => {
  switch (condition.type) {
    case 'all':
    case 'any':
    case 'atLeast':
      return condition.of;
    case 'not':
    case 'heldFor':
      return [condition.of];
    default:
      return [];
  }
};
