import { type ByName, type Modifier, named, type Seat } from '../..';
import type { Army, BattleConfig, Creature, Force, Side } from '../../battle';
import { fieldAt } from './obstacles';
import type { ClassicBattleRules } from './rules';
import type { BattleSettings, Formation } from './settings';

/**
 * An army on its way into a battle.
 *
 * @category Battle
 */
export interface Party {
  /** Who commands it, or `null` for a neutral army. */
  readonly seat: Seat | null;
  /** Its troops. */
  readonly army: Army;
  /** Its hero's bonuses: to `attack`, `defence`, `speed`, `morale` and `luck`. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** How it lines up. */
  readonly formation: Formation;
  /** Whether it may choose to retreat. */
  readonly mayRetreat: boolean;
}

/**
 * Two armies and where they meet.
 *
 * @category Battle
 */
export interface Encounter {
  /** It starts in the west. */
  readonly attacker: Party;
  /** It starts in the east. */
  readonly defender: Party;
  /** At least the kinds in both armies. Those with no faction count as one faction, native nowhere. */
  readonly creatures: ByName<Creature & { readonly faction?: string }>;
  /** The factions that are native to this ground. */
  readonly natives: ReadonlyArray<string>;
  /** Any name for the place. One name always gives the same obstacles. */
  readonly place: string;
  /** Whether the field has obstacles. */
  readonly obstacles: boolean;
}

/** Each rank of an army has room for wide creatures. */
const RANK_WIDTH = 2;

const kindOf = ({ creatures }: Encounter, name: string): Encounter['creatures'][string] => {
  const creature = named(creatures, name);
  if (creature === undefined) throw new Error(`The encounter has no creature ${JSON.stringify(name)}.`);
  return creature;
};

const rowOf = ({ startRows, height }: BattleSettings, { army, formation }: Party, slot: number): number => {
  const rows = startRows[formation][army.length - 1] ?? [];
  if (rows.length === army.length && rows.every((row) => row < height)) return rows[slot] ?? 0;

  return army.length > height ? slot % height : Math.floor(((slot + 0.5) * height) / army.length);
};

const forceOf = (rules: ClassicBattleRules, encounter: Encounter, side: Side): Force => {
  const { settings } = rules;
  const party = encounter[side];
  const native = ['attack', 'defence', 'speed'].map((stat) => ({ stat, add: settings.nativeBonus }));

  const army = party.army.map(({ creature, count }, slot) => {
    const { abilities, faction } = kindOf(encounter, creature);
    const wide = abilities.some((name) => named(rules.abilities, name)?.wide);
    const depth = RANK_WIDTH * Math.floor(slot / settings.height) + (wide ? 1 : 0);
    const x = side === 'attacker' ? depth : settings.width - 1 - depth;
    const modifiers = faction !== undefined && encounter.natives.includes(faction) ? native : [];
    return { creature, count, at: { x, y: rowOf(settings, party, slot), z: 0 }, modifiers };
  });

  const factions = new Set(party.army.map(({ creature }) => kindOf(encounter, creature).faction));
  const morale = settings.unitedMorale + settings.factionMorale * (factions.size - 1);
  const modifiers = [...party.modifiers, { stat: 'morale', add: morale }];
  return { seat: party.seat, army, modifiers, mayRetreat: party.mayRetreat };
};

/**
 * Lays out a classic battle: the field and its obstacles, where each troop starts, army morale and native
 * ground. It throws if an army has a creature that `creatures` lacks.
 *
 * @example
 * ```ts
 * const config = arrangeBattle(rules, { attacker, defender, creatures, natives: [], place: '12,7', obstacles: true });
 * ```
 * @category Battle
 */
export const arrangeBattle = (rules: ClassicBattleRules, encounter: Encounter): BattleConfig => {
  const { settings } = rules;
  const armies = [encounter.attacker.army, encounter.defender.army];
  const ranks = Math.ceil(Math.max(...armies.map((army) => army.length)) / settings.height);
  const margin = Math.max(settings.clearColumns, RANK_WIDTH * ranks);

  const creatures = armies.flat().map(({ creature: name }): [string, Creature] => {
    const { attack, defence, minDamage, maxDamage, health, speed, shots, abilities } = kindOf(
      encounter,
      name,
    );
    return [name, { attack, defence, minDamage, maxDamage, health, speed, shots, abilities }];
  });
  return {
    field: fieldAt(settings, encounter.obstacles ? encounter.place : null, margin),
    attacker: forceOf(rules, encounter, 'attacker'),
    defender: forceOf(rules, encounter, 'defender'),
    creatures: Object.fromEntries(creatures),
  };
};
