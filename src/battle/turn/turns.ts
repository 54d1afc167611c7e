import { canAct } from '../combat/combat';
import { emit, finish, living } from '../effects/play';
import { react } from '../effects/react';
import type { BattleRules, Play } from '../rules';
import { type Side, SIDES } from '../state/army';
import { type Battle, headcount, stackOf } from '../state/battle';
import { edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { lastingStats, statsOf } from '../state/stats';
import { nextOf, refreshed } from './initiative';

/** Tells whether a stack keeps a side in the battle. */
export const standsFor =
  (rules: BattleRules, { config }: Battle, side: Side) =>
  (stack: Stack): boolean =>
    stack.side === side && stack.count > 0 && !lastingStats(rules, config, stack).auxiliary;

const stands = (rules: BattleRules, battle: Battle, side: Side): boolean =>
  battle.stacks.some(standsFor(rules, battle, side));

/** The sides that have a living stack which keeps them in the battle. */
export const sidesStanding = (rules: BattleRules, battle: Battle): Side[] =>
  SIDES.filter((side) => stands(rules, battle, side));

/** Ends the battle if a side is wiped out, and tells whether it is over. */
export const isDecided = (play: Play): boolean => {
  if (play.battle.result !== null) return true;

  const { rules, battle } = play;
  if (stands(rules, battle, 'attacker') && stands(rules, battle, 'defender')) return false;

  finish(play, sidesStanding(rules, battle)[0] ?? null, false);
  return true;
};

/** Begins the next round. */
export const beginRound = (play: Play): void => {
  emit(play, { type: 'round-began', round: ++play.battle.round });
  play.rules.runtime?.roundBegan(play);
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
  beginRound(play);
};

/** Leaves a stack no turn in this round. */
export const endTurn = (play: Play, { id }: Stack): void => {
  const stack = living(play, id);
  if (stack === undefined || stack.done) return;

  edit(play.battle, stack).done = true;
  play.rules.runtime?.announce(play, { type: 'turn-ended', stack: id });
};

/** The active stack, if the battle goes on and it still has its turn. One that cannot act loses the turn here. */
export const ready = (play: Play): Stack | undefined => {
  const stack = isDecided(play) ? undefined : living(play, play.battle.active);
  if (stack === undefined || stack.done) return undefined;
  if (canAct(play.rules, play.battle, stack)) return stack;

  play.rules.runtime?.run(play, [{ type: 'end-turn', stack: stack.id }], 'turn', stack.side);
  return undefined;
};

/** Begins a stack's turn, and tells whether it gets to act. */
const activate = (play: Play, next: Stack): boolean => {
  const { rules, battle } = play;
  const { id } = next;
  battle.active = id;
  emit(play, { type: 'activated', stack: id });
  if (!next.waited) {
    if (next.defending) edit(battle, next).defending = false;
    rules.runtime?.turnBegan(play, next);
    react(play, next, (ability) => ability.onTurn, living(play, id) ?? next);
  }
  rules.runtime?.announce(play, next.waited ? undefined : { type: 'turn-began', stack: id });
  const stack = ready(play);
  if (stack === undefined || next.waited) return stack !== undefined;

  const stats = statsOf(rules, battle, stack);
  if (stats.morale < 0 && rules.rollMorale(stats.morale, play.roll, stats)) {
    emit(play, { type: 'morale', stack: id, good: false });
    endTurn(play, stack);
    return false;
  }
  const told = play.events.length;
  rules.runtime?.announce(play, { type: 'turn-ready', stack: id });
  return play.events.length === told || ready(play) !== undefined;
};

/** Goes on until a stack is ready to act, or the battle is over. */
export const passTurn = (play: Play): void => {
  play.rules.runtime?.announce(play);
  while (!isDecided(play)) {
    const { rules, battle } = play;
    const next = nextOf(rules, battle, battle.stacks, stackOf(battle, battle.active));
    if (next === undefined) nextRound(play);
    else if (activate(play, next)) return;
  }
};

/** After a walk or an attack: the active stack is done, unless good morale gives it another turn at once. */
export const spendTurn = (play: Play): void => {
  const { rules, battle } = play;
  if (isDecided(play)) return;

  const stack = living(play, battle.active);
  if (stack !== undefined) {
    const stats = statsOf(rules, battle, stack);
    const mayRally = stats.morale > 0 && !stack.rallied && !stack.done && canAct(rules, battle, stack);
    if (mayRally && rules.rollMorale(stats.morale, play.roll, stats)) {
      edit(battle, stack).rallied = true;
      emit(play, { type: 'morale', stack: stack.id, good: true });
      rules.runtime?.announce(play);
      if (ready(play) === undefined) passTurn(play);
      return;
    }
    endTurn(play, stack);
  }
  passTurn(play);
};
