import { type ByName, codec, matches, memo, modified, type Modifier, named, orThrow, type Seat } from '../..';
import {
  type Army,
  type BattleConfig,
  type Creature,
  type Deployment,
  type Force,
  opponent,
  type Side,
  SIDES,
} from '../../battle';
import { arrangeBattle, classicBattle, type CreatureType, type Formation, type Party } from '../../classic';
import { CREATURES } from '../content/creatures';
import { MOOD_LIMIT } from './combat/morale';
import { DEMON } from './creatures/casting';
import { fieldFrom, fortificationsOf, type Siege } from './field';
import { groundModifiers } from './ground';
import { hex } from './hexes';
import { caster, spellRows } from './magic/state';
import { SKELETON } from './necromancy';
import { heroStat } from './queries';
import { MACHINES, machines } from './siege/machines';
import { fortifications } from './siege/state';
import type { Spell } from './spells/spell';
import { SPELLS, spellTable } from './spells/table';
import { purse } from './surrender';

/** What necromancy may raise. */
const UNDEAD = [SKELETON, 'walking-dead', 'wight', 'lich'];

/** Where a hero's stacks stand in a creature bank. */
const BANK_HEXES = [57, 61, 90, 93, 96, 125, 129];

/**
 * One side of a battle that is yet to be arranged.
 *
 * @category Battle
 */
export interface Combatant {
  /** Who commands it, or `null` for the rules. */
  readonly seat: Seat | null;
  /** Its troops. */
  readonly army: Army;
  /** All that its hero, town or garrison gives, as from `heroModifiers`. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** By default loose. */
  readonly formation?: Formation;
  /** Its hero, if it has one. Without `spells` that has no spell book. `gold` is what it can pay for a surrender. */
  readonly hero?: { readonly mana?: number; readonly spells?: ReadonlyArray<string>; readonly gold?: number };
}

/**
 * Two sides, and where they meet.
 *
 * @category Battle
 */
export interface Heroes3Encounter extends Readonly<Record<Side, Combatant>> {
  /** By default the original's. */
  readonly creatures?: ByName<CreatureType>;
  /** Spells beside the original's, or in their place. */
  readonly spells?: ByName<Pick<Spell, 'level' | 'schools' | 'cost'> & Partial<Spell>>;
  /** Any name for the place. One name always gives the same obstacles, and with none there are none. */
  readonly place?: string;
  /** The factions that are native to the terrain. */
  readonly natives?: ReadonlyArray<string>;
  /** Special ground, such as `magic-plains`. */
  readonly ground?: string;
  /** The walls of the defender's town, if it has any. */
  readonly siege?: Siege;
  /** The defender holds a town, so it cannot surrender, and can retreat only by an `escape-tunnel`. */
  readonly town?: 'closed' | 'escape-tunnel';
  /** In a creature bank, the hexes of its guards. */
  readonly bank?: ReadonlyArray<number>;
  /** Both sides are afloat. */
  readonly ships?: boolean;
}

/** The original's spells as a scenario's content has them, so that unchanged rows can be told by their text. */
const texts = memo((rows: object): ByName<readonly [Spell, string]> =>
  Object.fromEntries(
    Object.entries(orThrow(codec.decode(spellTable.codec, rows))).map(([name, row]) => [
      name,
      [row, JSON.stringify(row)],
    ]),
  ),
);

const changedSpells = memo((rows: object): ByName<Spell> =>
  Object.fromEntries(
    Object.entries(texts(rows)).flatMap(([name, [row, text]]) =>
      named(texts(SPELLS), name)?.[1] === text ? [] : [[name, row]],
    ),
  ),
);

const kindOf = memo(
  ({
    attack,
    defence,
    minDamage,
    maxDamage,
    health,
    speed,
    shots,
    abilities,
    faction,
    tier,
  }: CreatureType): Creature => ({
    attack,
    defence,
    minDamage,
    maxDamage,
    health,
    speed,
    shots,
    abilities,
    facets: { tier: String(tier), ...(faction !== undefined && { faction }) },
  }),
);

const machinesOf = (encounter: Heroes3Encounter, side: Side): string[] => {
  const { modifiers = [], hero } = encounter[side];
  const isBrought = (creature: string): boolean => {
    if (creature === 'catapult')
      return side === 'attacker' && encounter.siege !== undefined && hero !== undefined;
    return (
      modified(0, 'brings', modifiers, { creature }) > 0 &&
      !(creature === 'ballista' && side === 'defender' && encounter.siege)
    );
  };
  return encounter.bank ? [] : Object.keys(MACHINES).filter(isBrought);
};

const modifiersOf = (encounter: Heroes3Encounter, side: Side): Modifier[] => {
  const { modifiers = [], hero, seat } = encounter[side];
  return [
    ...modifiers.filter(({ stat }) => !(encounter.bank && stat === 'tactics')),
    ...groundModifiers(encounter.ground, encounter.natives ?? []),
    { stat: 'morale', atLeast: -MOOD_LIMIT, atMost: MOOD_LIMIT, source: 'limit' },
    { stat: 'luck', atLeast: -MOOD_LIMIT, atMost: hero ? MOOD_LIMIT : 0, source: hero ? 'limit' : 'no hero' },
    ...(seat === null ? [{ stat: 'steady', add: 1 }] : []),
  ];
};

