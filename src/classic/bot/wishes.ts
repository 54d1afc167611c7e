import { named } from '../..';
import { type Condition, fits, progress, select, type Selector } from '../../conditions';
import type { Position } from '../../grid';
import { type Chart, type Effect, isSpent, type Seen, type SeenSite, site } from '../../map';
import type { Id } from '../../tile';
import { contentOf } from '../content/content';
import { town } from '../kinds/town';

/** A property that some condition adds up, such as `resources.gems`. */
export interface Need {
  readonly worth: number;
  /** How much of it is asked for. */
  readonly amount: number;
  /** How much of that is missing. */
  readonly lack: number;
}

/** What the seat's goals come down to. */
export interface Wishes {
  /** The worth of taking or destroying an object. */
  readonly marks: Map<Id, number>;
  /** What must be gathered, or kept, by property. */
  readonly needs: Map<string, Need>;
  /** Places where a certain hero should stand. */
  readonly posts: Array<{ readonly hero: Id; readonly at: Position; readonly worth: number }>;
  /** Buildings that a town should have. */
  readonly works: Array<{ readonly town: Id; readonly building: string }>;
  /** Objects that must not be lost. */
  readonly wards: Set<Id>;
  /** How many days are left after today, before a loss that comes by itself. */
  daysLeft: number;
}

/** The worth of what wins the game. Other worths are in gold. */
export const VITAL = 10_000_000;
/** The worth of opening a barrier, which may or may not stand in the way of a win. */
export const PRESSING = 100_000;

interface Asking {
  readonly chart: Chart;
  readonly wishes: Wishes;
  readonly worth: number;
  /** The hero that a site's terms would be asked of. */
  readonly visitor: Id | undefined;
}

const subjectOf = ({ chart, visitor }: Asking) => ({ player: chart.view.seat ?? '', visitor });
const gaugeOf = (asking: Asking, condition: Condition) =>
  progress(asking.chart.facts, subjectOf(asking), condition);
const picked = (asking: Asking, selector: Selector) =>
  select(asking.chart.facts, subjectOf(asking), selector);

const mark = ({ wishes: { marks }, worth }: Asking, objects: ReadonlyArray<{ readonly id: Id }>): void => {
  for (const { id } of objects) marks.set(id, Math.max(worth, marks.get(id) ?? 0));
};

const need = ({ wishes: { needs }, worth }: Asking, property: string, amount: number, held: number): void => {
  const known = needs.get(property);
  const lack = Math.max(0, amount - held);
  if (known === undefined || (known.lack === 0 && lack > 0) || (lack > 0 && worth > known.worth))
    needs.set(property, { worth, amount, lack });
};

/** Brings more objects under a selector: by walking its heroes to its cell, or by taking what others own. */
const enlarge = (asking: Asking, { at, ...anywhere }: Selector): void => {
  const movers = picked(asking, anywhere).filter(({ id }) => asking.chart.object(id)?.movement !== undefined);
  if (at) asking.wishes.posts.push(...movers.map(({ id }) => ({ hero: id, at, worth: asking.worth })));
  if (anywhere.owner === 'self' || anywhere.owner === 'team')
    mark(asking, picked(asking, { ...anywhere, at, owner: undefined }));
};

const raise = (asking: Asking, of: Selector, building: string): void => {
  const { chart, wishes } = asking;
  enlarge(asking, of);
  const artifact = named(contentOf(chart).buildings, building)?.artifact;
  for (const post of chart.select(of)) {
    if (!town.isSeen(post) || post.at === null || post.props.forbidden?.includes(building)) continue;

    wishes.works.push({ town: post.id, building });
    if (artifact === undefined) continue;
    const bearers = { kind: 'hero', owner: 'self', at: post.at } as const;
    gather(asking, { type: 'sum', property: `artifacts.${artifact}`, of: bearers });
  }
};

const gather = (asking: Asking, condition: Extract<Condition, { type: 'sum' }>): void => {
  const { property, of, atLeast = 1 } = condition;
  const [table, ...name] = property.split('.');
  if (table === 'buildings') {
    if (!gaugeOf(asking, condition).holds) raise(asking, of, name.join('.'));
    return;
  }
  const { at, ...anywhere } = of;
  const held = (selector: Selector): number => gaugeOf(asking, { ...condition, of: selector }).value;
  need(asking, property, atLeast, held(anywhere));
  if (at === undefined) return;

  for (const { id } of picked(asking, anywhere))
    if (held({ id }) >= atLeast) asking.wishes.posts.push({ hero: id, at, worth: asking.worth });
  mark(asking, held(anywhere) >= atLeast ? asking.chart.objectsAt(at) : []);
};

