import { either as E } from 'fp-ts';
import type { Mutable } from '../../base/mutable';
import { type Checked, type Problem, reject } from '../../base/problem';
import type { Position } from '../../grid';
import { put } from '../../tile';
import type { BattleConfig } from '../config';
import { fitting, stageOf } from '../field/body';
import { layoutOf } from '../field/field';
import type { BattleRules } from '../rules';
import { SIDES } from './army';
import { headcount } from './battle';
import { copyOf, type Draft } from './mutable';
import type { Stack } from './stack';
import { lastingStats } from './stats';

/** A stack as it enters the battle. */
export const freshStack = (
  rules: BattleRules,
  config: BattleConfig,
  troop: Pick<Stack, 'side' | 'slot' | 'creature' | 'summoned'>,
  count: number,
  at: Position | null,
): Stack => {
  const { side, slot, creature, summoned } = troop;
  const stats = lastingStats(rules, config, troop);
  const stack: Mutable<Stack> = {
    id: `${side === 'attacker' ? 'A' : 'D'}${slot}`,
    side,
    slot,
    creature,
    count,
    health: count > 0 ? stats.health : 0,
    at: count > 0 ? at : null,
    shots: stats.creature.shots,
    retaliated: 0,
    waited: false,
    rallied: false,
    done: false,
    defending: false,
    charms: [],
  };
  if (summoned) stack.summoned = summoned;
  return stack;
};

/** The armies' stacks as they start. */
export const freshStacks = (rules: BattleRules, config: BattleConfig): Stack[] =>
  SIDES.flatMap((side) =>
    config[side].army.map(({ creature, count, at }, slot) =>
      freshStack(rules, config, { side, slot, creature }, count, at),
    ),
  );

/** A battle before its first turn, with nothing on its field. */
export const emptyBattle = (config: BattleConfig): Draft => ({
  config,
  tiles: layoutOf(config.field).tiles,
  stacks: [],
  round: 1,
  active: null,
  fewest: 0,
  quietRounds: 0,
  result: null,
});

/** Sets stacks on an empty field. Each that does not fit is left off, and is a problem. */
export const deploy = (
  rules: BattleRules,
  battle: Draft,
  stacks: ReadonlyArray<Stack>,
  pathTo: (stack: Stack) => string = ({ side, slot }) => `${side}.army[${slot}].at`,
): ReadonlyArray<Problem> => {
  const problems: Problem[] = [];
  battle.stacks = stacks.map((stack) => copyOf({ ...stack, at: null }));
  battle.fewest = headcount(stacks);
  for (const stack of stacks) {
    const { id, at } = stack;
    if (at === null) continue;

    if (fitting(rules, battle, { ...stack, at: null })(at)) put(stageOf(rules), battle, id, at);
    else {
      const message = `the stack does not fit at ${at.x},${at.y}: each of its cells must be open and free.`;
      problems.push({ path: pathTo(stack), message });
    }
  }
  return problems;
};

/** The battle of a configuration before anything has happened, if its troops fit. */
export const startOf = (rules: BattleRules, config: BattleConfig): Checked<Draft> => {
  if (!rules.parts && (config.components ?? config.attacker.components ?? config.defender.components))
    return reject('components', 'only rules with packs have components.');

  const battle = emptyBattle(config);
  const problems = deploy(rules, battle, freshStacks(rules, config));
  return problems.length > 0 ? E.left(problems) : E.right(battle);
};
