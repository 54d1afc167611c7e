import { codec as c, defineHook, type Hook } from '../../..';
import { defineGameComponent, type GameComponent, type World } from '../../../map';

/**
 * What the astrologers proclaim.
 *
 * @category Calendar
 */
export interface Week {
  /** In a `month` of some creatures their stock doubles. In a `plague` all stocks halve, and nothing grows. */
  readonly sort: 'ordinary' | 'week' | 'month' | 'plague';
  /** Whose week or month it is. If a month starts, the first of them appears all over the map. */
  readonly creatures: ReadonlyArray<string>;
  /** What is added to their growth. */
  readonly bonus: number;
  /** What the taverns say. */
  readonly rumour?: string;
}

/** The codecs of a {@link Week}. */
export const weekFields: {
  readonly [Key in Exclude<keyof Week, 'rumour'>]: c.Defaulted<Week[Key]>;
} & { readonly rumour: c.Optional<string> } = {
  sort: c.withDefault(c.oneOf('ordinary', 'week', 'month', 'plague'), 'ordinary'),
  creatures: c.withDefault(c.list(c.reference('creature')), []),
  bonus: c.withDefault(c.amount, 0),
  rumour: c.optional(c.text),
};

/**
 * The component `week`, which everyone sees.
 *
 * @category Calendar
 */
export const week: GameComponent<'week', Week, Week> = defineGameComponent({
  name: 'week',
  props: weekFields,
  show: (props) => props,
});

/**
 * Changes what was drawn for a week after the first.
 *
 * @category Hooks
 */
export const weekHook: Hook<{ readonly world: World }, Week> = defineHook('week');
