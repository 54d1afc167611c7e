import { type Codec, codec as c, type Modifier, modifierCodec } from '../../..';
import type { Army } from '../../../battle';
import { type Resources, resourcesCodec } from '../../../classic';
import { armyCodec, type Effect, effectCodec, type Site } from '../../../map';
import { type Rank, RANKS } from '../../content';

/**
 * What a site gives, once all is drawn.
 *
 * @category Sites
 */
export type Reward = Partial<Pick<Site, 'gives' | 'choose'>>;

/**
 * What a site may turn out to hold.
 *
 * @category Sites
 */
export interface SiteOutcome extends Reward {
  /** Its weight among the outcomes that fit the day. By default 1. */
  readonly chance?: number;
  /** The days of the week that it fits, from 1. By default, all. */
  readonly weekdays?: ReadonlyArray<number>;
  /** The first and the last week that it fits. */
  readonly weeks?: { readonly from?: number; readonly to?: number };
  /** Must be beaten first. */
  readonly guards?: Army;
  /** Must be paid first. */
  readonly price?: Resources;
  /** From `min` to `max` of one of some resources, and `goldEach` gold with each unit. */
  readonly goods?: {
    readonly of: ReadonlyArray<string>;
    readonly min: number;
    readonly max: number;
    readonly goldEach?: number;
  };
  /** One artifact for each entry, drawn from the classes that it lists. */
  readonly artifacts?: ReadonlyArray<ReadonlyArray<string>>;
  /** A spell of one of these levels. */
  readonly spellLevels?: ReadonlyArray<number>;
  /** A secondary skill at a `rank`, or else one rank higher. A site that lists no skills draws none in `except`. */
  readonly secondary?: { readonly rank?: Rank; readonly except?: ReadonlyArray<string> };
  /** One of these is for a hero who cannot take the artifact, the spell or the skill. */
  readonly instead?: ReadonlyArray<Reward>;
}

/**
 * Whom a site serves, and how often.
 *
 * | Limit | It serves |
 * | --- | --- |
 * | `pickup`, `once` | the first comer. A pickup then vanishes. |
 * | `weekly` | the first comer of each week |
 * | `hero`, `player`, `team` | each once |
 * | `battle`, `day`, `week` | each hero once until its next battle, day or week, over all the sites of the row |
 * | `game` | each player once, over all the sites of the row |
 * | `always` | everyone |
 *
 * @category Sites
 */
export type SiteLimit =
  'pickup' | 'once' | 'weekly' | 'hero' | 'player' | 'team' | 'battle' | 'day' | 'week' | 'game' | 'always';

/**
 * A row of the table `sites`. It holds its own keys of an outcome, together with one of its `outcomes`.
 *
 * @category Sites
 */
export interface SiteRow extends Omit<SiteOutcome, 'chance' | 'weekdays' | 'weeks'> {
  /** In English. */
  readonly name: string;
  /** Its class in an .h3m file, and its subtype if the class has several rows. */
  readonly h3m?: ReadonlyArray<number>;
  /** Whom it serves. */
  readonly serves: SiteLimit;
  /** How it is met. By default a pickup is met from `beside`, and anything else is stepped `onto`. */
  readonly entry?: 'onto' | 'beside';
  /** One of them is drawn. */
  readonly outcomes?: ReadonlyArray<SiteOutcome>;
  /** When the outcome is drawn anew. */
  readonly redraw?: 'day' | 'week';
  /** Views show its guards and reward `never`, or only to a team that has `visited`. */
  readonly shown?: 'never' | 'visited';
  /** Views do not show it at all. */
  readonly hidden?: boolean;
  /** The hero may decline even if there is nothing to fight or pay. */
  readonly asks?: boolean;
  /** It is closed unless the scenario gives it a quest. */
  readonly quest?: boolean;
  /** What a hero must have. One who lacks it does not use up the visit. */
  readonly needs?: {
    /** Room in the backpack. */
    readonly room?: boolean;
    /** Less than this percentage of its limit of spell points. */
    readonly manaBelow?: number;
    /** This level, to which each rank of Diplomacy adds `perDiplomacy`. */
    readonly level?: number;
    /** See `level`. */
    readonly perDiplomacy?: number;
  };
  /** For a hero whom it does not serve. */
  readonly otherwise?: ReadonlyArray<Effect>;
  /** A hero holds them for as long as a limit of `battle`, `day` or `week` keeps it away. */
  readonly grants?: ReadonlyArray<Modifier>;
  /** The guards ambush the hero from these hexes, each x + 17y. */
  readonly hexes?: ReadonlyArray<number>;
  /** A hero who stands on it cannot be attacked. */
  readonly shelters?: boolean;
  /** It lies on water. A `shore` site can be visited from the land too. */
  readonly water?: 'open' | 'shore';
  /** For a map generator: its value, its frequency and, if there is one, the most in a zone. */
  readonly generator?: ReadonlyArray<number>;
}

const list = <A>(item: Codec<A>): c.Optional<ReadonlyArray<A>> => c.optional(c.list(item));
const flag = c.optional(c.flag);
const amount = c.optional(c.amount);

const rewardFields = {
  gives: list(effectCodec),
  choose: list(c.struct({ label: c.text, gives: c.list(effectCodec) })),
};

/** Reads a {@link Reward}. */
export const rewardCodec: Codec<Reward> = c.struct(rewardFields);

const goods = c.refine(
  c.struct({
    of: c.list(c.reference('resource'), { min: 1 }),
    min: c.amount,
    max: c.amount,
    goldEach: amount,
  }),
  ({ min, max }) => (min > max ? '"min" may not be above "max".' : null),
);

const holdingFields = {
  ...rewardFields,
  guards: c.optional(armyCodec),
  price: c.optional(resourcesCodec),
  goods: c.optional(goods),
  artifacts: list(c.list(c.reference('artifact class'), { min: 1 })),
  spellLevels: list(c.integer(1)),
  secondary: c.optional(
    c.struct({ rank: c.optional(c.oneOf(...RANKS)), except: list(c.reference('skill')) }),
  ),
  instead: list(rewardCodec),
};

const outcome = c.struct({
  chance: c.optional(c.integer(1, 1_000_000)),
  weekdays: list(c.integer(1)),
  weeks: c.optional(c.struct({ from: amount, to: amount })),
  ...holdingFields,
});

/** The codecs of a {@link SiteRow}. */
export const rowFields = {
  name: c.text,
  h3m: list(c.amount),
  serves: c.oneOf(
    'pickup',
    'once',
    'weekly',
    'hero',
    'player',
    'team',
    'battle',
    'day',
    'week',
    'game',
    'always',
  ),
  entry: c.optional(c.oneOf('onto', 'beside')),
  ...holdingFields,
  outcomes: list(outcome),
  redraw: c.optional(c.oneOf('day', 'week')),
  shown: c.optional(c.oneOf('never', 'visited')),
  hidden: flag,
  asks: flag,
  quest: flag,
  needs: c.optional(c.struct({ room: flag, manaBelow: amount, level: amount, perDiplomacy: amount })),
  otherwise: list(effectCodec),
  grants: list(modifierCodec),
  hexes: list(c.amount),
  shelters: flag,
  water: c.optional(c.oneOf('open', 'shore')),
  generator: c.optional(c.list(c.amount, { min: 2, max: 3 })),
} satisfies c.Fields;

/** Some rows, whose names the compiler keeps. */
export const rows = <Name extends string>(byName: Record<Name, SiteRow>): Readonly<Record<Name, SiteRow>> =>
  byName;
