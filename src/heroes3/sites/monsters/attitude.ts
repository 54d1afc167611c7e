import type { Army, Troop } from '../../../battle';
import { type Content, strengthOf } from '../../../classic';
import type { GameObject } from '../../../conditions';
import { armyOf, statIn, type World } from '../../../map';
import { lineOf } from '../../content/factions';
import type { Temper } from './temper';

/**
 * What a monster weighs when a hero meets it.
 *
 * @category Monsters
 */
export interface Approach {
  /** The hero's army. */
  readonly army: Army;
  /** The hero's attack. */
  readonly attack: number;
  /** The hero's defence. */
  readonly defence: number;
  /** The hero's rank of Diplomacy, from 0 to 3. */
  readonly diplomacy: number;
}

/**
 * What a monster does about a hero.
 *
 * @category Monsters
 */
export interface Attitude {
  /** On what terms it would join. */
  readonly joins: 'free' | 'paid' | null;
  /** Whether it flees if it does not join. Otherwise it fights. */
  readonly flees: boolean;
}

/** How a hero of the world approaches a monster. */
export const approachOf = (world: World, visitor: GameObject): Approach => ({
  army: armyOf(world, visitor),
  attack: statIn(world, visitor, 'attack'),
  defence: statIn(world, visitor, 'defence'),
  diplomacy: Math.min(3, statIn(world, visitor, 'diplomacy')),
});

const headcount = (army: Army): number => army.reduce((total, { count }) => total + count, 0);

const forceOf = (ratio: number): number => {
  if (ratio >= 7) return 11;
  if (ratio >= 1) return Math.floor(2 * ratio - 2);
  return ratio > 0.5 ? -1 : ratio > 0.333 ? -2 : -3;
};

/**
 * Whether a monster of some temper joins, flees or fights.
 *
 * @category Monsters
 */
export const attitudeOf = (
  content: Content,
  troop: Troop,
  { aggression, neverFlees }: Pick<Temper, 'aggression' | 'neverFlees'>,
  { army, attack, defence, diplomacy }: Approach,
): Attitude => {
  const might = strengthOf(content, army) * Math.sqrt((1 + attack / 20) * (1 + defence / 20));
  const line = lineOf(content.factions, troop.creature);
  const kin = headcount(army.filter(({ creature }) => line.includes(creature)));
  const charm = Number(kin > 0) + Number(2 * kin > headcount(army)) + diplomacy;
  const awe = forceOf(might / Math.max(1, strengthOf(content, [troop]))) + charm;
  if (aggression > awe) return { joins: null, flees: false };

  const joins = aggression <= charm + 1 ? 'free' : aggression <= charm + diplomacy + 1 ? 'paid' : null;
  return { joins, flees: aggression < awe && !neverFlees };
};
