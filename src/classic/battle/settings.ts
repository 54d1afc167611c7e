/**
 * How an army lines up.
 *
 * @category Battle
 */
export type Formation = 'loose' | 'tight';

/**
 * The numbers of the classic battle. All are integers, and shares of damage are in thousandths.
 *
 * @category Battle
 */
export interface BattleSettings {
  /** Columns of the field. */
  readonly width: number;
  /** Rows of the field. */
  readonly height: number;
  /** For an army of one troop, of two and so on, the rows that they start in. A larger army is spread evenly. */
  readonly startRows: Readonly<Record<Formation, ReadonlyArray<ReadonlyArray<number>>>>;
  /** The least of the budget of obstacle hexes. */
  readonly minObstacles: number;
  /** The most of that budget. */
  readonly maxObstacles: number;
  /** The chance in a hundred of one large obstacle, which takes only half its size from the budget. */
  readonly largeObstacleChance: number;
  /** The most hexes in a large obstacle. It has at least half as many. */
  readonly largeObstacleSize: number;
  /** The most hexes in a small obstacle. */
  readonly smallObstacleSize: number;
  /** Columns at each end of the field that have no obstacle. */
  readonly clearColumns: number;
  /** Damage added for each point of attack over the target's defence. */
  readonly attackStep: number;
  /** The most that attack adds. */
  readonly attackCap: number;
  /** Damage taken off for each point of defence over the striker's attack. */
  readonly defenceStep: number;
  /** The most that defence takes off. */
  readonly defenceCap: number;
  /** Damage added by luck. */
  readonly luckBonus: number;
  /** Damage taken off a shooter's blows in melee. */
  readonly meleePenalty: number;
  /** Damage taken off a shot beyond `fullRange`. */
  readonly rangePenalty: number;
  /** The furthest that a shot deals full damage. */
  readonly fullRange: number;
  /** The least that a blow deals. */
  readonly leastDamage: number;
  /** The most draws whose mean is a blow's damage. A smaller stack has one for each creature. */
  readonly damageDraws: number;
  /** The percentage that defending adds to defence. */
  readonly defendPercent: number;
  /** The least that defending adds. */
  readonly leastDefendBonus: number;
  /** What native ground adds to attack, defence and speed. */
  readonly nativeBonus: number;
  /** The morale of an army of one faction. */
  readonly unitedMorale: number;
  /** What each further faction adds to it. */
  readonly factionMorale: number;
  /** What any undead add to their army's morale. */
  readonly undeadMorale: number;
  /** Morale counts up to this much, either way. */
  readonly moraleCap: number;
  /** Each point of good morale is one chance in this many of a second turn. */
  readonly goodMoraleOdds: number;
  /** Each point of bad morale is one chance in this many of losing the turn. */
  readonly badMoraleOdds: number;
  /** Luck counts up to this much. */
  readonly luckCap: number;
  /** Each point of luck is one chance in this many of a lucky blow. */
  readonly luckOdds: number;
  /** Rounds without a death after which the attacker retreats. */
  readonly stalemateRounds: number;
}

/** The numbers of the original game. */
export const SETTINGS: BattleSettings = {
  width: 15,
  height: 11,
  startRows: {
    loose: [
      [5],
      [2, 8],
      [2, 5, 8],
      [0, 4, 6, 10],
      [0, 2, 5, 8, 10],
      [0, 2, 4, 6, 8, 10],
      [0, 2, 4, 5, 6, 8, 10],
    ],
    tight: [
      [5],
      [4, 6],
      [4, 5, 6],
      [2, 4, 6, 8],
      [2, 4, 5, 6, 8],
      [0, 2, 4, 6, 8, 10],
      [0, 2, 4, 5, 6, 8, 10],
    ],
  },
  minObstacles: 5,
  maxObstacles: 12,
  largeObstacleChance: 40,
  largeObstacleSize: 10,
  smallObstacleSize: 3,
  clearColumns: 2,
  attackStep: 50,
  attackCap: 3000,
  defenceStep: 25,
  defenceCap: 700,
  luckBonus: 1000,
  meleePenalty: 500,
  rangePenalty: 500,
  fullRange: 10,
  leastDamage: 1,
  damageDraws: 10,
  defendPercent: 20,
  leastDefendBonus: 1,
  nativeBonus: 1,
  unitedMorale: 1,
  factionMorale: -1,
  undeadMorale: -1,
  moraleCap: 3,
  goodMoraleOdds: 24,
  badMoraleOdds: 12,
  luckCap: 3,
  luckOdds: 24,
  stalemateRounds: 50,
};