/** Works out what would make a condition come out as wanted, and stay so. */
const wish = (asking: Asking, condition: Condition, wanted: boolean): void => {
  const { wishes, chart } = asking;
  const { holds, value, atLeast = -Infinity, atMost = Infinity } = gaugeOf(asking, condition);
  const wantsMore = wanted ? value <= atMost && atLeast > -Infinity : atMost < Infinity;
  switch (condition.type) {
    case 'all':
    case 'any':
    case 'atLeast':
      for (const part of condition.of) wish(asking, part, wanted);
      return;
    case 'not':
      wish(asking, condition.of, !wanted);
      return;
    case 'heldFor':
      if (!wanted && gaugeOf(asking, condition.of).holds)
        wishes.daysLeft = Math.min(wishes.daysLeft, condition.count - value - 1);
      wish(asking, condition.of, wanted);
      return;
    case 'day':
      if (!wanted && value < atLeast) wishes.daysLeft = Math.min(wishes.daysLeft, atLeast - value - 1);
      return;
    case 'sum':
      if (wantsMore)
        gather(asking, wanted ? condition : { ...condition, atLeast: atMost + 1, atMost: undefined });
      return;
    case 'count':
      if (!wantsMore) mark(asking, holds === wanted ? [] : picked(asking, condition.of));
      else if (holds !== wanted) enlarge(asking, condition.of);
      else if (value === (wanted ? atLeast : atMost + 1)) {
        for (const { id } of picked(asking, condition.of)) wishes.wards.add(id);
        if (condition.of.at) enlarge(asking, condition.of);
      }
      return;
    case 'every': {
      const isDone = fits.bind(null, chart.facts, subjectOf(asking), condition.is);
      if (wanted)
        mark(
          asking,
          picked(asking, condition.of).filter((object) => !isDone(object)),
        );
      return;
    }
    case 'erased':
      if (wanted) mark(asking, holds ? [] : picked(asking, condition.of));
      else for (const { id } of picked(asking, condition.of)) wishes.wards.add(id);
      return;
    case 'custom':
  }
};

/** The properties that an effect changes, each with how much. */
export const changesOf = (effect: Effect): ReadonlyArray<readonly [property: string, amount: number]> => {
  const fields = new Map<string, unknown>(Object.entries(effect));
  const text = (key: string): string => String(fields.get(key));
  const number = (key: string): number => Number(fields.get(key) ?? 1);
  switch (effect.type) {
    case 'resources':
      return Object.entries(fields.get('amounts') ?? {}).map(([name, n]) => [`resources.${name}`, Number(n)]);
    case 'key':
      return [[`keys.${text('colour')}`, 1]];
    case 'creatures':
      return [[`army.${text('creature')}`, number('count')]];
    case 'artifact':
      return [[`artifacts.${text('artifact')}`, number('count')]];
    case 'skill':
      return [[`skills.${text('skill')}`, number('amount')]];
    case 'experience':
      return [['experience', number('amount')]];
    default:
      return [[effect.type, 1]];
  }
};

/** The worth of opening a site: as a barrier, or for what it gives or may give. */
const worthOfOpening = (
  { needs }: Wishes,
  { entry, vanishes, secret, gives = [], choose = [] }: SeenSite,
): number => {
  const lacking = [...needs].filter(([, { lack }]) => lack > 0);
  const offered = [...gives, ...choose.flatMap((option) => option.gives)].flatMap(changesOf);
  const helps = lacking.filter(([property]) => offered.some(([name]) => name === property));
  const isBarrier = entry === 'through' || (entry === 'beside' && vanishes === true);
  const mayHelp = secret === true && lacking.length > 0;
  return Math.max(isBarrier || mayHelp ? PRESSING : 0, ...helps.map(([, { worth }]) => worth / 2));
};

/** Works back from a seat's goals, and then from the terms of every site that may stand between it and them. */
export const wishesOf = (chart: Chart, lead: Seen | undefined): Wishes => {
  const wishes: Wishes = {
    marks: new Map(),
    needs: new Map(),
    posts: [],
    works: [],
    wards: new Set(),
    daysLeft: Infinity,
  };
  const asking: Asking = { chart, wishes, worth: VITAL, visitor: lead?.id };
  for (const goal of chart.view.victory) wish(asking, goal, true);
  for (const goal of chart.view.loss) wish(asking, goal, false);
  if (lead === undefined) return wishes;

  // One site's terms may ask for what another gives, so go round until no more of them matter.
  const locks = new Set(chart.view.objects.filter((object) => site.isSeen(object) && object.props.requires));
  for (let before = Infinity; locks.size < before;) {
    before = locks.size;
    for (const lock of locks) {
      if (!site.isSeen(lock) || !lock.props.requires || isSpent(lock.props, lead, chart.view)) continue;

      const worth = worthOfOpening(wishes, lock.props);
      if (worth > 0 && locks.delete(lock)) wish({ ...asking, worth }, lock.props.requires, true);
    }
  }
  return wishes;
};
