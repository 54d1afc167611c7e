import { type Checked, isLeft, reject } from '../base/problem';
import { decode } from '../codec';
import type { Ruleset } from '../table/ruleset';
import { battleBoard, type BattleGameOf } from './board';
import { type BattleConfig, battleConfigCodec, seatsOf } from './config';
import { driverOf } from './driver';
import type { BattleRules } from './rules';

const read = (rules: BattleRules, input: unknown): Checked<BattleConfig> => {
  // Without packs any stat is accepted, since a formula may read one that nothing lists.
  const names = {
    ability: new Set(Object.keys(rules.abilities)),
    ...(rules.parts && { stat: rules.parts.stats }),
  };
  const config = decode(battleConfigCodec, input, names);
  if (isLeft(config)) return config;
  if (seatsOf(config.right).length === 0) return reject('attacker.seat', 'at least one side needs a seat.');

  const battle = driverOf(rules).start(rules, config.right, names);
  return isLeft(battle) ? battle : config;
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
export const battleRuleset = <Rules extends BattleRules>(rules: Rules): Ruleset<BattleGameOf<Rules>> => ({
  name: rules.name,
  version: rules.version,
  configure: (scenario) => read(rules, scenario),
  loadConfig: (saved) => read(rules, saved),
  seats: (config) => seatsOf(config),
  board: battleBoard(rules),
});
