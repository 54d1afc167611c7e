import type { ByName, Json } from '../../base/json';
import type { Position } from '../../grid';
import type { MapContent } from '../world/ground';

/**
 * An object as a scenario writes it, without its place and its owner.
 *
 * @category Generation
 */
export interface Unplaced {
  /** The name of a kind or a preset. */
  readonly kind: string;
  /** The cells that it blocks. It is approached from the south, so none may lie there. */
  readonly footprint?: ReadonlyArray<readonly [dx: number, dy: number]>;
  /** The kind's own keys, as JSON. */
  readonly [key: string]: unknown;
}

/**
 * One thing that a map generator may use. A template names it by `name` or by one of its `aliases`, whatever the
 * case and the hyphens. Of two rows with one role and name, the later counts.
 *
 * @category Generation
 */
export type PlaceableRow = { readonly name: string; readonly aliases?: ReadonlyArray<string> } & (
  | {
      /** A terrain of the content. One that is not land serves as water, or as the rock between caves. */
      readonly role: 'terrain';
      /** The only level that it lies on. */
      readonly level?: 'surface' | 'underground';
      /** The pictures of its obstacles. */
      readonly obstacles?: ReadonlyArray<Json>;
    }
  | {
      /** A people that a player or a town may belong to. */
      readonly role: 'faction';
      /** The terrain around its towns. */
      readonly terrain?: string;
      /** The keys of a player of this faction. */
      readonly player?: ByName<Json>;
      /** A town. */
      readonly town: (terms: { readonly fort: boolean; readonly owned: boolean }) => Unplaced;
      /** The hero who starts in a player's first town. */
      readonly hero: Unplaced;
    }
  | {
      /** A mine, named after its resource. */
      readonly role: 'mine';
      /** Sets the strength of its guard. */
      readonly value: number;
      /** The mine. */
      readonly object: Unplaced;
      /** A pickup that lies near it. */
      readonly pile?: Unplaced;
    }
  | {
      /** A creature that blocks its cell until it is beaten. */
      readonly role: 'guard';
      /** None if it is neutral. */
      readonly faction?: string;
      /** What one is worth in a fight, on the scale of treasure values. */
      readonly strength: number;
      /** The fewest that make a natural stack. */
      readonly fewest: number;
      /** A stack. */
      readonly object: (count: number) => Unplaced;
    }
  | {
      /** One end of a two-way passage: a `gate` between levels, or a `portal` between any two cells. */
      readonly role: 'gate' | 'portal';
      /** Both ends get the same `channel`, and no other passage does. */
      readonly object: (terms: { readonly channel: string; readonly exit: Position }) => Unplaced;
    }
  | {
      /** Carries a hero over a lake. */
      readonly role: 'boat';
      /** The boat. */
      readonly object: Unplaced;
    }
  | {
      /** What fills a zone's treasure bands. */
      readonly role: 'treasure';
      /** What it counts for in a band. A treasure chest is 1,500. */
      readonly value: number;
      /** How often it is drawn beside the others. A chest is 1,000, and 0 is only when a template asks. */
      readonly frequency: number;
      /** The most in one zone. */
      readonly zoneLimit?: number;
      /** The group by which a template bans it, such as `dwelling` or `resource`. By default `other`. */
      readonly category?: string;
      /** It is visited from any side and has no footprint. Anything else is approached from the south. */
      readonly pickup?: boolean;
      /** It lies on water. */
      readonly afloat?: boolean;
      /** It appears only in zones of this faction. */
      readonly faction?: string;
      /** The treasure. */
      readonly object: Unplaced;
    }
  | {
      /** A list that a template may narrow: `artifacts`, `spells`, `skills` or `heroes`. */
      readonly role: 'pool';
      /** All that a template may name. */
      readonly members: ReadonlyArray<string>;
      /** Those that are left out unless a template enables them. */
      readonly banned?: ReadonlyArray<string>;
      /** The scenario's `content` that allows only some. */
      readonly content: (allowed: ReadonlyArray<string>) => ByName<ByName<Json>>;
    }
);

/**
 * What a ruleset tells a map generator: a row, or rows that follow from its content.
 *
 * @example
 * ```ts
 * const wells: Placeable = { role: 'treasure', name: 'well', value: 500, frequency: 100, object: { kind: 'well' } };
 * ```
 * @category Generation
 */
export type Placeable = PlaceableRow | ((content: MapContent) => ReadonlyArray<PlaceableRow>);
