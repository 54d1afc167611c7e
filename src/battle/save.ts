import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../base/problem';
import * as c from '../codec';
import { modifierCodec } from '../rules/modifier';
import type { BattleConfig } from './config';
import type { BattleRules } from './rules';
import { SIDES } from './state/army';
import { type Battle, type BattleState, resultWith, stackOf } from './state/battle';
import { deploy, emptyBattle, freshStacks } from './state/deploy';
import type { Draft } from './state/mutable';
import { commanderOf, type Stack } from './state/stack';
import { sidesStanding } from './turn/turns';

const tally = c.integer(0, Number.MAX_SAFE_INTEGER);

/** What every save keeps of a stack. */
export const stackFields = {
  count: c.amount,
  health: c.amount,
  at: c.nullable(c.position),
  shots: c.amount,
  retaliated: c.amount,
  waited: c.flag,
  rallied: c.flag,
  done: c.flag,
  defending: c.flag,
  charms: c.list(c.struct({ ability: c.text, modifiers: c.list(modifierCodec), rounds: c.integer(1) })),
};

/** What every save keeps. */
export const savedFields = {
  dice: c.dice,
  round: c.integer(1, Number.MAX_SAFE_INTEGER),
  active: c.nullable(c.text),
  fewest: tally,
  quietRounds: tally,
  ending: c.nullable(c.struct({ winner: c.nullable(c.oneOf(...SIDES)), retreated: c.flag })),
  stacks: c.list(c.struct(stackFields)),
};

const savedCodec = c.struct(savedFields);

type Saved = c.Decoded<typeof savedFields>;

const savedStack = (stack: Stack): Saved['stacks'][number] => {
  const { count, health, at, shots, retaliated, waited, rallied, done, defending, charms } = stack;
  return { count, health, at, shots, retaliated, waited, rallied, done, defending, charms };
};

/** What a save keeps: nothing that follows from the configuration or from the stacks. */
export const save = ({ battle, dice }: BattleState): Saved => {
  const { round, active, fewest, quietRounds, result } = battle;
  const ending = result && { winner: result.winner, retreated: result.retreated };
  return { dice, round, active, fewest, quietRounds, ending, stacks: battle.stacks.map(savedStack) };
};

const stackComplaint = (rules: BattleRules, stack: Stack, fresh: Stack): string | null => {
  // With packs, the most health is known only once the whole battle is.
  const over = (['count', 'health', 'shots'] as const).find(
    (key) => stack[key] > fresh[key] && !(rules.parts && key === 'health'),
  );
  if (over !== undefined) return `its ${over} cannot be more than at the start, ${fresh[over]}.`;

  const dead = stack.count === 0;
  if (dead === (stack.health === 0) && dead === (stack.at === null)) return null;
  return 'a living stack has health and a place, and a dead one has neither.';
};

/** Sets a save's stacks on an empty field, given how each began, and takes over its turn and its ending. */
export const restore = (
  rules: BattleRules,
  battle: Draft,
  saved: Saved,
  troops: ReadonlyArray<Stack>,
): Checked<BattleState> => {
  if (saved.stacks.length !== troops.length)
    return reject('stacks', `expected ${troops.length}, one for each troop.`);

  const stacks: Stack[] = [];
  for (const [at, fresh] of troops.entries()) {
    const stack = { ...fresh, ...saved.stacks[at] };
    const complaint = stackComplaint(rules, stack, fresh);
    if (complaint !== null) return reject(`stacks[${at}]`, complaint);
    stacks.push(stack);
  }
  const problems = deploy(rules, battle, stacks, (stack) => `stacks[${stacks.indexOf(stack)}].at`);
  if (problems.length > 0) return E.left(problems);

  const { dice, round, active, fewest, quietRounds, ending } = saved;
  const result = ending && resultWith(stacks, ending.winner, ending.retreated);
  return E.right({ battle: Object.assign(battle, { round, active, fewest, quietRounds, result }), dice });
};

/** What is wrong with a battle's turn or its ending, if anything. */
export const flowProblem = (rules: BattleRules, battle: Battle): Checked<never> | null => {
  const { result, active, config } = battle;
  const standing = sidesStanding(rules, battle);
  if (result !== null) {
    const { winner, retreated } = result;
    if (active !== null) return reject('active', 'expected null, since the battle is over.');

    // A pack may end a battle as it likes.
    const follows =
      rules.parts ??
      ((winner !== null && standing.length === SIDES.length) ||
        (winner === (standing[0] ?? null) && !retreated));
    return follows ? null : reject('ending', 'it does not follow from the stacks that are left.');
  }
  if (standing.length < SIDES.length) return reject('ending', 'missing, though a side has no stack left.');

  const stack = stackOf(battle, active);
  const ready =
    stack !== undefined && stack.count > 0 && !stack.done && config[commanderOf(stack)].seat !== null;
  return ready
    ? null
    : reject('active', 'expected a living stack that has a turn left and a seat to play it.');
};

/** Checks what {@link save} gave against a configuration, and rebuilds the state. */
export const load = (rules: BattleRules, input: unknown, config: BattleConfig): Checked<BattleState> => {
  const saved = c.decode(savedCodec, input);
  const state = isLeft(saved)
    ? saved
    : restore(rules, emptyBattle(config), saved.right, freshStacks(rules, config));
  return isLeft(state) ? state : (flowProblem(rules, state.right.battle) ?? state);
};
