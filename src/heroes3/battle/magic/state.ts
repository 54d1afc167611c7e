import { type ByName, codec, type Facets, memo, named } from '../../..';
import {
  type Battle,
  type BattleComponent,
  type BattleEventType,
  defineBattleComponent,
  defineBattleEvent,
  type Side,
  SIDES,
} from '../../../battle';
import type { Position } from '../../../grid';
import { afflictions } from '../spells/rules';
import { type BattleSpell, type Spell, spellFields } from '../spells/spell';
import { SPELLS } from '../spells/table';

/** A spell that works in battle, with its name. */
export interface NamedSpell extends Spell {
  readonly name: string;
  readonly battle: BattleSpell;
  /** What a question about it adds to a stack's facets. */
  readonly facets: Facets;
}

/** One casting of a spell. */
export interface Cast {
  readonly spell: NamedSpell;
  readonly side: Side;
  readonly mastery: number;
  readonly power: number;
  /** The stack that casts it. If there is none, the side's hero does. */
  readonly stack?: string;
  /** How long it lasts, if that is not a matter of power. */
  readonly rounds?: number;
}

/**
 * What a cast is aimed at. A spell's `aim` says which of these it needs.
 *
 * @category Battle
 */
export interface Aim {
  /** A stack. */
  readonly target?: string;
  /** A cell. */
  readonly at?: Position;
  /** The stack that a sacrifice destroys. */
  readonly victim?: string;
}

/**
 * A hero's magic during a battle.
 *
 * @category Battle
 */
export interface Caster {
  /** What it has left. */
  readonly mana: number;
  /** Those in its book. Modifiers of the stat `grants` give it more. */
  readonly spells: ReadonlyArray<string>;
  /** The last round in which it cast, or 0. */
  readonly castIn: number;
  /** The enemy's spells that its Eagle Eye has caught. */
  readonly noticed: ReadonlyArray<string>;
}

/**
 * The component of a side whose hero has a spell book. Only that side sees it.
 *
 * @category Battle
 */
export const caster: BattleComponent<Caster> = defineBattleComponent({
  name: 'caster',
  on: 'side',
  props: {
    mana: codec.amount,
    spells: codec.list(codec.text),
    castIn: codec.withDefault(codec.amount, 0),
    noticed: codec.withDefault(codec.list(codec.text), []),
  },
});

/** The spells that a scenario or a pack has added or changed. Everyone knows the rules. */
export const spellRows: BattleComponent<{ readonly rows: ByName<Spell> }, 'field'> = defineBattleComponent({
  name: 'spells',
  on: 'field',
  props: { rows: codec.byName(codec.struct(spellFields())) },
  show: (props) => props,
});

/** What a side has done that it may do only so often. */
export const sideRecord: BattleComponent<{
  readonly enchantedIn?: number;
  readonly hasOpened?: boolean;
  readonly summons?: string;
}> = defineBattleComponent({
  name: 'record',
  on: 'side',
  props: {
    enchantedIn: codec.optional(codec.amount),
    hasOpened: codec.optional(codec.flag),
    summons: codec.optional(codec.text),
  },
  show: (props) => props,
});

const side = codec.oneOf(...SIDES);

/**
 * A spell is cast: by a side's hero, or by `stack`. Its effects follow.
 *
 * @category Battle
 */
export const spellCast: BattleEventType<{
  readonly type: 'spell-cast';
  readonly side: Side;
  readonly spell: string;
  readonly stack?: string;
  readonly target?: string;
  readonly at?: Position;
}> = defineBattleEvent({
  type: 'spell-cast',
  fields: {
    side,
    spell: codec.text,
    stack: codec.optional(codec.text),
    target: codec.optional(codec.text),
    at: codec.optional(codec.position),
  },
  visibleTo: 'all',
});

/**
 * A stack has resisted a spell, or has mirrored it.
 *
 * @category Battle
 */
export const spellResisted: BattleEventType<{
  readonly type: 'spell-resisted';
  readonly stack: string;
  readonly spell: string;
  readonly mirrored: boolean;
}> = defineBattleEvent({
  type: 'spell-resisted',
  fields: { stack: codec.text, spell: codec.text, mirrored: codec.flag },
  visibleTo: 'all',
});

/**
 * A hero's mana has changed by `amount`. Only its own side is told.
 *
 * @category Battle
 */
export const manaChanged: BattleEventType<{
  readonly type: 'mana-changed';
  readonly side: Side;
  readonly amount: number;
  readonly cause: string;
}> = defineBattleEvent({
  type: 'mana-changed',
  fields: { side, amount: codec.integer(), cause: codec.text },
  visibleTo: (event) => [event.side],
});

const prepared = memo((rows: ByName<Spell>): ByName<NamedSpell> => {
  const inflicted = Object.entries(afflictions()).map(([name, [level, battle]]): [string, Spell] => [
    name,
    { level, schools: [], cost: [], amount: [0], perPower: 0, guild: {}, battle },
  ]);
  return Object.fromEntries(
    [...inflicted, ...Object.entries({ ...SPELLS, ...rows })].flatMap(([name, row]) => {
      const { level, schools, cost, amount, perPower, guild, battle } = row;
      const facets = {
        spell: name,
        school: schools,
        'spell-level': String(level),
        'spell-trait': battle?.traits,
      };
      // A spread would give each spell a shape of its own, and slow every read of one.
      return battle ? [[name, { name, level, schools, cost, amount, perPower, guild, battle, facets }]] : [];
    }),
  );
});

/** Every spell that works in a battle, with what creatures' blows inflict, which has no cost. */
export const spellsOf = (battle: Battle): ByName<NamedSpell> =>
  prepared(spellRows.get(battle, 'field')?.rows ?? SPELLS);

/** One of those. */
export const spellNamed = (battle: Battle, name: string): NamedSpell | undefined =>
  named(spellsOf(battle), name);