/** A troop on the original's field. In a bank, a wide creature has its tail on its hex. */
const deployed = (
  encounter: Heroes3Encounter,
  side: Side,
  troop: Deployment,
  slot: number,
  kind: Creature,
): Deployment => {
  const hexes = encounter.bank && (side === 'attacker' ? BANK_HEXES : encounter.bank);
  const given = hexes && encounter[side].army.length <= hexes.length ? hexes[slot] : undefined;
  const forward = kind.abilities.includes('two-hex') ? (side === 'attacker' ? 1 : -1) : 0;
  const at =
    given === undefined
      ? { ...troop.at, x: troop.at.x + 1 }
      : hex(given + (hex(given).x + forward < 1 ? 0 : forward));

  const facets = { ...kind.facets, creature: troop.creature, ability: kind.abilities };
  const modifiers = (encounter[side].modifiers ?? [])
    .filter(({ stat, when = {} }) => stat === 'base-health-percent' && matches(when, facets))
    .map(({ add = 0, source = 'hero' }) => ({
      stat: 'health',
      add: Math.floor((kind.health * add) / 100),
      source,
    }));
  return { creature: troop.creature, count: troop.count, at, modifiers };
};

/** Gives a side its mana and spells, and its way of leaving the field. */
const withHero = (config: BattleConfig, encounter: Heroes3Encounter, side: Side): BattleConfig => {
  const { hero } = encounter[side];
  if (!hero) return config;

  const town = side === 'defender' ? (encounter.town ?? (encounter.siege && 'closed')) : undefined;
  const isFree = heroStat({ config }, side, 'no-escape') <= 0;
  let next: BattleConfig = {
    ...config,
    [side]: { ...config[side], mayRetreat: isFree && town !== 'closed' },
  };
  if (hero.spells)
    next = caster.give(next, side, { mana: hero.mana ?? 0, spells: hero.spells, castIn: 0, noticed: [] });
  if (!isFree || town || !encounter[opponent(side)].hero) return next;

  const priceOf = (name: string): number => named(encounter.creatures ?? CREATURES, name)?.cost.gold ?? 0;
  const prices = Object.keys(config.creatures)
    .filter((name) => name !== 'catapult')
    .map((name): [string, number] => [name, priceOf(name)]);
  return purse.give(next, side, { gold: hero.gold ?? 0, prices: Object.fromEntries(prices) });
};

/**
 * Lays out a battle of {@link heroes3Battle}, which needs no map. It throws if an army has a creature that `creatures`
 * lacks, or if a spell's row is unsound.
 *
 * @example
 * ```ts
 * const config = arrangeHeroes3({
 *   attacker: { seat: 'red', army, modifiers: heroModifiers({ name: 'solmyr', level: 8, power: 10 }), hero: { mana: 50, spells: ['chain-lightning'] } },
 *   defender: { seat: null, army: [{ creature: 'pikeman', count: 100 }] },
 * });
 * ```
 * @category Battle
 */
export const arrangeHeroes3 = (encounter: Heroes3Encounter): BattleConfig => {
  const { creatures: table = CREATURES, place, siege, bank, ships = false } = encounter;
  const partyOf = ({ seat, army, formation = 'loose' }: Combatant): Party => ({
    seat,
    army,
    formation,
    modifiers: [],
    mayRetreat: false,
  });
  const plain = arrangeBattle(classicBattle(), {
    attacker: partyOf(encounter.attacker),
    defender: partyOf(encounter.defender),
    creatures: table,
    natives: [],
    place: place ?? '',
    obstacles: place !== undefined && !siege && !bank && !ships,
  });

  // Whatever any spell could summon is listed, so that the list tells nothing of a hero's book.
  const rows = changedSpells(encounter.spells ?? SPELLS);
  const summons = Object.values({ ...SPELLS, ...rows }).flatMap(({ battle }) =>
    battle?.effect.type === 'summon' ? battle.effect.creature : [],
  );
  const brought = {
    attacker: machinesOf(encounter, 'attacker'),
    defender: machinesOf(encounter, 'defender'),
  };
  const names = [
    ...Object.keys(plain.creatures),
    ...summons,
    DEMON,
    ...UNDEAD,
    ...brought.attacker,
    ...brought.defender,
    ...(siege ? ['arrow-tower'] : []),
  ];
  const creatures: ByName<Creature> = Object.fromEntries(
    names.flatMap((name) => {
      const type = named(table, name);
      return type ? [[name, kindOf(type)]] : [];
    }),
  );

  const forceOf = (side: Side): Force => ({
    seat: encounter[side].seat,
    army: plain[side].army.map((troop, slot) => {
      const kind = named(creatures, troop.creature);
      return kind ? deployed(encounter, side, troop, slot, kind) : troop;
    }),
    modifiers: modifiersOf(encounter, side),
    mayRetreat: false,
  });
  const walls = siege && fortificationsOf(siege);
  let config: BattleConfig = {
    field: fieldFrom(plain.field, walls, ships, brought),
    attacker: forceOf('attacker'),
    defender: forceOf('defender'),
    creatures,
  };
  if (walls) config = fortifications.give(config, 'field', walls);
  if (Object.keys(rows).length > 0) config = spellRows.give(config, 'field', { rows });
  for (const side of SIDES) {
    if (brought[side].length > 0) config = machines.give(config, side, { names: brought[side] });
    config = withHero(config, encounter, side);
  }
  return config;
};
