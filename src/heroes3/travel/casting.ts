import { memo, modified, named, type Refusal, refusal } from '../..';
import { hero, notYours, owned } from '../../classic';
import type { GameObject } from '../../conditions';
import type { Position } from '../../grid';
import { type MapQuery, type Seen, statOf, type Surroundings, type World } from '../../map';
import { groundModifiers, isSpecialGround } from '../battle/ground';
import { spellTable } from '../content';
import { knowsSpell, spellbook, spellFacets } from '../heroes';
import { type AdventureSpell, adventureSpellTable } from './spell-rows';

/** What a cast is aimed at, if its spell needs an aim. */
export interface Aim {
  /** A cell. */
  readonly at?: Position;
  /** The id of a town. */
  readonly town?: string;
}

/** A spell as one hero would cast it now. */
export interface Casting extends AdventureSpell {
  readonly spell: string;
  readonly caster: Seen;
  readonly from: Position;
  readonly mastery: number;
  readonly cost: number;
  readonly amount: number;
  /** Whether the mastery is enough for the spell's better form. */
  readonly isImproved: boolean;
}

/** One of the effects that a row of `adventureSpells` can name. */
export interface SpellEffect {
  /** The aims worth listing. By default it takes none. */
  readonly aims?: (chart: MapQuery, casting: Casting) => ReadonlyArray<Aim>;
  readonly check?: (chart: MapQuery, casting: Casting, aim: Aim) => Refusal | null;
  /** Does it, once the mana is paid. */
  readonly apply: (world: World, caster: GameObject, casting: Casting, aim: Aim) => World;
}

/** The highest mastery. */
export const EXPERT = 3;

/** The numbers of a spell for a hero on a cell, whether or not it may cast it. */
export const castingOf = (map: Surroundings, caster: Seen, spell: string): Casting | undefined => {
  const [row, numbers] = [named(adventureSpellTable.of(map), spell), named(spellTable.of(map), spell)];
  const { at: from } = caster;
  if (row === undefined || numbers === undefined || from === null) return undefined;

  const ground = map.ground(from)?.properties?.ground;
  const [facets, special] = [
    spellFacets(map, spell),
    isSpecialGround(ground) ? groundModifiers(ground, []) : [],
  ];
  const own = statOf(map, caster, 'mastery', facets);
  const mastery = Math.max(0, Math.min(EXPERT, modified(own, 'mastery', special, facets)));
  const [cost, amount] = [numbers.cost[mastery] ?? 0, numbers.amount[mastery] ?? 0];
  return {
    ...row,
    spell,
    caster,
    from,
    mastery,
    cost,
    amount,
    isImproved: mastery >= (row.improvesAt ?? Infinity),
  };
};

const judge = (chart: MapQuery, caster: Seen, spell: string): Casting | Refusal => {
  if (!knowsSpell(chart, caster, spell))
    return refusal('unknown-spell', 'The hero does not know that spell.', { spell });
  if (caster.at === null) return refusal('not-on-map', 'A hero casts no spell from within a garrison.');

  const casting = castingOf(chart, caster, spell);
  if (casting === undefined) return refusal('battle-spell', 'That spell is cast only in battle.', { spell });
  if (chart.objectsAt(casting.from).some(({ components }) => components?.antiMagic !== undefined))
    return refusal('spell-banned', 'No spell can be cast here.', { spell }, 'spell-banned.place');

  const shortfall = casting.cost - (spellbook.seen(caster)?.mana ?? 0);
  return shortfall > 0 ? refusal('no-mana', 'The hero has too little mana.', { spell, shortfall }) : casting;
};

const judged = memo((_chart: MapQuery) => memo((_caster: Seen) => new Map<string, Casting | Refusal>()));

/** How one of the seat's heroes would cast a spell, or why it may not. It is judged once for all of the spell's aims. */
export const prepare = (chart: MapQuery, id: string, spell: string): Casting | Refusal => {
  const caster = owned(chart, id);
  if (!hero.isSeen(caster)) return notYours(hero.name);

  const known = judged(chart)(caster);
  const verdict = known.get(spell) ?? judge(chart, caster, spell);
  known.set(spell, verdict);
  return verdict;
};

/** Why a spell that is aimed at a cell cannot reach this one, if it cannot. */
export const outOfRange = ({ from, columns, rows, spell }: Casting, at: Position): Refusal | null =>
  at.z === from.z && Math.abs(at.x - from.x) <= columns && Math.abs(at.y - from.y) <= rows
    ? null
    : refusal('out-of-range', 'The spell does not reach that cell.', { spell, columns, rows });

/** The refusal of a cast that lacks its cell. */
export const NO_CELL: Refusal = refusal('no-aim', 'That spell needs a cell, `at`.');
