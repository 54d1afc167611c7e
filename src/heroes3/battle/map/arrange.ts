import { type Handler, modified, type Modifier, named } from '../../..';
import type { BattleConfig, Side } from '../../../battle';
import { contentOf, entry, hero, player, townAtStake, type TownProps } from '../../../classic';
import type { GameObject } from '../../../conditions';
import type * as G from '../../../grid';
import { arrangeBattleHook, groundAt, mediumOf, objectIn, runHook, statIn, type World } from '../../../map';
import { spellbook } from '../../heroes/spellbook';
import { ambushOf } from '../../sites/rewards/listing';
import { arrangeHeroes3 } from '../arrange';
import type { Combatant } from '../encounter';
import type { Siege } from '../field';
import { isSpecialGround } from '../ground';
import { spellTable } from '../spells/table';
import { type TownDefence, townDefenceHook } from './hooks';

type Town = GameObject<TownProps>;

const NO_DEFENCE: TownDefence = { modifiers: [] };

const FORTS = ['castle', 'citadel', 'fort'] as const;

/** What only a hero gains from the town that it defends. */
const HEROIC = ['attack', 'defence', 'power'];

/** Upgrades, hordes, the village hall and the fortifications add no archer. */
const structuresOf = (world: World, { props }: Town): number =>
  props.buildings.filter((name) => {
    const { dwelling, horde } = entry(contentOf(world).buildings, name);
    return !dwelling?.upgraded && !horde && !['village-hall', ...FORTS].includes(name);
  }).length;

const siegeOf = (world: World, town: Town | undefined): Siege | undefined => {
  const fort = FORTS.find((name) => town?.props.buildings.includes(name));
  return town && fort && { fort, faction: town.props.faction, structures: structuresOf(world, town) };
};

const isWater = (world: World, at: G.Position | null): boolean =>
  mediumOf(world.content, groundAt(world, at)) === 'water';

/** A town's own terrain, or else subterranean underground and sand on a coast. */
const terrainOf = (world: World, at: G.Position | null, town: Town | undefined): string | undefined => {
  if (town) return entry(contentOf(world).factions, town.props.faction).native;
  if (at === null || isWater(world, at)) return groundAt(world, at)?.terrain;
  if (at.z > 0) return 'subterranean';

  const around = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => ({ x: at.x + dx, y: at.y + dy, z: at.z })),
  );
  return around.some((cell) => isWater(world, cell)) ? 'sand' : groundAt(world, at)?.terrain;
};

const combatantOf = (
  world: World,
  leader: GameObject,
  { seat, army, modifiers }: BattleConfig[Side],
  fromTown: ReadonlyArray<Modifier>,
): Combatant => {
  // The classic rules add the morale of the army's factions, with no source. Here that follows who is alive.
  const held = [
    ...modifiers.filter(({ stat, source }) => source !== undefined || stat !== 'morale'),
    ...fromTown.filter(({ stat }) => hero.is(leader) || !HEROIC.includes(stat)),
  ];
  const troops = army.map(({ creature, count }) => ({ creature, count }));
  if (!hero.is(leader)) return { seat, army: troops, modifiers: held };

  const [book, purse] = [spellbook.get(leader), objectIn(world, leader.owner)];
  const power = statIn(world, leader, 'power') - modified(0, 'power', modifiers);
  return {
    seat,
    army: troops,
    modifiers: [{ stat: 'power', add: power, source: 'hero' }, ...held],
    formation: leader.props.formation,
    hero: {
      mana: (book?.mana ?? 0) + modified(0, 'mana', fromTown),
      gold: player.is(purse) ? (purse.props.resources.gold ?? 0) : 0,
      ...(book && statIn(world, leader, 'spell-book') > 0 && { spells: book.spells }),
    },
  };
};

/** Lays the original's battle out between the armies that the classic rules, and any earlier pack, have brought. */
export const arrangeOnMap = (): Handler =>
  arrangeBattleHook.handle(
    (config, { world, attacker, defender }) => {
      const { creatures, factions } = contentOf(world);
      const town = townAtStake(world, defender);
      const at = (town ?? defender).at ?? attacker.at;
      const terrain = terrainOf(world, at, town);
      const ground = groundAt(world, at)?.properties?.ground;
      const { modifiers: fromTown, formation } = town
        ? runHook(world, townDefenceHook, NO_DEFENCE, { world, town })
        : NO_DEFENCE;
      return arrangeHeroes3({
        attacker: combatantOf(world, attacker, config.attacker, []),
        defender: { formation, ...combatantOf(world, defender, config.defender, fromTown) },
        creatures,
        spells: spellTable.of(world),
        place: [terrain, at?.x, at?.y, at?.z].join(),
        natives: Object.keys(factions).filter((name) => named(factions, name)?.native === terrain),
        ground: isSpecialGround(ground) ? ground : undefined,
        siege: siegeOf(world, town),
        town: town && (modified(0, 'escape', fromTown) > 0 ? 'escape-tunnel' : 'closed'),
        bank: ambushOf(world, defender),
        ships: hero.is(defender) && isWater(world, attacker.at) && isWater(world, at),
      });
    },
    { priority: -5 },
  );
