import { codec as c, type Handler, type Roller } from '../../..';
import { contentOf, entry, growthHook, monster, offeredAt } from '../../../classic';
import {
  cellsIn,
  type ContentTable,
  defineEvent,
  defineSettings,
  draw,
  type EventType,
  groundAt,
  mediumOf,
  objectsAt,
  on,
  runHook,
  spawn,
  type World,
} from '../../../map';
import { isNewMonth, isNewWeek } from '../../dates';
import { type Week, week, weekFields, weekHook } from './week';

/**
 * The numbers of the calendar.
 *
 * @category Calendar
 */
export interface CalendarSettings {
  /** Whether a week or a month may be special at all. */
  readonly specialWeeks: boolean;
  /** The creatures that a month may belong to. */
  readonly monthCreatures: ReadonlyArray<string>;
  /** One of these is told each week. */
  readonly rumours: ReadonlyArray<string>;
}

/**
 * The settings `calendar`.
 *
 * @category Calendar
 */
export const calendarSettings: ContentTable<'calendar', CalendarSettings> = defineSettings({
  name: 'calendar',
  fields: {
    specialWeeks: c.withDefault(c.flag, true),
    monthCreatures: c.withDefault(c.list(c.reference('creature')), [
      ...['griffin', 'centaur', 'pegasus', 'gremlin', 'gog', 'wight', 'troglodyte', 'harpy'],
      ...['hobgoblin', 'wolf-rider', 'lizardman', 'serpent-fly'],
    ]),
    rumours: c.withDefault(c.list(c.text), []),
  },
});

/** Tells everyone of each week after the first. */
export const weekStarted: EventType<'week-started', Week> = defineEvent({
  type: 'week-started',
  fields: weekFields,
  visibleTo: () => 'everyone',
});

const ORDINARY: Week = { sort: 'ordinary', creatures: [], bonus: 0 };
const WEEK_BONUS = 5;
const CELLS_PER_MONSTER = 200;

const drawWeek = (world: World, roll: Roller): Week => {
  const { specialWeeks, monthCreatures } = calendarSettings.of(world);
  const { factions, pools } = contentOf(world);
  const belongingTo = (names: ReadonlyArray<string>, sort: Week['sort'], bonus: number): Week => {
    const creature = roll.pick(names.filter((name) => pools.creatures?.includes(name) ?? true));
    return creature === undefined ? ORDINARY : { sort, creatures: [creature], bonus };
  };
  if (!specialWeeks) return ORDINARY;

  const percent = roll.between(1, 100);
  if (isNewMonth(world)) {
    if (percent <= 10) return { ...ORDINARY, sort: 'plague' };
    return percent <= 50 ? belongingTo(monthCreatures, 'month', 0) : ORDINARY;
  }
  const townsfolk = Object.values(factions).flatMap(({ tiers }) => tiers.flat());
  return percent <= 25 ? belongingTo(townsfolk.sort(), 'week', WEEK_BONUS) : ORDINARY;
};

const proclaim = (start: World): World => {
  const [[drawn, rumour], world] = draw(start, (roll): [Week, string | undefined] => [
    start.day > 1 ? drawWeek(start, roll) : week.get(start),
    roll.pick(calendarSettings.of(start).rumours),
  ]);
  if (world.day === 1) return week.update(world, { rumour });

  const next = { ...runHook(world, weekHook, drawn, { world }), ...(rumour !== undefined && { rumour }) };
  return weekStarted.emit(week.update(world, next), next);
};

const swarm = (start: World, creature: string): World => {
  const { minOnMap, maxOnMap } = entry(contentOf(start).creatures, creature);
  const free = cellsIn(start).filter((at) => {
    const ground = groundAt(start, at);
    return (
      mediumOf(start.content, ground) === 'land' && !ground?.obstacle && objectsAt(start, at).length === 0
    );
  });
  const [packs, world] = draw(start, (roll) =>
    free
      .filter(() => roll.chance(1, CELLS_PER_MONSTER))
      .map((at) => ({ at, count: 2 * Math.max(1, roll.between(minOnMap, maxOnMap)) })),
  );
  return packs.reduce(
    (next, { at, count }) =>
      spawn(next, monster.make({ creature, count, grows: true, gives: [], fraction: 0 }), at),
    world,
  );
};

/** The week is drawn before anything grows, and a month's monsters appear after the others have grown. */
export const calendarTriggers: ReadonlyArray<Handler> = [
  on('day-started', (world, { day }) => (day === 1 || isNewWeek(world) ? proclaim(world) : world), {
    priority: -20,
  }),
  on(
    'day-started',
    (world) => {
      const [creature] = week.get(world).creatures;
      return creature !== undefined && isNewMonth(world) ? swarm(world, creature) : world;
    },
    { priority: 10 },
  ),
];

/** The week comes last in a town's growth. It counts for the very creature of the tier's best dwelling. */
export const weekGrowth: Handler = growthHook.handle(
  (growth, { world, town: { props }, tier }) => {
    const { sort, creatures, bonus } = week.get(world);
    const waiting = props.stock[tier - 1] ?? 0;
    if (sort === 'plague') return -Math.ceil(waiting / 2);
    if (!creatures.includes(offeredAt(contentOf(world), props, tier).at(-1) ?? '')) return growth;
    return sort === 'month' ? waiting + 2 * (growth + bonus) : growth + bonus;
  },
  { priority: 100 },
);
