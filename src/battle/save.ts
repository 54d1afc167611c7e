import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../base/problem';
import * as c from '../codec';
import { modifierCodec } from '../rules/modifier';
import { SIDES } from './state/army';
import { type Battle, type BattleState, resultWith, stackOf } from './state/battle';
import type { BattleConfig } from './config';
import { deploy, freshStacks } from './state/deploy';
import type { BattleRules } from './rules';
import type { Stack } from './state/stack';
import { sidesStanding } from './turn/turns';

const tally = c.integer(0, Number.MAX_SAFE_INTEGER);

const savedCodec = c.struct({
  dice: c.dice,
  round: c.integer(1, Number.MAX_SAFE_INTEGER),
  active: c.nullable(c.text),
  fewest: tally,
  quietRounds: tally,
  ending: c.nullable(c.struct({ winner: c.nullable(c.oneOf(...SIDES)), retreated: c.flag })),
  stacks: c.list(
    c.struct({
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
    }),
  ),
});

/** What a save keeps: nothing that follows from the configuration or from the stacks. */
export const save = ({ battle, dice }: BattleState): unknown => {
  const { round, active, fewest, quietRounds, result } = battle;
  const ending = result && { winner: result.winner, retreated: result.retreated };
  const stacks = battle.stacks.map(({ id, side, slot, creature, ...rest }) => rest);
  return { dice, round, active, fewest, quietRounds, ending, stacks };
};

const stackComplaint = (stack: Stack, fresh: Stack): string | null => {
  const over = (['count', 'health', 'shots'] as const).find((key) => stack[key] > fresh[key]);
  if (over !== undefined) return `its ${over} cannot be more than at the start, ${fresh[over]}.`;

  const dead = stack.count === 0;
  if (dead === (stack.health === 0) && dead === (stack.at === null)) return null;
  return 'a living stack has health and a place, and a dead one has neither.';
};

const flowProblem = (battle: Battle): Checked<never> | null => {
  const { result, active, config } = battle;
  const standing = sidesStanding(battle.stacks);
  if (result !== null) {
    const { winner, retreated } = result;
    if (active !== null) return reject('active', 'expected null, since the battle is over.');

    const follows =
      winner !== null && standing.length === SIDES.length
        ? true
        : winner === (standing[0] ?? null) && !retreated;
    return follows ? null : reject('ending', 'it does not follow from the stacks that are left.');
  }
  if (standing.length < SIDES.length) return reject('ending', 'missing, though a side has no stack left.');

  const stack = stackOf(battle, active);
  const ready = stack !== undefined && stack.count > 0 && !stack.done && config[stack.side].seat !== null;
  return ready
    ? null
    : reject('active', 'expected a living stack that has a turn left and a seat to play it.');
};

/** Checks what {@link save} gave against a configuration, and rebuilds the state. */
export const load = (rules: BattleRules, input: unknown, config: BattleConfig): Checked<BattleState> => {
  const saved = c.decode(savedCodec, input);
  if (isLeft(saved)) return saved;

  const { dice, round, active, fewest, quietRounds, ending } = saved.right;
  const troops = freshStacks(rules, config);
  if (saved.right.stacks.length !== troops.length)
    return reject('stacks', `expected ${troops.length}, one for each troop.`);

  const stacks: Stack[] = [];
  for (const [at, fresh] of troops.entries()) {
    const stack = { ...fresh, ...saved.right.stacks[at] };
    const complaint = stackComplaint(stack, fresh);
    if (complaint !== null) return reject(`stacks[${at}]`, complaint);
    stacks.push(stack);
  }

  const deployed = deploy(rules, config, stacks, (stack) => `stacks[${stacks.indexOf(stack)}].at`);
  if (deployed.problems.length > 0) return E.left(deployed.problems);

  const result = ending && resultWith(stacks, ending.winner, ending.retreated);
  const battle = { ...deployed.battle, round, active, fewest, quietRounds, result };
  return flowProblem(battle) ?? E.right({ battle, dice });
};
