import type { Problem } from '../../base/problem';
import { put } from '../../tile';
import { SIDES } from './army';
import { type Battle, headcount } from './battle';
import { fitting, stageOf } from '../field/body';
import type { BattleConfig } from '../config';
import type { Draft } from './mutable';
import { layoutOf } from '../field/field';
import type { BattleRules } from '../rules';
import type { Stack } from './stack';
import { lastingStats } from './stats';

/** The stacks as they start. */
export const freshStacks = (rules: BattleRules, config: BattleConfig): Stack[] =>
  SIDES.flatMap((side) =>
    config[side].army.map(({ creature, count, at }, slot) => {
      const { health, shots } = lastingStats(rules, config, { side, slot }).creature;
      return {
        id: `${side === 'attacker' ? 'A' : 'D'}${slot}`,
        side,
        slot,
        creature,
        count,
        health: count > 0 ? health : 0,
        at: count > 0 ? at : null,
        shots,
        retaliated: 0,
        waited: false,
        rallied: false,
        done: false,
        defending: false,
        charms: [],
      };
    }),
  );

/** Sets stacks on an empty field, before the first turn. Each that does not fit is left off, and is a problem. */
export const deploy = (
  rules: BattleRules,
  config: BattleConfig,
  stacks: ReadonlyArray<Stack>,
  pathTo: (stack: Stack) => string = ({ side, slot }) => `${side}.army[${slot}].at`,
): { readonly battle: Battle; readonly problems: ReadonlyArray<Problem> } => {
  const problems: Problem[] = [];
  const battle: Draft = {
    config,
    tiles: layoutOf(config.field).tiles,
    stacks: stacks.map((stack) => ({ ...stack, at: null })),
    round: 1,
    active: null,
    fewest: headcount(stacks),
    quietRounds: 0,
    result: null,
  };
  for (const stack of stacks) {
    const { id, at } = stack;
    if (at === null) continue;

    if (fitting(rules, battle, { ...stack, at: null })(at)) put(stageOf(rules), battle, id, at);
    else {
      const message = `the stack does not fit at ${at.x},${at.y}: each of its cells must be open and free.`;
      problems.push({ path: pathTo(stack), message });
    }
  }
  return { battle, problems };
};
