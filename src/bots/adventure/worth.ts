import { memo, named } from '../..';
import { type Content, contentOf, entry } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { changesOf, type Effect, type MapQuery, site } from '../../map';
import type { Outlook } from './outlook';
import { partsOf } from './property';
import { lacksOf } from './wishes';

const pricesIn = /* @__PURE__ */ memo(({ resources }: Content): Resources => {
  const most = Math.max(...Object.values(resources).map(({ mine }) => mine));
  const price = (mined: number): number => Math.max(1, most / Math.max(1, mined) / 5);
  return Object.fromEntries(Object.entries(resources).map(([name, { mine }]) => [name, price(mine)]));
});

/** What a unit of a resource is worth in gold, which is whatever mines yield most of. */
export const priceOf = (content: Content, name: string): number => entry(pricesIn(content), name);

export const valueOf = (content: Content, amounts: Resources): number =>
  Object.entries(amounts).reduce((total, [name, amount]) => total + amount * priceOf(content, name), 0);

/** What a point of experience is worth while a level or a skill is lacking. */
const LESSON = 20;

/** What more of a property is worth toward the seat's goals: its share of what is lacking. */
export const urgeFor = ({ wishes }: Outlook, property: string, amount: number): number => {
  const need = wishes.needs.get(property);
  if (need?.lack) return need.worth * Math.min(1, Math.max(0, amount) / need.lack);

  const [table, name] = partsOf(property);
  if (table === 'removed') return wishes.marks.get(name) ?? 0;

  const isLearnt = ([lacking]: readonly [string, unknown]): boolean => /^(level$|skills\.)/.test(lacking);
  return table === 'experience' && lacksOf(wishes).some(isLearnt) ? LESSON * amount : 0;
};

const USUAL = {
  artifacts: 2000,
  keys: 3000,
  skills: 1000,
  experience: 0.8,
  removed: 500,
  buildings: 2000,
  reveal: 1000,
};

/** What a unit of one of the classic rules' properties is worth in gold. */
export const usualWorth = (chart: MapQuery, property: string): number => {
  const content = contentOf(chart);
  const [table, name] = partsOf(property);
  if (table === 'resources') return priceOf(content, name);
  if (table === 'army') return entry(content.creatures, name).strength;
  if (table === 'reveal') return chart.view.fog ? USUAL.reveal : 0;
  return named(USUAL, table) ?? 0;
};

/** What some effects are worth to the seat. */
export const worthOf = (outlook: Outlook, effects: ReadonlyArray<Effect>): number => {
  const { chart, adviser } = outlook;
  const priceOfOne = (property: string): number =>
    adviser.worth(chart, property) ?? usualWorth(chart, property);
  return effects
    .flatMap((effect) => changesOf(chart, effect))
    .map(([property, amount]) => amount * priceOfOne(property) + urgeFor(outlook, property, amount))
    .reduce((total, worth) => total + worth, 0);
};

/** The best of the options on offer. Of a secret site, only the labels tell what they give. */
export const bestOption = (outlook: Outlook, labels: ReadonlyArray<string>): number => {
  const options = outlook.chart.view.objects.flatMap(
    (host) => (site.isSeen(host) && host.props.choose) || [],
  );
  const worths = labels.map((label) => {
    const known = options.find((option) => option.label === label);
    if (known) return worthOf(outlook, known.gives);

    const hinted = ['experience', ...outlook.wishes.needs.keys()].filter((property) =>
      label.includes(partsOf(property)[1] || property),
    );
    return Math.max(0, ...hinted.map((property) => urgeFor(outlook, property, 1000)));
  });
  return worths.indexOf(Math.max(...worths));
};
