import type { Outcome, Seat } from '../table/board';
import { goalOf } from './goals';
import { type Said, said } from './said';
import type { Scene } from './scene';
import { isCondition } from './shapes';
import { playerNoun, type Subject } from './subject';

/** Why a game ended or a player is out. */
export type Reason = Pick<Outcome, 'reason' | 'key' | 'args'>;

/** The goal that was met, or else the reason in its own words. */
const causeOf = (subject: Subject, { reason, key = '', args = {} }: Reason): Said =>
  isCondition(args.condition)
    ? goalOf(subject, args.condition)
    : said('ending.reason', { reason: { key, args, text: reason } });

/** A word for how a game went for its reader. */
export const titleOf = ({ seat }: Scene, { winners, losers }: Outcome): Said => {
  if (seat !== null && winners.includes(seat)) return said('ending.title.victory');
  if (seat !== null && losers.includes(seat)) return said('ending.title.defeat');
  return winners.length === 0 ? said('ending.title.draw') : said('ending.title.over');
};

/** Who won and why. An outcome does not say which player met the goal, so that is told from who is left. */
export const endingOf = (scene: Scene, outcome: Outcome): Said => {
  const { winners, losers, key } = outcome;
  const players = scene.chart?.view.players.map(({ name }) => name) ?? [...winners, ...losers];
  const left = winners.length > 0 ? winners : players.filter((name) => !losers.includes(name));
  const suspects = left.length > 0 || players.length > 1 ? left : players;
  const player = suspects.find((name) => name === scene.seat) ?? suspects[0] ?? null;
  const cause = causeOf({ scene, player, orAlly: winners.length > 1 }, outcome);

  if (key === 'ending.loss') return said('ending.loss', { cause });
  if (key !== 'ending.victory' && (winners.length === 0 || key?.startsWith('ending.') !== true)) return cause;
  if (winners.length === 0) return said('ending.drawn', { cause });

  const nouns = winners.map((name) => playerNoun(scene, name));
  const person = nouns.length > 1 ? 'many' : (nouns[0]?.person ?? 'one');
  const who = nouns.map((noun) => noun.who);
  return key === 'ending.victory'
    ? said('ending.victory', { who, person, cause })
    : said('ending.won', { who, person, cause });
};

/** Who is out and why. */
export const eliminationOf = (scene: Scene, notice: Reason & { readonly player: Seat }): Said => {
  const noun = playerNoun(scene, notice.player);
  return notice.key === 'ending.resigned'
    ? said('ending.resigned', { ...noun })
    : said('ending.out', { ...noun, cause: causeOf({ scene, player: notice.player }, notice) });
};
