import { named } from '../..';
import type { Seen } from '../../map';
import type { ClassicOrder } from '../action';
import { entry } from '../content/content';
import type { Resources } from '../content/settings';
import { baseGrowth, creatureOf, incomeOf, offeredAt, type Settlement, weeklyGrowth } from '../growth';
import type { SeenTown } from '../kinds/town';
import { offersOf } from '../orders/recruit';
import { less, spareOf, timesCovered } from './budget';
import type { Outlook } from './outlook';
import { urgeFor, valueOf } from './worth';

type Town = Seen<SeenTown>;

/** A building and, before it, all that it still needs. `null` if the town can never have it. */
const stepsTo = (outlook: Outlook, post: Town, name: string, depth = 0): ReadonlyArray<string> | null => {
  const { content, towns } = outlook;
  const { buildings = [], forbidden = [], faction } = post.props;
  if (buildings.includes(name)) return [];

  const plan = named(content.buildings, name);
  const isCircular = depth > Object.keys(content.buildings).length;
  if (!plan || isCircular || forbidden.includes(name)) return null;
  if (plan.dwelling && !creatureOf(content, faction, plan)) return null;
  if (plan.unique && towns.some(({ props }) => props.buildings?.includes(name))) return null;

  const steps = new Set<string>();
  for (const required of plan.requires) {
    const before = stepsTo(outlook, post, required, depth + 1);
    if (before === null) return null;
    for (const step of before) steps.add(step);
  }
  return [...steps, name];
};

/** The strength that a town breeds in a week. */
const breedingOf = ({ content }: Outlook, post: Settlement): number =>
  entry(content.factions, post.faction).tiers.reduce((total, _, below) => {
    const best = offeredAt(content, post, below + 1).at(-1);
    if (best === undefined || baseGrowth(content, post, below + 1) === 0) return total;
    return total + weeklyGrowth(content, post, below + 1, 0) * entry(content.creatures, best).strength;
  }, 0);

/** Whether a goal asks for a building, or for what it breeds or yields. */
const isWished = (outlook: Outlook, post: Town, name: string): boolean => {
  const { content, wishes, heroes } = outlook;
  const { faction } = post.props;
  const plan = entry(content.buildings, name);
  const creature = creatureOf(content, faction, plan);
  return (
    wishes.works.some(({ town, building }) => town === post.id && building === name) ||
    (plan.hires === true && heroes.length === 0) ||
    (creature !== undefined && urgeFor(outlook, `army.${creature}`, 1) > 0) ||
    (plan.silo === true &&
      Object.keys(entry(content.factions, faction).silo).some(
        (good) => urgeFor(outlook, `resources.${good}`, 1) > 0,
      ))
  );
};

/** The next step toward some building, and why it is worth taking. */
interface Project {
  readonly order: ClassicOrder;
  readonly cost: Resources;
  readonly purpose: 'goal' | 'income' | 'troops';
  /** What the whole of it returns in a week, for each gold piece spent. */
  readonly yield: number;
}

const projectsIn = (outlook: Outlook, post: Town): ReadonlyArray<Project> => {
  const { content } = outlook;
  const { faction, buildings = [] } = post.props;
  const now = { faction, buildings };
  const [earned, bred] = [valueOf(content, incomeOf(content, now)), breedingOf(outlook, now)];
  return Object.keys(content.buildings)
    .sort()
    .flatMap((name): Project[] => {
      const steps = stepsTo(outlook, post, name) ?? [];
      const [building] = steps;
      if (building === undefined) return [];

      const then = { faction, buildings: [...buildings, ...steps] };
      const income = (valueOf(content, incomeOf(content, then)) - earned) * content.settings.daysPerWeek;
      const troops = (breedingOf(outlook, then) - bred) / 2;
      const price = steps.reduce(
        (sum, step) => sum + valueOf(content, entry(content.buildings, step).cost),
        1,
      );
      const usual = income > troops ? 'income' : 'troops';
      const purpose = isWished(outlook, post, name) ? 'goal' : usual;
      if (purpose !== 'goal' && income + troops <= 0) return [];

      const { cost } = entry(content.buildings, building);
      return [
        {
          order: { type: 'build', town: post.id, building },
          cost,
          purpose,
          yield: (income + troops) / price,
        },
      ];
    });
};

const projectsOf = (outlook: Outlook, towns: ReadonlyArray<Town>): ReadonlyArray<Project> =>
  towns
    .flatMap((post) => projectsIn(outlook, post))
    .sort((a, b) => Number(b.purpose === 'goal') - Number(a.purpose === 'goal') || b.yield - a.yield);

/** What may be spent on troops and heroes: what is spare, after the next building that a goal asks for. */
export const fundsOf = (outlook: Outlook): Resources => {
  const { content, towns } = outlook;
  const names = Object.keys(content.buildings).sort();
  const steps = towns.flatMap((post) =>
    names
      .filter((name) => isWished(outlook, post, name))
      .flatMap((name) => stepsTo(outlook, post, name) ?? []),
  );
  return steps.reduce((funds, step) => less(funds, entry(content.buildings, step).cost), spareOf(outlook));
};

/** What to build now, best first. More dwellings wait while the troops of those that stand go unbought. */
export const constructions = (outlook: Outlook): ReadonlyArray<ClassicOrder> => {
  const { chart, towns, purse, wishes, content } = outlook;
  const idle = towns.filter(({ props, at }) => !props.built || (at && chart.objectsAt(at).length > 1));
  if (idle.length === 0) return [];

  const funds = fundsOf(outlook);
  const afterTroops = towns
    .flatMap((post) => offersOf(chart, post))
    .reduce((left, { cost, stock }) => less(left, cost, stock / 4), funds);
  const hasTime = wishes.daysLeft >= content.settings.daysPerWeek;
  const means = { goal: purse, income: hasTime ? funds : {}, troops: afterTroops };
  return projectsOf(outlook, idle)
    .filter(({ purpose, cost }) => timesCovered(means[purpose], cost) >= 1)
    .map(({ order }) => order);
};
