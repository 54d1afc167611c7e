import { type ByName, type Modifier, named } from '../..';
import type { Creature } from '../../battle';
import type { MapContent } from '../../map';
import type { Resources, Settings } from './settings';

/**
 * A kind of creature.
 *
 * @category Content
 */
export interface CreatureType extends Creature {
  /** For players. */
  readonly name?: string;
  /** None if it is neutral. */
  readonly faction?: string;
  /** From 1, the weakest. */
  readonly tier: number;
  /** How many a dwelling gives each week. */
  readonly growth: number;
  /** What one is worth in a fight. A plain first-tier creature is about 80. */
  readonly strength: number;
  /** The price of one. */
  readonly cost: Resources;
  /** The fewest in a monster whose count is drawn. */
  readonly minOnMap: number;
  /** The most in a monster whose count is drawn. */
  readonly maxOnMap: number;
}

/**
 * A people, with its towns and heroes.
 *
 * @category Content
 */
export interface Faction {
  /** For players. */
  readonly name?: string;
  /** The terrain on which its creatures march and fight best. */
  readonly native?: string;
  /** For each tier its creature, then that creature's upgrade if it has one. */
  readonly tiers: ReadonlyArray<ReadonlyArray<string>>;
  /** Names for the heroes that its towns hire. */
  readonly heroes: ReadonlyArray<string>;
  /** What a silo yields each day. */
  readonly silo: Resources;
}

/**
 * A kind of artifact.
 *
 * @category Content
 */
export interface Artifact {
  /** For players. */
  readonly name?: string;
  /** Where it is worn. With none it is only carried. */
  readonly slot?: string;
  /** Its rank, such as `minor`. One with none is never drawn. */
  readonly class?: string;
  /** They count while it is worn. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** Whether a victor takes it from a beaten hero. */
  readonly plunder: boolean;
}

/**
 * Something that a town can have. The effects of a town's buildings add up.
 *
 * @category Content
 */
export interface Building {
  /** For players. */
  readonly name?: string;
  /** Its price. */
  readonly cost: Resources;
  /** The buildings that must stand first. */
  readonly requires: ReadonlyArray<string>;
  /** What it yields each day. */
  readonly income?: Resources;
  /** It yields the faction's `silo` each day. */
  readonly silo?: boolean;
  /** Heroes can be hired. */
  readonly hires?: boolean;
  /** The town is defended on a field with no obstacles. */
  readonly fortifies?: boolean;
  /** A player may have only one. */
  readonly unique?: boolean;
  /** The visiting hero gives this artifact up for it, and it does not count as the day's building. */
  readonly artifact?: string;
  /** It offers the faction's creature of a tier, or that creature's upgrade. */
  readonly dwelling?: { readonly tier: number; readonly upgraded: boolean };
  /** It adds to one tier's growth. */
  readonly horde?: { readonly tier: number; readonly add: number };
  /** It adds this percentage of the base to every tier's growth. */
  readonly growth?: number;
  /** It adds this percentage of the total to every tier's growth. */
  readonly totalGrowth?: number;
  /** Only these factions can build it, each with its own name, price and requirements where it gives them. */
  readonly factions?: ByName<Partial<Pick<Building, 'name' | 'cost' | 'requires'>>>;
}

/**
 * A kind of resource.
 *
 * @category Content
 */
export interface Resource {
  /** What a mine yields each day. */
  readonly mine: number;
  /** The fewest lots in a pile whose amount is drawn. */
  readonly minPile: number;
  /** The most lots in a pile whose amount is drawn. */
  readonly maxPile: number;
  /** The size of a lot. */
  readonly lot: number;
}

/**
 * The names that a draw may give. Where there is no list, it may give any.
 *
 * @category Content
 */
export interface Pools {
  /** For players, heroes and towns. */
  readonly factions?: ReadonlyArray<string>;
  /** For monsters. A dwelling draws from the tiers of `factions`. */
  readonly creatures?: ReadonlyArray<string>;
  /** For artifacts on the ground. */
  readonly artifacts?: ReadonlyArray<string>;
}

/**
 * The tables that a classic game is played by. A table stores them, and every view has them.
 *
 * @category Content
 */
export interface Content extends MapContent {
  /** What players gather and spend. */
  readonly resources: ByName<Resource>;
  /** What armies are made of. */
  readonly creatures: ByName<CreatureType>;
  /** Who lives in towns. */
  readonly factions: ByName<Faction>;
  /** What heroes carry. */
  readonly artifacts: ByName<Artifact>;
  /** What towns can have. */
  readonly buildings: ByName<Building>;
  /** What may be drawn. */
  readonly pools: Pools;
  /** The numbers. */
  readonly settings: Settings;
}

/**
 * The classic content of a world, a chart, an onlooker or a drawing.
 *
 * @category Content
 */
export const contentOf = (holder: { readonly content: MapContent }): Content =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The classic ruleset's codec has read it. The map only passes it along.
  holder.content as Content;

/** An entry of a table. Every name in a game was checked against the tables, so a miss is a fault of the rules. */
export const entry = <A>(table: ByName<A>, name: string): A => {
  const found = named(table, name);
  if (found === undefined) throw new Error(`The content has no ${JSON.stringify(name)}.`);
  return found;
};

/** The names that a draw from a table may give. */
export const poolOf = (content: Content, table: keyof Pools): ReadonlyArray<string> =>
  content.pools[table] ?? Object.keys(content[table]).sort();
