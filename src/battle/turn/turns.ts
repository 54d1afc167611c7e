import { SIDES, type Side } from '../state/army';
import { headcount, resultWith, stackOf } from '../state/battle';
import { edit } from '../state/mutable';
import { nextOf, refreshed } from './initiative';
import { living, type Play, react } from '../combat/effects';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';

/** Ends the battle. */
export const finish = (play: Play, winner: Side | null, retreated: boolean): void => {
  const result = resultWith(play.battle.stacks, winner, retreated);
  play.battle.active = null;
  play.battle.result = result;
  play.events.push({ type: 'battle-ended', result });
};

/** The sides that have a living stack. */
export const sidesStanding = (stacks: ReadonlyArray<Stack>): Side[] =>
  SIDES.filter((side) => stacks.some((stack) => stack.side === side && stack.count > 0));

/** Ends the battle if a side is wiped out, and tells whether it is over. */
const isDecided = (play: Play): boolean => {
  if (play.battle.result !== null) return true;

  const standing = sidesStanding(play.battle.stacks);
  if (standing.length === SIDES.length) return false;

  finish(play, standing[0] ?? null, false);
  return true;
};

// Progress is a new low in the headcount, and not just a death: raising the dead cannot make a battle endless.
const nextRound = (play: Play): void => {
  const { battle } = play;
  const fewest = Math.min(battle.fewest, headcount(battle.stacks));
  const quietRounds = fewest < battle.fewest ? 0 : battle.quietRounds + 1;
  if (quietRounds > 0 && quietRounds >= play.rules.stalemateRounds) {
    finish(play, 'defender', true);
    return;
  }
  battle.fewest = fewest;
  battle.quietRounds = quietRounds;
  battle.stacks = battle.stacks.map(refreshed);
  play.events.push({ type: 'round-began', round: ++battle.round });
};

/** Begins a stack's turn, and tells whether it gets to act. */
const activate = (play: Play, next: Stack): boolean => {
  play.battle.active = next.id;
  play.events.push({ type: 'activated', stack: next.id });
  if (next.waited) return true;

  if (next.defending) edit(play.battle, next).defending = false;
  react(play, next, (ability) => ability.onTurn, living(play, next.id) ?? next);
  const stack = living(play, next.id);
  if (stack === undefined || isDecided(play)) return false;

  const { morale } = statsOf(play.rules, play.battle, stack);
  if (morale >= 0 || !play.rules.rollMorale(morale, play.roll)) return true;

  edit(play.battle, stack).done = true;
  play.events.push({ type: 'morale', stack: stack.id, good: false });
  return false;
};

/** Goes on until a stack is ready to act, or the battle is over. */
export const passTurn = (play: Play): void => {
  while (!isDecided(play)) {
    const { rules, battle } = play;
    const next = nextOf(rules, battle, battle.stacks, stackOf(battle, battle.active)?.side);
    if (next === undefined) nextRound(play);
    else if (activate(play, next)) return;
  }
};

/** After a walk or an attack: the active stack is done, unless good morale gives it another turn at once. */
export const spendTurn = (play: Play): void => {
  if (isDecided(play)) return;

  const stack = living(play, play.battle.active);
  if (stack !== undefined) {
    const { morale } = statsOf(play.rules, play.battle, stack);
    if (morale > 0 && !stack.rallied && play.rules.rollMorale(morale, play.roll)) {
      edit(play.battle, stack).rallied = true;
      play.events.push({ type: 'morale', stack: stack.id, good: true });
      return;
    }
    edit(play.battle, stack).done = true;
  }
  passTurn(play);
};
