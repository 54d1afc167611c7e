import type { ByName } from '../../base/json';
import type { Phrase } from '../language';

/** A clause whose verb agrees with `who`: a `person` is `you`, `one` or `many`. */
const agreeing = (singular: string, plural: string, rest: string): Phrase => ({
  by: 'person',
  one: `{who} ${singular}${rest}`,
  other: `{who} ${plural}${rest}`,
});

const has = (rest: string): Phrase => agreeing('has', 'have', ` ${rest}`);

const parts: ByName<Phrase> = {
  'amount.at-least': 'at least {count}',
  'amount.at-most': 'at most {count}',
  'amount.between': '{least} to {count}',
  'amount.exactly': 'exactly {count}',
  'amount.none': 'no',
  'things.at': '{things} at {at}',
  'things.held': '{things} held by {who}',
  'things.kinds': '{kinds:or}',
  'things.named': '{object}',
  'things.not-visitor': '{things} other than the visitor',
  'things.placed': 'the {kind} at {at}',
  'things.tagged': '{things} tagged “{tag}”',
  'things.visitor': 'the visitor',
  'who.enemy': 'an enemy',
  'who.named-team': 'team {team}',
  'who.nobody': 'nobody',
  'who.player': '{player}',
  'who.someone': 'a player',
  'who.their-enemy': 'an enemy of {player}',
  'who.their-team': '{player}’s team',
  'who.you': 'you',
  'who.your-team': 'your team',
};

const clauses: ByName<Phrase> = {
  goal: '{condition}',
  'goal.absent': '{things} is not in the game',
  'goal.all': '{goals}',
  'goal.always': 'always',
  'goal.any': '{goals:or}',
  'goal.bracketed': '({goal})',
  'goal.brought': has('brought the {property} to {at}'),
  'goal.built': has('built the {property}'),
  'goal.built-in': has('built the {property} in {things}'),
  'goal.count': { by: 'count', one: 'there is {amount} {things}', other: 'there are {amount} {things}' },
  'goal.custom': '{atom}',
  'goal.day': 'it is day {day}',
  'goal.day-between': 'it is between days {first} and {last}',
  'goal.day-from': 'it is day {day} or later',
  'goal.day-over': 'day {day} is over',
  'goal.day-until': 'it is day {day} or earlier',
  'goal.defeated': has('defeated {things}'),
  'goal.defeated-some': has('defeated {amount} {things}'),
  'goal.escorted': has('brought {things} to {at}'),
  'goal.every': 'every {things} is among the {others}',
  'goal.gone': '{things} is gone',
  'goal.gone-some': { by: 'count', one: '{amount} {things} is gone', other: '{amount} {things} are gone' },
  'goal.has': has('the {property}'),
  'goal.held': {
    by: 'unit',
    turns: { by: 'count', one: '{goal} for a turn', other: '{goal} for {count} turns in a row' },
    other: { by: 'count', one: '{goal} for a day', other: '{goal} for {count} days in a row' },
  },
  'goal.holds': agreeing('holds', 'hold', ' {things}'),
  'goal.holds-every': agreeing('holds', 'hold', ' every {things}'),
  'goal.lacks': agreeing('does', 'do', ' not hold {things}'),
  'goal.lost': has('lost {things}'),
  'goal.never': 'never',
  'goal.no-enemy': has('no enemy left'),
  'goal.not': 'it is not true that {goal}',
  'goal.owns': has('{amount} {things}'),
  'goal.present': '{things} is in the game',
  'goal.some': 'at least {count} of these: {goals}',
  'goal.sum': { by: 'head', army: has('{amount} × {property}'), other: has('{amount} {property}') },
  'goal.survived': has('survived until day {day}'),
  'goal.townless': {
    by: 'count',
    one: has('had no town for a day'),
    other: has('had no town for {count} days'),
  },
  'goal.unvisited': {
    by: 'since',
    battle: 'no visit to any {site} since the last battle',
    today: 'no visit to any {site} today',
    week: 'no visit to any {site} this week',
    other: 'no visit to any {site} before',
  },
  'atom.once-owned': 'it was once held',
};

const endings: ByName<Phrase> = {
  'ending.battle-defeated': 'The {side} was defeated.',
  'ending.battle-drawn': 'Both armies were destroyed.',
  'ending.battle-retreated': 'The {side} retreated.',
  'ending.drawn': 'Nobody wins, as rivals met a goal at once: {cause}.',
  'ending.loss': 'Nobody wins: {cause}.',
  'ending.nobody-left': 'Nobody is left.',
  'ending.out': agreeing('is', 'are', ' out: {cause}.'),
  'ending.reason': '{reason}',
  'ending.resigned': has('resigned.'),
  'ending.title.defeat': 'Defeat',
  'ending.title.draw': 'Draw',
  'ending.title.over': 'Game over',
  'ending.title.victory': 'Victory',
  'ending.victory': agreeing('wins', 'win', ': {cause}.'),
  'ending.walkover': '{players} resigned.',
  'ending.won': agreeing('wins', 'win', '. {cause}'),
};

/** Goals, what they are made of, and how a game ended. */
export const goals: ByName<Phrase> = { ...parts, ...clauses, ...endings };
