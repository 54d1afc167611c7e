import type { Army } from '../../../battle';
import { type Change, changesOf, type Effect, type Seen, site, type Surroundings } from '../../../map';
import type { SiteOutcome } from '../rows/row';
import { chanceOf, outcomesOn } from './draw';
import { siteRowOf } from './listing';

/**
 * One thing that a secret site may hold.
 *
 * @category Sites
 */
export interface Prospect {
  /** From 0 to 1. */
  readonly chance: number;
  /** What must be beaten first. */
  readonly guards: Army;
  /**
   * What it changes, on average. A random artifact is `artifact-of.CLASS`, a random spell `spell-of.LEVEL` and a
   * random skill `secondary-skill`.
   */
  readonly changes: ReadonlyArray<Change>;
  /** What each of the rewards to choose from changes. */
  readonly choose: ReadonlyArray<ReadonlyArray<Change>>;
}

const shared = (prefix: string, names: ReadonlyArray<string | number>, amount = 1): Change[] =>
  names.map((name) => [`${prefix}.${name}`, amount / names.length]);

const drawnChanges = ({ goods, artifacts = [], spellLevels = [], secondary }: SiteOutcome): Change[] => {
  const mean = goods ? (goods.min + goods.max) / 2 : 0;
  return [
    ...shared('resources', goods?.of ?? [], mean),
    ...(goods?.goldEach ? shared('resources', ['gold'], mean * goods.goldEach) : []),
    ...artifacts.flatMap((classes) => shared('artifact-of', classes)),
    ...shared('spell-of', spellLevels),
    ...(secondary ? [['secondary-skill', 1] as const] : []),
  ];
};

/**
 * What a site whose reward is secret may hold today, by its row. A site that shows its reward has no prospects, and
 * one that holds only what the scenario gave it has one that is empty.
 *
 * @example
 * ```ts
 * prospectsOf(chart, crypt).map(({ chance }) => chance); // [0.3, 0.3, 0.3, 0.1]
 * ```
 * @category Sites
 */
export const prospectsOf = (map: Surroundings, host: Seen): ReadonlyArray<Prospect> => {
  const row = siteRowOf(map, host);
  if (row === undefined || !site.isSeen(host) || !host.props.secret) return [];

  const changes = (effects: ReadonlyArray<Effect> = []): Change[] =>
    effects.flatMap((effect) => changesOf(map, effect));
  const outcomes = outcomesOn(map.content, row, map.day);
  const total = outcomes.reduce((sum, outcome) => sum + chanceOf(outcome), 0);
  return outcomes.map((outcome) => ({
    chance: chanceOf(outcome) / total,
    guards: outcome.guards ?? [],
    changes: [...changes(outcome.gives), ...drawnChanges(outcome)],
    choose: (outcome.choose ?? []).map(({ gives }) => changes(gives)),
  }));
};
