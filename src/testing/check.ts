import fc from 'fast-check';
import { isEqual } from '../base/json';
import type { Game } from '../table/board';
import { createEngine } from '../table/engine';
import type { Ruleset } from '../table/ruleset';
import type { Command } from '../table/save/record';
import { disguiseAdventure } from './adventure';
import type { Law, Probe } from './law';
import type { Disguise } from './leaks';
import { explore, type Failure, shrink, type Trial } from './trial';

/**
 * What a ruleset is checked with.
 *
 * @category Rulesets
 */
export interface CheckOptions<G extends Game> {
  /** The scenarios to play. For just one, `fc.constant(scenario)`. Small ones find more in the same time. */
  readonly scenario: fc.Arbitrary<unknown>;
  /** Varies what a viewer may not know. For an adventure it is {@link disguiseAdventure} by default. Any other game's
   * secrecy is not checked without one. */
  readonly disguise?: Disguise<G>;
  /** Whether the tables have fog. By default they do. */
  readonly fog?: boolean;
  /** How many games are played. By default 10. */
  readonly games?: number;
  /** The most actions in one game. By default 100. */
  readonly actions?: number;
}

/**
 * A broken law, with a short way to break it. It is the `cause` of the error that {@link checkRuleset} throws.
 *
 * @category Rulesets
 */
export interface Fault<G extends Game> {
  /** Which law. */
  readonly law: Law;
  /** What to give `engine.start`. */
  readonly scenario: unknown;
  /** The seed to give it. */
  readonly seed: number;
  /** What to play from there. */
  readonly actions: ReadonlyArray<Command<G>>;
  /** What the rules threw, if that was the fault. */
  readonly thrown: unknown;
}

const LONGEST_SCENARIO = 400;

const line = ({ seat, action }: Probe): string =>
  `${JSON.stringify(seat ?? 'the table')}: ${fc.stringify(action)}`;

const report = <G extends Game>(trial: Trial<G>, { breach, played }: Failure<G>): Error => {
  const { scenario, seed } = trial;
  const shown = fc.stringify(scenario);
  const lines = [
    `The rules ${JSON.stringify(trial.engine.ruleset.name)} break the law "${breach.law}".`,
    breach.message,
    `Start with seed ${seed} and ${shown.length > LONGEST_SCENARIO ? "the scenario in this error's cause" : shown}.`,
    ...played.map((command, at) => `  ${at + 1}. ${line(command)}`),
    ...(breach.probe === undefined ? [] : [`  Then try ${line(breach.probe)}`]),
  ];
  const cause: Fault<G> = { law: breach.law, scenario, seed, actions: played, thrown: breach.cause };
  return new Error(lines.join('\n'), { cause });
};

const usualDisguise = <G extends Game>(rules: Ruleset<G>): Disguise<G> | undefined =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only `adventure` gives a ruleset these keys.
  'rules' in rules && 'chart' in rules ? (disguiseAdventure(rules as never) as never) : undefined;

/**
 * Plays random games of a ruleset, and checks every table on the way against each {@link Law}. If one is broken it
 * throws an error that names it, with a short list of actions that break it. It fits any test runner, and takes
 * its seed from `fc.configureGlobal`.
 *
 * @example
 * ```ts
 * test('the rules are lawful', () => {
 *   checkRuleset(rules, { scenario: fc.constant({ players: 2 }), disguise: redealOtherHands });
 * });
 * ```
 * @category Rulesets
 */
export const checkRuleset = <G extends Game>(rules: Ruleset<G>, options: CheckOptions<NoInfer<G>>): void => {
  const { fog = true, games = 10, actions = 100, disguise: given = usualDisguise(rules) } = options;
  const engine = createEngine(rules);
  const seen: { varied: boolean; last?: readonly [Trial<G>, Failure<G>] } = { varied: false };

  const disguise: Disguise<G> | undefined =
    given &&
    ((state, viewer, roll) => {
      const disguised = given(state, viewer, roll);
      seen.varied ||= !isEqual(state, disguised);
      return disguised;
    });

  // fast-check shrinks the scenario. The actions are shrunk afterwards, by what they are and not by how they were drawn.
  const lawful = fc.property(options.scenario, fc.noShrink(fc.nat()), (scenario, seed) => {
    const trial = { engine, scenario, seed, fog, disguises: disguise ? [disguise] : [] };
    const failure = explore(trial, actions);
    if (failure !== null) seen.last = [trial, failure];
    return failure === null;
  });
  fc.check(lawful, { numRuns: games });

  if (seen.last !== undefined) throw report(seen.last[0], shrink(...seen.last));
  if (disguise !== undefined && !seen.varied)
    throw new Error('The disguise never changed a state, so it proves nothing about secrecy.');
};
