import { type ByName, codec, matches, memo, modified, type Modifier, named, orThrow } from '../..';
import {
  type BattleConfig,
  type Creature,
  type Deployment,
  type Force,
  opponent,
  type Side,
  SIDES,
} from '../../battle';
import { arrangeBattle, classicBattle, type CreatureType, type Party } from '../../classic';
import { CREATURES } from '../content/creatures';
import { MOOD_LIMIT } from './combat/morale';
import { DEMON } from './creatures/powers';
import { checkWords, type Combatant, type Heroes3Encounter } from './encounter';
import { fieldFrom, fortificationsOf } from './field';
import { groundModifiers } from './ground';
import { hex } from './hexes';
import { caster, spellRows } from './magic/state';
import { SKELETON } from './necromancy';
import { heroStat } from './queries';
import { MACHINES, machines } from './siege/machines';
import { fortifications } from './siege/state';
import type { Spell } from './spells/spell';
import { SPELLS, spellTable } from './spells/table';
import { MAP_STATS } from './stats';
import { purse } from './surrender';

/** Where a hero's stacks stand in a creature bank. */
const BANK_HEXES = [57, 61, 90, 93, 96, 125, 129];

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
      !(creature === 'ballista' && side === 'defender' && (encounter.siege ?? encounter.town))
    );
  };
  return encounter.bank ? [] : Object.keys(MACHINES).filter(isBrought);
};

/** What a side's necromancy may raise in place of skeletons. */
const raisable = (table: ByName<CreatureType>, { modifiers = [] }: Combatant): string[] => {
  const raising = modifiers.filter(({ stat }) => stat === 'raises');
  return raising.length === 0
    ? []
    : Object.keys(table).filter((creature) => modified(0, 'raises', raising, { creature }) > 0);
};

const modifiersOf = (encounter: Heroes3Encounter, side: Side): Modifier[] => {
  const { modifiers = [], hero, seat } = encounter[side];
  return [
    ...modifiers.filter(({ stat }) => !MAP_STATS.includes(stat) && !(encounter.bank && stat === 'tactics')),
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
  return { creature: troop.creature, count: troop.count, at, modifiers: [] };
};

/** A side's shares of base health in points, for each creature that it has or may come by. */
const healthBonuses = ({ modifiers = [] }: Combatant, creatures: ByName<Creature>): Modifier[] =>
  modifiers
    .filter(({ stat }) => stat === 'base-health-percent')
    .flatMap(({ add = 0, when = {}, source = 'hero' }) =>
      Object.entries(creatures)
        .filter(([creature, { facets, abilities }]) =>
          matches(when, { ...facets, creature, ability: abilities }),
        )
        .map(([creature, { health }]) => ({
          stat: 'health',
          add: Math.floor((health * add) / 100),
          when: { creature },
          source,
        })),
    );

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
  const unknown = hero.spells?.find((name) => !named(encounter.spells ?? {}, name) && !named(SPELLS, name));
  if (unknown !== undefined)
    throw new Error(`The ${side}'s hero has the unknown spell ${JSON.stringify(unknown)}.`);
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
 * Lays out a battle of {@link heroes3Battle}, which needs no map. It throws on a creature, a spell, a ground or a fort
 * that it does not know, and on a spell's row that is unsound. An unknown stat is reported when the battle starts.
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
  checkWords(encounter);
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

  const rows = changedSpells(encounter.spells ?? SPELLS);
  // Whatever any spell could summon is listed, so that the list tells nothing of a hero's book.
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
    SKELETON,
    ...SIDES.flatMap((side) => raisable(table, encounter[side])),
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
    modifiers: [...modifiersOf(encounter, side), ...healthBonuses(encounter[side], creatures)],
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
  if (Object.keys(rows).length > 0) {
    orThrow(codec.decode(spellTable.codec, rows, { creature: new Set(Object.keys(table)) }));
    config = spellRows.give(config, 'field', { rows });
  }
  for (const side of SIDES) {
    if (brought[side].length > 0) config = machines.give(config, side, { names: brought[side] });
    config = withHero(config, encounter, side);
  }
  return config;
};
