import { type ByName, codec as c } from '../../..';
import { type Resources, resourcesCodec } from '../../../classic';
import { type ContentTable, defineSettings } from '../../../map';

/**
 * The numbers of altars, transformers, universities and hill forts.
 *
 * @category Trade
 */
export interface ServiceSettings {
  /** The experience that an altar gives for an artifact of each class. */
  readonly offerings: ByName<number>;
  /** The factions whose heroes sacrifice no creatures. */
  readonly good: ReadonlyArray<string>;
  /** The factions whose heroes sacrifice no artifacts. */
  readonly evil: ReadonlyArray<string>;
  /** What a transformer makes of a creature. */
  readonly remains: string;
  /** The creatures of which it makes something else. */
  readonly otherRemains: ByName<string>;
  /** The price of a skill at a university. */
  readonly tuition: Resources;
  /** The percentage of an upgrade's price that a hill fort asks, from the first tier. Higher ones pay all. */
  readonly hillFort: ReadonlyArray<number>;
}

const DRAGONS = ['green', 'gold', 'red', 'black', 'azure', 'crystal', 'faerie', 'rust'];
const GREAT_BEASTS = [...DRAGONS.map((sort) => `${sort}-dragon`), 'hydra', 'chaos-hydra'];

const [creature, factions] = [c.reference('creature'), c.list(c.reference('faction'))];

/**
 * The settings `services`.
 *
 * @category Trade
 */
export const serviceSettings: ContentTable<'services', ServiceSettings> = defineSettings({
  name: 'services',
  fields: {
    offerings: c.withDefault(c.byName(c.amount, c.reference('artifact class')), {
      treasure: 1000,
      minor: 1500,
      major: 3000,
      relic: 6000,
      combination: 6000,
    }),
    good: c.withDefault(factions, ['castle', 'rampart', 'tower']),
    evil: c.withDefault(factions, ['inferno', 'necropolis', 'dungeon']),
    remains: c.withDefault(creature, 'skeleton'),
    otherRemains: c.withDefault(
      c.byName(creature, creature),
      Object.fromEntries(GREAT_BEASTS.map((name) => [name, 'bone-dragon'])),
    ),
    tuition: c.withDefault(resourcesCodec, { gold: 2000 }),
    hillFort: c.withDefault(c.list(c.integer(0, 100)), [0, 25, 50, 75]),
  },
});
