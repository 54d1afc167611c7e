import { areAllies, type Bounds, type Selector, type Who } from '../conditions';
import { boundsOf } from '../conditions/gauge';
import type { Seat } from '../table/board';
import { reference, type Said, said } from './said';
import type { Scene } from './scene';

/** Whose goal is being worded, and for whom. */
export interface Subject {
  readonly scene: Scene;
  /** `null` if it is anyone's, or it is not known who met it. */
  readonly player: Seat | null;
  /** The goal was met by this player or by an ally. */
  readonly orAlly?: boolean;
  /** What the goal's label calls the object that it is about. */
  readonly title?: Said;
}

/** A noun, with the person that its verb must agree with. */
export interface Noun {
  readonly who: Said;
  readonly person: 'you' | 'one' | 'many';
}

const one = (who: Said): Noun => ({ who, person: 'one' });

/** A player, who is "you" to itself. */
export const playerNoun = ({ seat }: Scene, player: Seat): Noun =>
  player === seat ? { who: said('who.you'), person: 'you' } : one(said('who.player', { player }));

/** Some players, as a condition picks them for its subject. */
export const nounOf = ({ scene, player, orAlly = false }: Subject, who: Who): Noun => {
  if (typeof who !== 'string')
    return 'player' in who ? playerNoun(scene, who.player) : one(said('who.named-team', { team: who.team }));
  if (who === 'neutral') return one(said('who.nobody'));
  if (player === null) return one(who === 'enemy' ? said('who.enemy') : said('who.someone'));

  const players = scene.chart?.view.players ?? [];
  const isOurs = player === scene.seat || areAllies(players, player, scene.seat);
  if (who === 'enemy') return one(isOurs ? said('who.enemy') : said('who.their-enemy', { player }));

  const hasAlly = players.some(({ name }) => name !== player && areAllies(players, name, player));
  if (!hasAlly || (who === 'self' && !orAlly)) return playerNoun(scene, player);
  return one(isOurs ? said('who.your-team') : said('who.their-team', { player }));
};

/** Bounds in words, with the number that a noun after them agrees with. */
export const amountOf = (bounds: Bounds): { readonly amount: Said; readonly count: number } => {
  const { atLeast = 0, atMost } = boundsOf(bounds);
  if (atMost === undefined) return { amount: said('amount.at-least', { count: atLeast }), count: atLeast };

  const count = atMost;
  if (count === 0) return { amount: said('amount.none'), count };
  if (atLeast === 0) return { amount: said('amount.at-most', { count }), count };
  if (atLeast === count) return { amount: said('amount.exactly', { count }), count };
  return { amount: said('amount.between', { least: atLeast, count }), count };
};

/** Whether a selector picks one object that has a name. */
export const isNamed = ({ id, visitor }: Selector): boolean => id !== undefined || visitor === true;

/** All that a selector picks: "the visitor", "towns tagged sacred held by you". */
export const thingsOf = (subject: Subject, selector: Selector, count: number): Said => {
  const { id, kind = 'object', tag, owner, at, visitor } = selector;
  let things = said('things.kinds', { kinds: [kind].flat(), count });
  if (visitor === true) things = said('things.visitor');
  if (id !== undefined) things = subject.title ?? said('things.named', { object: reference('object', id) });

  if (tag !== undefined) things = said('things.tagged', { things, tag });
  if (owner !== undefined) things = said('things.held', { things, who: nounOf(subject, owner).who });
  if (at !== undefined) things = said('things.at', { things, at: { ...at } });
  return visitor === false ? said('things.not-visitor', { things }) : things;
};
