import { codec as c } from '../../..';
import type { Troop } from '../../../battle';
import { type Component, defineComponent } from '../../../map';

/**
 * What a town keeps beside its classic props.
 *
 * @category Towns
 */
export interface Keep {
  /** How its garrison stands in a battle. */
  readonly formation: 'loose' | 'tight';
  /** What its Portal of Summoning still offers this week. */
  readonly portal?: Troop;
  /** The gifts that were given: to a named hero for good, or with no `hero` for this week. */
  readonly given: ReadonlyArray<{ readonly building: string; readonly hero?: string }>;
}

/**
 * The component `keep`. Its owner sees all but `given`, which would tell of earlier owners' heroes.
 *
 * @category Towns
 */
export const keep: Component<'keep', 'town', Keep, Omit<Keep, 'given'>> = defineComponent({
  name: 'keep',
  on: 'town',
  props: {
    formation: c.withDefault(c.oneOf('loose', 'tight'), 'loose'),
    portal: c.optional(c.struct({ creature: c.reference('creature'), count: c.amount })),
    given: c.withDefault(
      c.list(c.struct({ building: c.reference('building'), hero: c.optional(c.text) })),
      [],
    ),
  },
  show: ({ formation, portal }, { owns }) => (owns ? { formation, ...(portal && { portal }) } : null),
});
