import { memo, named } from '../..';
import type { Seen } from '../../map';
import type { ClassicOrder } from '../../classic/action';
import { entry } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { buildingFor, creatureOf, incomeOf } from '../../classic/growth';
import type { SeenTown } from '../../classic/kinds/town';
import { offersOf } from '../../classic/orders/recruit';
import { less, timesCovered } from './budget';
import type { Outlook } from './outlook';
import { type Project, projectsOf } from './projects';
import { PRESSING } from './wishes';
import { priceOf, urgeFor, valueOf } from './worth';

type Town = Seen<SeenTown>;

/** With this much gold to spare, more income is not what a seat lacks. */
const RICH = 5000;

/** What the seat's towns yield of a resource in a day. */
const yieldOf = ({ towns, content }: Outlook, name: string): number =>
  towns.reduce(
    (sum, { props }) => sum + (named(incomeOf(content, { buildings: [], ...props }), name) ?? 0),
    0,
  );

/** Whether a project brings a lacking resource sooner, even after what it costs of it. */
const hastens = (outlook: Outlook, { income, cost, days }: Project): boolean =>
  Object.entries(income).some(([name, more]) => {
    const lack = outlook.wishes.needs.get(`resources.${name}`)?.lack ?? 0;
    if (lack === 0) return false;

    const wait = Math.min(outlook.wishes.daysLeft, lack / yieldOf(outlook, name));
    return more * (wait - days + 1) > (named(cost, name) ?? 0);
  });

/** Whether a goal asks for a building, or for what it breeds or yields. A seat with no hero needs a tavern. */
const isWished = (outlook: Outlook, post: Town, project: Project): boolean => {
  const { content, wishes, heroes } = outlook;
  const plan = entry(content.buildings, project.building);
  const creature = creatureOf(content, post.props.faction, plan);
  return (
    wishes.works.some(({ town, building }) => town === post.id && building === project.building) ||
    (plan.hires === true && heroes.length === 0) ||
    (creature !== undefined && urgeFor(outlook, `army.${creature}`, 1) > 0) ||
    (plan.artifact === undefined && hastens(outlook, project))
  );
};

const openProjects = ({ content, towns }: Outlook, post: Town): ReadonlyArray<Project> =>
  projectsOf(content, post).filter(
    ({ building }) =>
      !entry(content.buildings, building).unique ||
      towns.every(({ props }) => !props.buildings?.includes(building)),
  );

/** What is put by for the goals. A toll in gold is saved for only once it is in reach, since all else needs gold. */
const savingsOf = (outlook: Outlook): Resources => {
  const { purse, wishes, content, chart } = outlook;
  const patience = Math.max(content.settings.daysPerWeek, chart.view.day / 2);
  const saved = (name: string, held: number): number => {
    const need = wishes.needs.get(`resources.${name}`);
    if (need === undefined) return 0;

    const isInReach = need.lack <= held + patience * yieldOf(outlook, name);
    return isInReach || need.worth > PRESSING || priceOf(content, name) > 1 ? need.amount : 0;
  };
  return Object.fromEntries(Object.entries(purse).map(([name, held]) => [name, saved(name, held)]));
};

/** What may be spent freely: the purse, without what the goals ask for and what their next buildings cost. */
export const fundsOf = /* @__PURE__ */ memo((outlook: Outlook): Resources =>
  outlook.towns
    .flatMap((post) => openProjects(outlook, post).filter((project) => isWished(outlook, post, project)))
    .reduce((funds, { cost }) => less(funds, cost), less(outlook.purse, savingsOf(outlook))),
);

/**
 * What to build now: what the goals ask for, then whatever returns most for its price. More dwellings wait while
 * the troops of those that stand go unbought.
 */
export const constructions = (outlook: Outlook): ReadonlyArray<ClassicOrder> => {
  const { chart, towns, purse, wishes, content } = outlook;
  const { daysPerWeek } = content.settings;
  const funds = fundsOf(outlook);
  const forIncome = wishes.daysLeft < daysPerWeek ? {} : funds;
  const forDwellings = towns
    .flatMap((post) => offersOf(chart, post))
    .reduce((left, { cost, stock }) => less(left, cost, stock / 4), funds);

  const isRich = (forDwellings.gold ?? 0) > RICH;

  const bid = (post: Town, project: Project): number => {
    const { cost = {}, artifact } = buildingFor(content, post.props.faction, project.next) ?? {};
    if ((post.props.built && !artifact) || timesCovered(purse, cost) < 1) return 0;
    if (isWished(outlook, post, project)) return PRESSING + project.days;
    if (artifact && wishes.needs.has(`artifacts.${artifact}`)) return 0;

    const advised = outlook.adviser.worth(chart, `buildings.${project.building}`) ?? 0;
    const income = valueOf(content, project.income) * daysPerWeek;
    const troops = (project.breeds * (isRich ? outlook.style.rush : 1) + advised) / 2;
    if (timesCovered(income > troops ? forIncome : forDwellings, cost) < 1) return 0;
    return (income + troops) / (1 + valueOf(content, project.cost));
  };
  return towns
    .flatMap((post) =>
      openProjects(outlook, post).map((project) => ({ post, project, rank: bid(post, project) })),
    )
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ post, project }) => ({ type: 'build', town: post.id, building: project.next }));
};
