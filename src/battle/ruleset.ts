import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../base/problem';
import { decode } from '../codec';
import type { Ruleset } from '../table/ruleset';
import { battleBoard, type BattleGame, seatsOf } from './board';
import { type BattleConfig, battleConfigCodec } from './config';
import { deploy, freshStacks } from './state/deploy';
import type { BattleRules } from './rules';

const read = (rules: BattleRules, input: unknown): Checked<BattleConfig> => {
  const config = decode(battleConfigCodec, input, { ability: new Set(Object.keys(rules.abilities)) });
  if (isLeft(config)) return config;
  if (seatsOf(config.right).length === 0) return reject('attacker.seat', 'at least one side needs a seat.');

  const { problems } = deploy(rules, config.right, freshStacks(rules, config.right));
  return problems.length > 0 ? E.left(problems) : config;
};

/**
 * A battle with no map, as a ruleset. Its scenario is a {@link BattleConfig}, in which what is empty, `null` or
 * `false` may be left out.
 *
 * @example
 * ```ts
 * const engine = createEngine(battleRuleset(classicBattle()));
 * const table = orThrow(engine.start(scenario, { seed: 7 }));
 * ```
 * @category Board
 */
export const battleRuleset = (rules: BattleRules): Ruleset<BattleGame> => ({
  name: rules.name,
  version: rules.version,
  configure: (scenario) => read(rules, scenario),
  loadConfig: (saved) => read(rules, saved),
  seats: (config) => seatsOf(config),
  board: battleBoard(rules),
});
