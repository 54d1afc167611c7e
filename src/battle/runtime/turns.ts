import type { Status } from '../../rules/status';
import { ask, openingHook } from '../packs/hooks';
import type { Play } from '../rules';
import { stackOf } from '../state/battle';
import { edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { beginRound, isDecided, passTurn, ready, standsFor } from '../turn/turns';
import { fitHealth, refreshAuras } from './auras';
import { changeStatuses } from './statuses';
import { announce, settle } from './triggers';

/** A status as a new round finds it. One that has run out has 0 rounds left. */
const older = (status: Status): Status => {
  const { name, source, level, until, modifiers } = status;
  if (typeof until !== 'object' || !('rounds' in until)) return status;

  const left = { rounds: until.rounds - 1 };
  return modifiers ? { name, source, level, until: left, modifiers } : { name, source, level, until: left };
};

/** Whether a status has no round left. */
const hasRunOut = ({ until }: Status): boolean =>
  typeof until === 'object' && 'rounds' in until && until.rounds < 1;

/** A stack with the statuses that the next round will leave it. */
export const aged = (stack: Stack): Stack =>
  stack.statuses
    ? { ...stack, statuses: stack.statuses.map(older).filter((status) => !hasRunOut(status)) }
    : stack;

/** Counts statuses down as a round begins, and lets triggers answer. Those laid on before the first round keep all their rounds. */
export const roundBegan = (play: Play): void => {
  const { rules, battle } = play;
  for (const stack of battle.stacks) {
    if (!stack.statuses) continue;

    const bearer = edit(battle, stack);
    if (battle.round > 1) bearer.statuses = stack.statuses.map(older);
    if (bearer.statuses?.some(hasRunOut)) changeStatuses(play, bearer, hasRunOut);
  }
  // A charm that has ended may have raised a stack's health.
  for (const stack of battle.stacks) if (stack.count > 0) fitHealth(rules, battle, stack);
  settle(play);
};

const endsWithTurn = ({ until }: Status): boolean => until === 'next-turn';

/** Ends the statuses that last until a stack's turn. */
export const turnBegan = (play: Play, stack: Stack): void => {
  if (stack.statuses?.some(endsWithTurn))
    changeStatuses(play, stackOf(play.battle, stack.id) ?? stack, endsWithTurn);
};

/** Before the first round: lets the side act that a pack names, or else begins that round. */
const open = (play: Play): void => {
  const { rules, battle } = play;
  const side = battle.result ? null : ask(openingHook, null, { rules, battle });
  const isOpen = side && battle.config[side].seat !== null && !isDecided(play);
  battle.active = (isOpen ? battle.stacks.find(standsFor(rules, battle, side))?.id : null) ?? null;
  if (battle.active !== null || battle.result !== null) return;

  beginRound(play);
  passTurn(play);
};

/** Begins a battle. */
export const begin = (play: Play): void => {
  const { rules, battle } = play;
  battle.round = 0;
  refreshAuras(rules, battle);
  // Auras and ground may give more health than a stack was deployed with.
  for (const stack of battle.stacks)
    if (stack.count > 0) edit(battle, stack).health = statsOf(rules, battle, stack).health;
  announce(play, { type: 'battle-began' });
  open(play);
};

/** After what does not use the turn: the active stack goes on, unless it no longer can. */
export const keepTurn = (play: Play): void => {
  if (play.battle.round === 0) open(play);
  else if (ready(play) === undefined) passTurn(play);
};
