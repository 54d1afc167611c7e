import type { Chain, Draft, Outcome, Placement, Places } from 'tilemarch';
import type { Direction, Position } from 'tilemarch/grid';
import type { Config, Side } from './config';
import type { Field, SeenField, Unit } from './field';
import type { Kind } from './units';

/** What the draft hands to the placement. */
export interface Muster {
  readonly config: Config;
  readonly armies: Readonly<Record<Side, ReadonlyArray<Kind>>>;
}

/** What the placement hands to play. */
export interface Lineup extends Muster {
  readonly places: Readonly<Record<Side, Places>>;
}

export interface State {
  readonly field: Field;
  readonly reserves: Readonly<Record<Side, ReadonlyArray<Kind>>>;
  readonly fallen: ReadonlyArray<Unit>;
  readonly turn: Side;
  readonly outcome: Outcome | null;
}

export type Action =
  | { readonly type: 'step'; readonly from: Position; readonly direction: Direction }
  | { readonly type: 'drop'; readonly unit: Kind; readonly at: Position };

/** What happened. In a notice, `Name` includes `null` for a kind that the viewer does not know. */
export type Event<Name = Kind> =
  | { readonly type: 'landed'; readonly at: Position; readonly unit: Unit<Name> }
  | { readonly type: 'moved'; readonly from: Position; readonly to: Position }
  | { readonly type: 'pushed'; readonly from: Position; readonly to: Position }
  | { readonly type: 'attacked'; readonly from: Position; readonly to: Position }
  | { readonly type: 'revealed'; readonly at: Position; readonly kind: Kind }
  | { readonly type: 'exploded'; readonly at: Position }
  | { readonly type: 'fell'; readonly at: Position; readonly unit: Unit<Name> };

export interface View {
  readonly stage: 'play';
  readonly seat: Side | null;
  /** Whose turn it is, or `null` once it is over. */
  readonly turn: Side | null;
  readonly field: SeenField;
  /** A side's reserves, or `null` if the viewer does not know them. */
  readonly reserves: Readonly<Record<Side, ReadonlyArray<Kind> | null>>;
  readonly fallen: ReadonlyArray<Unit<Kind | null>>;
}

/** The types of the last of the three boards. */
export interface Play {
  readonly config: Lineup;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly notice: Event<Kind | null>;
  readonly view: View;
}

/** The types of the whole game: a draft, then a placement, then play. The first two show the empty field. */
export type Skirmish = Chain<Draft<Config, Field>, Chain<Placement<Muster, Field>, Play>>;
