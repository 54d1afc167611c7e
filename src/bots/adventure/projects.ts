import { filed, memo } from '../../base/memo';
import type { Seen } from '../../map';
import { type Content, entry } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { buildingFor, incomeOf, offeredAt, type Settlement, weeklyGrowth } from '../../classic/growth';
import type { SeenTown } from '../../classic/kinds/town';
import { less, plus } from './budget';

/** A building that a town lacks, taken together with all that it needs first. */
export interface Project {
  readonly building: string;
  /** What can be built toward it now. */
  readonly next: string;
  /** How many buildings it takes, and so how many days. */
  readonly days: number;
  readonly cost: Resources;
  /** What it adds to a day's income. */
  readonly income: Resources;
  /** The strength that it adds to a week's growth. */
  readonly breeds: number;
}

/** A building and, before it, all that it still needs. `null` if the town can never have it. */
const stepsTo = (
  content: Content,
  town: SeenTown,
  name: string,
  neededBy: ReadonlyArray<string> = [],
): ReadonlyArray<string> | null => {
  if (town.buildings?.includes(name)) return [];

  const plan = buildingFor(content, town.faction, name);
  if (!plan || neededBy.includes(name) || town.forbidden?.includes(name)) return null;

  const before = plan.requires.map((required) => stepsTo(content, town, required, [...neededBy, name]));
  return before.includes(null) ? null : [...new Set(before.flatMap((steps) => steps ?? [])), name];
};

const breedingOf = (content: Content, town: Settlement): number =>
  entry(content.factions, town.faction).tiers.reduce((total, _, below) => {
    const best = offeredAt(content, town, below + 1).at(-1);
    return best
      ? total + weeklyGrowth(content, town, below + 1, 0) * entry(content.creatures, best).strength
      : total;
  }, 0);

const survey = (content: Content, town: SeenTown): ReadonlyArray<Project> => {
  const { faction, buildings = [] } = town;
  const [earned, bred] = [
    incomeOf(content, { faction, buildings }),
    breedingOf(content, { faction, buildings }),
  ];
  return Object.keys(content.buildings)
    .sort()
    .flatMap((building) => {
      const steps = stepsTo(content, town, building) ?? [];
      const [next] = steps;
      if (next === undefined) return [];

      const then = { faction, buildings: [...buildings, ...steps] };
      const cost = steps.map((step) => buildingFor(content, faction, step)?.cost ?? {}).reduce(plus);
      const income = less(incomeOf(content, then), earned);
      return [{ building, next, days: steps.length, cost, income, breeds: breedingOf(content, then) - bred }];
    });
};

const surveysIn = /* @__PURE__ */ memo((content: Content) => {
  const alike = new Map<string, ReadonlyArray<Project>>();
  return memo((town: SeenTown) =>
    filed(alike, JSON.stringify([town.faction, town.buildings, town.forbidden]), () => survey(content, town)),
  );
});

/** All that one of the seat's towns could still build. It is worked out once for all towns that are built alike. */
export const projectsOf = (content: Content, { props }: Seen<SeenTown>): ReadonlyArray<Project> =>
  surveysIn(content)(props);
