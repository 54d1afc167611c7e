import { canAct } from '../combat/combat';
import { fitHealth, refreshAuras } from '../effects/auras';
import { emit, finish, living, type Play } from '../effects/play';
import { changeStatuses } from '../effects/statuses';
import { announce, react, run, settle } from '../effects/triggers';
import { ask, openingHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import { type Side, SIDES } from '../state/army';
import { type Battle, headcount, stackOf } from '../state/battle';
import { edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { lastingStats, statsOf } from '../state/stats';
import { hasRunOut, nextOf, refreshed } from './initiative';

const standsFor =
  (rules: BattleRules, { config }: Battle, side: Side) =>
  (stack: Stack): boolean =>
    stack.side === side && stack.count > 0 && !lastingStats(rules, config, stack).auxiliary;

/** The sides that have a living stack which keeps them in the battle. */
export const sidesStanding = (rules: BattleRules, battle: Battle): Side[] =>
  SIDES.filter((side) => battle.stacks.some(standsFor(rules, battle, side)));

/** Ends the battle if a side is wiped out, and tells whether it is over. */
const isDecided = (play: Play): boolean => {
  if (play.battle.result !== null) return true;

  const standing = sidesStanding(play.rules, play.battle);
  if (standing.length === SIDES.length) return false;

  finish(play, standing[0] ?? null, false);
  return true;
};

const beginRound = (play: Play): void => {
  const { rules, battle } = play;
  emit(play, { type: 'round-began', round: ++battle.round });
  if (!rules.parts) return;

  for (const stack of battle.stacks) {
    fitHealth(rules, battle, stack);
    if (stack.statuses) changeStatuses(play, stack.id, hasRunOut);
  }
  settle(play);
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
  announce(play, { type: 'turn-ended', stack: id });
};

/** The active stack, if the battle goes on and it still has its turn. One that cannot act loses the turn here. */
const ready = (play: Play): Stack | undefined => {
  const stack = isDecided(play) ? undefined : living(play, play.battle.active);
  if (stack === undefined || stack.done) return undefined;
  if (canAct(play.rules, play.battle, stack)) return stack;

  run(play, [{ type: 'end-turn', stack: stack.id }], 'turn', stack.side);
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
    if (next.statuses) changeStatuses(play, id, ({ until }) => until === 'next-turn');
    react(play, next, (ability) => ability.onTurn, living(play, id) ?? next);
    announce(play, { type: 'turn-began', stack: id });
  }
  settle(play);
  const stack = ready(play);
  if (stack === undefined || next.waited) return stack !== undefined;

  const stats = statsOf(rules, battle, stack);
  if (stats.morale < 0 && rules.rollMorale(stats.morale, play.roll, stats)) {
    emit(play, { type: 'morale', stack: id, good: false });
    endTurn(play, stack);
    return false;
  }
  const told = play.events.length;
  announce(play, { type: 'turn-ready', stack: id });
  return play.events.length === told || ready(play) !== undefined;
};

/** Goes on until a stack is ready to act, or the battle is over. */
export const passTurn = (play: Play): void => {
  settle(play);
  while (!isDecided(play)) {
    const { rules, battle } = play;
    const next = nextOf(rules, battle, battle.stacks, stackOf(battle, battle.active));
    if (next === undefined) nextRound(play);
    else if (activate(play, next)) return;
  }
};

/** Before the first round: lets the side act that a pack names, or else begins that round. */
const open = (play: Play): void => {
  const { rules, battle } = play;
  const side = battle.result ? null : ask(rules, battle, openingHook, null, {});
  const isOpen = side && battle.config[side].seat !== null && !isDecided(play);
  battle.active = (isOpen ? battle.stacks.find(standsFor(rules, battle, side))?.id : null) ?? null;
  if (battle.active !== null || battle.result !== null) return;

  beginRound(play);
  passTurn(play);
};

/** Begins a battle. */
export const begin = (play: Play): void => {
  play.battle.round = 0;
  if (play.rules.parts) refreshAuras(play.rules, play.battle);
  announce(play, { type: 'battle-began' });
  open(play);
};

/** After what does not use the turn: the active stack goes on, unless it no longer can. */
export const keepTurn = (play: Play): void => {
  if (play.battle.round === 0) open(play);
  else if (ready(play) === undefined) passTurn(play);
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
      settle(play);
      keepTurn(play);
      return;
    }
    endTurn(play, stack);
  }
  passTurn(play);
};
