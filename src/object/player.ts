/**
 * What everyone knows of a player. What it has is in its object, whose id is its name.
 *
 * @category Objects
 */
export interface Player {
  /** Not empty. */
  readonly name: string;
  /** Players of one team are allies. */
  readonly team: string;
  /** Part of the configuration, whoever drives the seat. Some goals and events are for humans alone. */
  readonly human: boolean;
}

/** The kind of a player's own object. */
export const PLAYER = 'player';

/** A player's team, or `undefined` for nobody. */
export const teamOf = (players: ReadonlyArray<Player>, name: string | null): string | undefined =>
  players.find((player) => player.name === name)?.team;

/**
 * Whether two owners are one player or allies. Neutrals are nobody's allies, not even each other's.
 *
 * @category Objects
 */
export const areAllies = (players: ReadonlyArray<Player>, a: string | null, b: string | null): boolean => {
  if (a === b) return a !== null;

  const team = teamOf(players, a);
  return team !== undefined && team === teamOf(players, b);
};
