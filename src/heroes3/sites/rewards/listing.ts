import { codec as c, named } from '../../..';
import type { GameObject } from '../../../conditions';
import { type Component, defineComponent, type MapContent, type Seen, type World } from '../../../map';
import { type Reward, rewardCodec, type SiteRow } from '../rows/row';
import { siteTable } from '../rows/table';

/**
 * What ties a site to its row of the table `sites`.
 *
 * @category Sites
 */
export interface Listing {
  /** The row. */
  readonly row: string;
  /** The named hero whom its quest waits for. */
  readonly hero?: string;
  /** The words of its quest for a player who comes again. */
  readonly reminder?: string;
  /** For a hero who cannot take its reward. */
  readonly instead?: Reward;
  /** The scenario has settled what it holds, so that is never drawn anew. */
  readonly settled?: boolean;
}

/** The component `listing` of a site. */
export const listing: Component<'listing', 'site', Listing, Pick<Listing, 'row' | 'hero'>> = defineComponent({
  name: 'listing',
  on: 'site',
  optional: true,
  props: {
    row: c.withDefault(c.reference('site'), 'sign'),
    hero: c.optional(c.reference('hero')),
    reminder: c.optional(c.text),
    instead: c.optional(rewardCodec),
    settled: c.optional(c.flag),
  },
  show: ({ row, hero }) => ({ row, ...(hero !== undefined && { hero }) }),
});

const rowFor = (holder: { readonly content: MapContent }, listed?: Listing): SiteRow | undefined =>
  listed && named(siteTable.of(holder), listed.row);

/** The row of an object of the world, if it has one. */
export const rowIn = (world: World, object: GameObject): SiteRow | undefined =>
  rowFor(world, listing.get(object));

/**
 * The row of an object of a view, if it has one.
 *
 * @category Sites
 */
export const siteRowOf = (map: { readonly content: MapContent }, object: Seen): SiteRow | undefined =>
  rowFor(map, listing.seen(object));

/**
 * The hexes, each x + 17y, from which a bank's guards ambush a hero, in the order of their army. Any other defender
 * fights on an ordinary field, and has none.
 *
 * @category Sites
 */
export const ambushOf = (world: World, defender: GameObject): ReadonlyArray<number> | undefined =>
  rowIn(world, defender)?.hexes;
