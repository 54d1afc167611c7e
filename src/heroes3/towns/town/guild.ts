import { codec as c, named } from '../../..';
import { buildingFor, contentOf, entry, pickWeighted, type TownProps } from '../../../classic';
import type { GameObject } from '../../../conditions';
import { type Component, defineComponent, type SetupContext, type World } from '../../../map';
import { allowed, spellTable } from '../../content';
import type { Heroes3Building } from '../buildings/building';
import { buildingTable, standingIn } from '../buildings/table';

/**
 * A town's mage guild.
 *
 * @category Towns
 */
export interface Guild {
  /** What it teaches now. */
  readonly spells: ReadonlyArray<string>;
  /** What it will teach when all is built, each level in the order in which its places are filled. */
  readonly drawn: ReadonlyArray<string>;
}

const spells = c.withDefault(c.list(c.reference('spell')), []);

/**
 * The component `guild`. Only its owner sees the `spells`, and nobody sees those of levels that are not built.
 *
 * @category Towns
 */
export const guild: Component<'guild', 'town', Guild, Pick<Guild, 'spells'>> = defineComponent({
  name: 'guild',
  on: 'town',
  props: { spells, drawn: spells },
  show: (props, { owns }) => (owns ? { spells: props.spells } : null),
});

/** The levels that some buildings teach, lowest first, with how many spells each has. */
const levelsIn = (
  buildings: ReadonlyArray<Heroes3Building>,
): Array<NonNullable<Heroes3Building['guild']>> => {
  const extra = buildings.reduce((total, { extraSpells = 0 }) => total + extraSpells, 0);
  return buildings
    .flatMap(({ guild: floor }) => (floor ? [{ level: floor.level, spells: floor.spells + extra }] : []))
    .sort((a, b) => a.level - b.level);
};

/** Draws the spells of every level that a faction's guild can have. The required ones come first. */
export const drawSpells = (
  context: SetupContext,
  faction: string,
  required: ReadonlyArray<string>,
  banned: ReadonlyArray<string>,
): ReadonlyArray<string> => {
  const table = spellTable.of(context);
  const weightOf = (spell: string): number => named(entry(table, spell).guild, faction) ?? 0;
  const candidates = allowed(context, 'spells').filter(
    (spell) => !banned.includes(spell) && weightOf(spell) > 0,
  );
  const buildings = Object.keys(buildingTable.of(context)).filter((key) =>
    buildingFor(contentOf(context), faction, key),
  );
  return levelsIn(standingIn(context, { faction, buildings })).flatMap(({ level, spells: places }) => {
    const isOfLevel = (spell: string): boolean => entry(table, spell).level === level;
    const drawn = [...new Set(required)].filter(isOfLevel);
    while (drawn.length < places) {
      const left = candidates.filter((spell) => isOfLevel(spell) && !drawn.includes(spell));
      const spell = left.length > 0 ? pickWeighted(context.roll, left, weightOf) : undefined;
      if (spell === undefined) break;
      drawn.push(spell);
    }
    return drawn;
  });
};

/** Opens those of a guild's spells that its town's buildings have a place for. */
export const openGuild = (world: World, post: GameObject<TownProps>): World => {
  const { drawn = [], spells: before = [] } = guild.get(post) ?? {};
  const standing = standingIn(world, post.props);
  const hasAll = standing.some(({ allSpells }) => allSpells);
  const known = hasAll ? [...new Set([...drawn, ...allowed(world, 'spells')])] : drawn;
  const taught = levelsIn(standing).flatMap(({ level, spells: places }) =>
    known
      .filter((spell) => entry(spellTable.of(world), spell).level === level)
      .slice(0, hasAll ? Infinity : places),
  );
  return taught.join() === before.join() ? world : guild.update(world, post, { spells: taught });
};
