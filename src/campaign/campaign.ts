import type { ByName, Json } from '../base/json';
import type { WrittenObject, WrittenScenario } from '../map';

/**
 * Scenarios that are played one after another, with heroes who carry over. It is plain JSON.
 *
 * @category Campaigns
 */
export interface Campaign {
  /** For players. */
  readonly name?: string;
  /** For players. */
  readonly description?: string;
  /** The key of a hero that says who it is, such as `name` or `tags`. By default, `name`. */
  readonly identity?: string;
  /** All must be won. */
  readonly scenarios: ReadonlyArray<CampaignScenario>;
}

/**
 * One map of a campaign, and what is brought into it.
 *
 * @category Campaigns
 */
export interface CampaignScenario {
  /** Names it in `after`, in `from` and in a save. */
  readonly id: string;
  /** The map, which can be played by itself too. */
  readonly scenario: WrittenScenario;
  /** The ids of those that must all be won first. */
  readonly after?: ReadonlyArray<string>;
  /** For players, when they pick a scenario. */
  readonly description?: string;
  /** For players, before it. */
  readonly prologue?: string;
  /** For players, once it is won. */
  readonly epilogue?: string;
  /** The heroes of the map whose places carried heroes take. Those that name no hero are filled strongest first. */
  readonly slots?: ReadonlyArray<HeroSlot>;
  /**
   * What a carried hero may bring, by key: `false` resets the key, and a list of names keeps only those. Any other
   * key is kept. A dotted key, such as `skills.attack`, reaches inside another.
   */
  readonly keep?: ByName<boolean | ReadonlyArray<string>>;
  /** By key, the items that pass from heroes who get no slot to the player's strongest. */
  readonly handOver?: ByName<ReadonlyArray<string>>;
  /** The player picks one before it starts. */
  readonly choices?: ReadonlyArray<StartingChoice>;
}

/**
 * A place for a carried hero.
 *
 * @category Campaigns
 */
export interface HeroSlot {
  /** The id of the map's own hero. The carried one gets its id, cell, owner and tags. */
  readonly id: string;
  /** The identity or the id of a hero from any scenario that is won. By default, the strongest that is left. */
  readonly hero?: string;
  /** If nobody comes, the map's own hero is removed. By default it plays. */
  readonly optional?: boolean;
}

/**
 * One way to start a scenario.
 *
 * @category Campaigns
 */
export interface StartingChoice {
  /** For players. */
  readonly label: string;
  /** Effects, which happen on the first day. */
  readonly gives?: ReadonlyArray<Json>;
  /** Who gets them: an object's id or a hero's identity. By default, the player's strongest hero. */
  readonly to?: string;
  /** Who is played. By default, the map's first human, or else its first player. */
  readonly player?: string;
  /** The scenario whose strongest heroes come. By default, the last that was won. */
  readonly from?: string;
  /** Objects to add. Each replaces any of the map's own with its id. */
  readonly objects?: ReadonlyArray<WrittenObject>;
}

/**
 * A hero as a scenario would write it, with no place and no owner.
 *
 * @category Campaigns
 */
export type CarriedHero = ByName<Json>;

/**
 * How far a campaign has come. It is plain, immutable JSON.
 *
 * @category Campaigns
 */
export interface Progress {
  /** The scenarios that are won, in the order of their winning, each with its surviving heroes, strongest first. */
  readonly won: ReadonlyArray<{ readonly id: string; readonly heroes: ReadonlyArray<CarriedHero> }>;
  /** The scenario that is under way, and the seat that is played in it. */
  readonly playing: { readonly id: string; readonly player: string } | null;
}
