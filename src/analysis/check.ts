import { either as E } from 'fp-ts';
import { seedDice } from '../base/dice';
import { type Checked, isLeft } from '../base/problem';
import * as G from '../grid';
import type { AdventureConfig } from '../map';
import { NO_CELL } from '../map/scenario/validate';
import { faultsOf } from './faults';
import { type AnyAdventure, widen } from './ruleset';

/**
 * What {@link checkMap} found.
 *
 * @category Checking
 */
export interface MapReport extends G.Shape {
  /** The map's name. */
  readonly name: string;
  /** The map's description. */
  readonly description: string;
  /** How many cells exist. */
  readonly cells: number;
  /** How many objects stand on them. */
  readonly objects: number;
  /** The players' names. */
  readonly players: ReadonlyArray<string>;
  /** Whether it has a player and a cell. */
  readonly playable: boolean;
  /** What would spoil a game on it, each in a sentence. */
  readonly warnings: ReadonlyArray<string>;
}

const outlineOf = ({ topology, levels }: AdventureConfig): G.Grid<true> =>
  G.fromLevels(
    topology,
    levels.map((rows) => rows.map((row) => Array.from(row, (mark) => (mark === NO_CELL ? null : true)))),
  );

/**
 * Checks a scenario, and searches it for what would spoil a game: a goal out of reach, a hero walled in, a gate
 * with no partner. Every battle is taken to be winnable. What the scenario leaves to chance is drawn from a fixed seed.
 *
 * @example
 * ```ts
 * const { warnings } = orThrow(checkMap(classic, scenario));
 * ```
 * @category Checking
 */
export const checkMap = (ruleset: AnyAdventure, scenario: unknown): Checked<MapReport> => {
  const rules = widen(ruleset);
  const checked = rules.check(scenario);
  if (isLeft(checked)) return checked;

  const config = checked.right;
  const outline = outlineOf(config);
  const cells = G.size(outline);
  const playable = cells > 0 && config.players.length > 0;
  return E.right({
    name: config.name,
    description: config.description,
    ...G.shape(outline),
    cells,
    objects: config.objects.length,
    players: config.players.map(({ name }) => name),
    playable,
    warnings: playable ? faultsOf(rules, config, rules.board.setup(config, seedDice(0, 'check')).state) : [],
  });
};
