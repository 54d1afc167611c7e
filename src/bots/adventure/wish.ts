import { named } from '../..';
import { contentOf } from '../../classic/content/content';
import { hero } from '../../classic/kinds/hero';
import { town } from '../../classic/kinds/town';
import {
  type Condition,
  fits,
  type GameObject,
  type Progress,
  progress,
  select,
  type Selector,
  type Subject,
} from '../../conditions';
import type { MapQuery } from '../../map';
import { partsOf } from './property';
import type { Wishes } from './wishes';

/** Who wishes, how keenly, and where to note it. */
export interface Wisher {
  readonly chart: MapQuery;
  readonly subject: Subject;
  readonly worth: number;
  readonly wishes: Wishes;
}

type Atom<Type> = Extract<Condition, { readonly type: Type }>;

const gauge = ({ chart, subject }: Wisher, condition: Condition): Progress =>
  progress(chart.facts, subject, condition);

const picked = ({ chart, subject }: Wisher, selector: Selector): ReadonlyArray<GameObject> =>
  select(chart.facts, subject, selector);

const mark = ({ wishes: { marks }, worth }: Wisher, objects: ReadonlyArray<GameObject>): void => {
  for (const { id } of objects) marks.set(id, Math.max(worth, marks.get(id) ?? 0));
};

const ward = (wisher: Wisher, selector: Selector): void => {
  for (const { id } of picked(wisher, selector)) wisher.wishes.wards.add(id);
};

/** Of several needs for one property, the keenest that is not met counts. */
const need = ({ wishes: { needs }, worth }: Wisher, property: string, amount: number, held: number): void => {
  const known = needs.get(property);
  const lack = Math.max(0, amount - held);
  if (known === undefined || (lack > 0 && (known.lack === 0 || worth > known.worth)))
    needs.set(property, { worth, amount, lack });
};

/** Brings more objects under a selector: by walking heroes to its cell, or by taking what others own. */
const enlarge = (wisher: Wisher, selector: Selector): void => {
  const { wishes, worth, subject } = wisher;
  const { at, id, owner } = selector;
  const heroes = picked(wisher, { ...selector, at: undefined, visitor: undefined }).filter(
    (object) => object.kind === hero.name && object.owner === subject.player,
  );
  for (const own of heroes) {
    if (id !== undefined) wishes.champions.add(id);
    if (at) wishes.posts.push({ hero: own.id, at, worth });
  }
  if (owner === 'self' || owner === 'team') mark(wisher, picked(wisher, { ...selector, owner: undefined }));
};

const gather = (wisher: Wisher, sum: Atom<'sum'>): void => {
  const { property, atLeast = 1 } = sum;
  const { at, ...anywhere } = sum.of;
  const held = (of: Selector): number => gauge(wisher, { ...sum, of }).value;
  need(wisher, property, atLeast, held(anywhere));
  if (at === undefined) return;

  for (const { id } of picked(wisher, anywhere))
    if (held({ id }) >= atLeast) wisher.wishes.posts.push({ hero: id, at, worth: wisher.worth });
};

const raise = (wisher: Wisher, of: Selector, building: string): void => {
  const { chart, wishes } = wisher;
  const artifact = named(contentOf(chart).buildings, building)?.artifact;
  enlarge(wisher, of);
  for (const post of chart.select(of)) {
    if (!town.isSeen(post) || post.at === null || post.props.forbidden?.includes(building)) continue;

    wishes.works.push({ town: post.id, building });
    const guest = { kind: hero.name, owner: 'self', at: post.at } as const;
    if (artifact) gather(wisher, { type: 'sum', property: `artifacts.${artifact}`, of: guest });
  }
};

/** Moves a count or a sum into its bounds, or out of them, or keeps it where it is. */
const steer = (wisher: Wisher, condition: Atom<'count' | 'sum'>, wanted: boolean): void => {
  const { holds, value, atLeast = -Infinity, atMost = Infinity } = gauge(wisher, condition);
  const isDone = holds === wanted;
  const floor = wanted ? atLeast : atMost + 1;
  const wantsMore = Number.isFinite(floor) && !(wanted && value > atMost);
  if (condition.type === 'sum') {
    const [table, name] = partsOf(condition.property);
    if (wantsMore && table !== 'buildings') gather(wisher, { ...condition, atLeast: floor });
    else if (wantsMore && !isDone) raise(wisher, condition.of, name);
    return;
  }

  if (!wantsMore) mark(wisher, isDone ? [] : picked(wisher, condition.of));
  else if (!isDone || condition.of.at) enlarge(wisher, condition.of);
  if (wantsMore && value === floor) ward(wisher, condition.of);
};

const expire = ({ wishes }: Wisher, { value, atLeast = Infinity }: Progress): void => {
  if (value < atLeast) wishes.daysLeft = Math.min(wishes.daysLeft, atLeast - value - 1);
};

/** Notes what would make a condition come out as wanted, and stay so. */
export const wish = (wisher: Wisher, condition: Condition, wanted: boolean): void => {
  switch (condition.type) {
    case 'all':
    case 'any':
    case 'atLeast':
      // Once enough of it is as wanted, the alternatives are no longer worth anything.
      for (const part of partsInPlay(wisher, condition, wanted)) wish(wisher, part, wanted);
      break;
    case 'not':
      wish(wisher, condition.of, !wanted);
      break;
    case 'heldFor':
      if (!wanted && gauge(wisher, condition.of).holds) expire(wisher, gauge(wisher, condition));
      wish(wisher, condition.of, wanted);
      break;
    case 'day':
      if (!wanted) expire(wisher, gauge(wisher, condition));
      break;
    case 'count':
    case 'sum':
      steer(wisher, condition, wanted);
      break;
    case 'every': {
      const isLeft = (object: GameObject): boolean =>
        !fits(wisher.chart.facts, wisher.subject, condition.is, object);
      if (wanted) mark(wisher, picked(wisher, condition.of).filter(isLeft));
      break;
    }
    case 'erased':
      if (!wanted) ward(wisher, condition.of);
      else if (!gauge(wisher, condition).holds) mark(wisher, picked(wisher, condition.of));
      break;
    case 'custom':
  }
};

const partsInPlay = (
  wisher: Wisher,
  condition: Atom<'all' | 'any' | 'atLeast'>,
  wanted: boolean,
): ReadonlyArray<Condition> => {
  const { holds, parts } = gauge(wisher, condition);
  return holds === wanted ? condition.of.filter((_, index) => parts[index]?.holds === wanted) : condition.of;
};
