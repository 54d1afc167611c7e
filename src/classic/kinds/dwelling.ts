import type { ByName } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { armyCodec, defineKind, type Kind, type SeenArmy, update } from '../../map';
import { underArmy } from '../army';
import { type Content, contentOf, entry } from '../content/content';
import { claim, NORTH } from './holding';

/**
 * A dwelling on the map.
 *
 * @category Kinds
 */
export interface DwellingProps {
  /** What it offers. */
  readonly creatures: ReadonlyArray<string>;
  /** How many of each are left this week. */
  readonly stock: ByName<number>;
  /** Its guards. */
  readonly army: Army;
}

/**
 * What is seen of a dwelling.
 *
 * @category Kinds
 */
export interface SeenDwelling extends Pick<DwellingProps, 'creatures'> {
  /** Only its owner sees the stock. */
  readonly stock?: ByName<number>;
  /** Its guards. */
  readonly army: SeenArmy;
}

/** A week's stock of some creatures. */
export const freshStock = (content: Content, creatures: ReadonlyArray<string>): ByName<number> =>
  Object.fromEntries(creatures.map((name) => [name, entry(content.creatures, name).growth]));

/**
 * Offers creatures to a hero of its owner who stands on it. Its stock is reset each week.
 *
 * @category Kinds
 */
export const dwelling: Kind<'dwelling', DwellingProps, SeenDwelling> = defineKind({
  name: 'dwelling',
  props: {
    creatures: c.list(c.reference('creature'), { min: 1, max: 7 }),
    stock: c.byName(c.amount, c.reference('creature')),
    army: armyCodec,
  },
  closed: NORTH,
  troops: underArmy,
  show: ({ creatures, stock, army }, onlooker): SeenDwelling => ({
    creatures,
    army: onlooker.army(army),
    ...(onlooker.owns && { stock }),
  }),
  visit: claim,
  newWeek: (world, object) =>
    update(world, object, { stock: freshStock(contentOf(world), object.props.creatures) }),
});
