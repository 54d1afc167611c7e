import { type ByName, type Codec, codec as c, named } from '../..';
import { entry, hero } from '../../classic';
import {
  type Component,
  type ContentTable,
  defineComponent,
  defineSettings,
  type MapContent,
  type Seen,
} from '../../map';
import { classTable, type HeroClass, heroTable, type Rank, RANKS } from '../content';
import { rankCodec } from '../content/ranks';
import { dealIdentity } from './identity';

/**
 * The numbers of a hero's progress.
 *
 * @category Heroes
 */
export interface CareerSettings {
  /** The highest level. By default there is none. */
  readonly levelLimit?: number;
  /** From this level on, primary skills are drawn by a class's `high` weights. */
  readonly highLevel: number;
  /** How many secondary skills a hero can know. */
  readonly skillSlots: number;
  /** How many artifacts a hero can carry and not wear. */
  readonly backpack: number;
}

/**
 * The table `careers`.
 *
 * @category Heroes
 */
export const careerSettings: ContentTable<'careers', CareerSettings> = defineSettings({
  name: 'careers',
  fields: {
    levelLimit: c.optional(c.integer(1)),
    highLevel: c.withDefault(c.amount, 10),
    skillSlots: c.withDefault(c.amount, 8),
    backpack: c.withDefault(c.amount, 64),
  },
});

/**
 * Who a hero is, and what it has studied.
 *
 * @category Heroes
 */
export interface Career {
  /** Its row in the table `heroes`, which gives its class and its specialty. */
  readonly identity: string;
  /** Its secondary skills. */
  readonly secondary: ByName<Rank>;
  /** The level at which a skill with each `guarantee` was last offered. */
  readonly offered: ByName<number>;
}

/** Reads a hero's secondary skills. */
export const secondaryCodec: Codec<Career['secondary']> = c.byName(rankCodec, c.reference('skill'));

/**
 * The component `career`. Other players see only the hero's identity.
 *
 * @category Heroes
 */
export const career: Component<'career', 'hero', Career, Pick<Career, 'identity'> & Partial<Career>> =
  defineComponent({
    name: 'career',
    on: 'hero',
    props: {
      identity: c.reference('hero'),
      secondary: secondaryCodec,
      offered: c.withDefault(c.byName(c.amount), {}),
    },
    // This serves a hero that another pack makes with the classic kind alone.
    initial: (object, context, given) => {
      const identity =
        given.identity ??
        dealIdentity(context, { faction: hero.is(object) ? object.props.faction : undefined });
      return { identity, secondary: entry(heroTable.of(context), identity).secondary };
    },
    show: (props, { owns }) => (owns ? props : { identity: props.identity }),
  });

/** The class of a named hero. */
export const classOf = (holder: { readonly content: MapContent }, identity: string): HeroClass =>
  entry(classTable.of(holder), entry(heroTable.of(holder), identity).class);

/** A skill's rank among some, from 0 for none to 3. */
export const rankIn = (secondary: Career['secondary'], skill: string): number => {
  const rank = named(secondary, skill);
  return rank === undefined ? 0 : RANKS.indexOf(rank) + 1;
};

/**
 * A hero's rank in a secondary skill, from 0 for none to 3. Only its owner knows.
 *
 * @category Heroes
 */
export const rankOf = (holder: Seen, skill: string): number =>
  rankIn(career.seen(holder)?.secondary ?? {}, skill);
