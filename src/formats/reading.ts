import type { WrittenScenario } from '../map/scenario/written';

/**
 * What a reader made of a map file.
 *
 * @category Reading
 */
export interface Reading {
  /** Ready for `engine.start`, or for `JSON.stringify`. */
  readonly scenario: WrittenScenario;
  /** How many objects the file holds, whatever became of them. */
  readonly sourceObjects: number;
  /** Whatever the file holds that the scenario does not, in words. */
  readonly warnings: ReadonlyArray<string>;
}
