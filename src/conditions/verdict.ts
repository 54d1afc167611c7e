import { type Player, teamOf } from '../object/player';
import type { Audience, Condition, Goal } from './condition';
import { evaluate } from './evaluate';
import type { Facts } from './facts';

/**
 * The rules that {@link judge} works by, in a world `W` of any shape.
 *
 * @category Verdicts
 */
export interface Contest<W> {
  /** Meeting any one wins the game for a player's team. */
  readonly victory: ReadonlyArray<Goal>;
  /** Meeting any one puts a player out. */
  readonly loss: ReadonlyArray<Goal>;
  /** What the goals are asked about. */
  readonly facts: (world: W) => Facts;
  /** Whether a player is still in the game. */
  readonly isPlaying: (world: W, player: string) => boolean;
  /** Takes a player out of the game, with whatever goes with it. */
  readonly eliminate: (world: W, player: string, cause: Condition) => W;
  /** Players are judged one at a time, in their order, so an earlier one's win or loss comes before a later one's. */
  readonly inTurn?: boolean;
}

/**
 * How a game ended.
 *
 * @category Verdicts
 */
export interface Verdict {
  /** Those of the winning team who were still playing. Empty in a draw. */
  readonly winners: ReadonlyArray<string>;
  /** Everyone who was eliminated or beaten. */
  readonly losers: ReadonlyArray<string>;
  /** The condition that decided it, or `null` if nobody was left to judge. */
  readonly cause: Condition | null;
}

/**
 * The world with its losers taken out, and the verdict if the game is over.
 *
 * @category Verdicts
 */
export interface Judgement<W> {
  /** The world afterwards. */
  readonly world: W;
  /** `null` while the game goes on. */
  readonly verdict: Verdict | null;
}

/**
 * Whether something meant for an audience applies to a player.
 *
 * @category Verdicts
 */
export const appliesTo = (audience: Audience | undefined, player: Player): boolean =>
  (audience?.players?.includes(player.name) ?? true) && (audience?.human ?? player.human) === player.human;

interface Met {
  readonly player: Player;
  readonly cause: Condition;
}

/** Those who meet one of some goals, each with the first that it meets. */
const meeting = (facts: Facts, players: ReadonlyArray<Player>, goals: ReadonlyArray<Goal>): Met[] =>
  players.flatMap((player) => {
    const met = goals.find(
      (goal) => appliesTo(goal.for, player) && evaluate(facts, { player: player.name }, goal.when),
    );
    return met === undefined ? [] : [{ player, cause: met.when }];
  });

const names = (players: ReadonlyArray<Player>): string[] => players.map(({ name }) => name);

/** The verdict when some have met a victory, `first` before the others. */
const award = (
  { players }: Facts,
  playing: ReadonlyArray<Player>,
  first: Met,
  wins: ReadonlyArray<Met>,
  acting: string | null,
): Verdict => {
  const isContested = wins.some(({ player }) => player.team !== first.player.team);
  const decisive = isContested ? wins.find(({ player }) => player.team === teamOf(players, acting)) : first;

  // Teams that draw have not won, but neither have they lost.
  const unbeatenTeams = (decisive ? [decisive] : wins).map(({ player }) => player.team);
  const unbeaten = names(playing.filter(({ team }) => unbeatenTeams.includes(team)));
  return {
    winners: decisive ? unbeaten : [],
    losers: names(players).filter((name) => !unbeaten.includes(name)),
    cause: (decisive ?? first).cause,
  };
};

/**
 * Judges all players against the same state. A win beats a loss. If rival teams win together, the team of the
 * `acting` player wins, and otherwise it is a draw. Losers are taken out and the rest judged again, until nothing
 * changes. If nobody is left, it is a draw that everyone has lost.
 *
 * @example
 * ```ts
 * const { world: next, verdict } = judge(contest, world, 'red');
 * ```
 * @category Verdicts
 */
export const judge = <W>(contest: Contest<W>, start: W, acting: string | null): Judgement<W> => {
  const round = (world: W, fallen: ReadonlyArray<Met>, cause: Condition | null): Judgement<W> => {
    const facts = contest.facts(world);
    // The fallen are out whatever `isPlaying` says, so the rounds always come to an end.
    const playing = facts.players.filter(
      ({ name }) => contest.isPlaying(world, name) && !fallen.some(({ player }) => player.name === name),
    );
    if (playing.length === 0) return { world, verdict: { winners: [], losers: names(facts.players), cause } };

    const goals = contest.inTurn ? [...contest.victory, ...contest.loss] : [];
    const [foremost] = meeting(facts, playing, goals);
    if (contest.inTurn && !foremost) return { world, verdict: null };

    const judged = foremost ? [foremost.player] : playing;
    const wins = meeting(facts, judged, contest.victory);
    if (wins[0]) return { world, verdict: award(facts, playing, wins[0], wins, acting) };

    const losses = meeting(facts, judged, contest.loss);
    if (!losses[0]) return { world, verdict: null };

    const next = losses.reduce((now, loss) => contest.eliminate(now, loss.player.name, loss.cause), world);
    return round(next, [...fallen, ...losses], losses[0].cause);
  };
  return round(start, [], null);
};
