import { codec as c, grantedBy, named } from '../../..';
import { hero } from '../../../classic';
import { type Condition, type GameObject, labelled, sum } from '../../../conditions';
import {
  type Component,
  defineComponent,
  defineEffect,
  type EffectType,
  type Extensions,
  objectIn,
  objectsIn,
  on,
  settleBattleHook,
  type World,
} from '../../../map';
import { isNewWeek } from '../../dates';
import type { SiteRow } from '../rows/row';
import { siteTable } from '../rows/table';
import { type Demand, PURSE, VISITOR } from './quest';

// The limits that count over all the sites of a row are kept by the visitor, where a condition can ask about them.

/**
 * A visit that keeps a hero or a player from all the sites of a row.
 *
 * @category Sites
 */
export interface RecentVisit {
  /** The row. */
  readonly site: string;
  /** It counts until this ends. */
  readonly until: 'battle' | 'day' | 'week' | 'game';
}

const fields = { site: c.reference('site'), until: c.oneOf('battle', 'day', 'week', 'game') };

interface Visits {
  readonly visits: ReadonlyArray<RecentVisit>;
}

/** The component `recent`. Only its owner sees it. */
export const recent: Component<'recent', 'hero' | 'player', Visits, Visits> = defineComponent({
  name: 'recent',
  on: ['hero', 'player'],
  optional: true,
  carried: false,
  props: { visits: c.withDefault(c.list(c.struct(fields)), []) },
  show: (props, { owns }) => (owns ? props : null),
});

/** The effect `note-visit`. */
export const noteVisit: EffectType<'note-visit', RecentVisit> = defineEffect({
  type: 'note-visit',
  fields,
  changes: () => [],
  apply: (world, { site, until }, target) => {
    const holder = objectIn(world, until === 'game' ? target.player : target.object);
    if (holder === undefined || !recent.on.some((kind) => kind === holder.kind)) return world;

    const others = recent.get(holder)?.visits.filter((visit) => visit.site !== site) ?? [];
    return recent.update(world, holder, { visits: [...others, { site, until }] });
  },
});

const SINCE = { battle: 'since the last battle', day: 'today', week: 'this week', game: 'before' };

/** What a row's limit demands of a visitor, if it counts over all its sites. */
export const limitOf = (site: string, { name, serves }: SiteRow): ReadonlyArray<Demand> => {
  if (serves !== 'battle' && serves !== 'day' && serves !== 'week' && serves !== 'game') return [];

  const unvisited: Condition = sum(`recent.visits.${site}`, serves === 'game' ? PURSE : VISITOR, {
    atMost: 0,
  });
  return [
    [
      labelled(`no visit to any ${name} ${SINCE[serves]}`, unvisited),
      noteVisit.make({ site, until: serves }),
    ],
  ];
};

const forget = (start: World, holders: ReadonlyArray<GameObject>, ...ended: string[]): World =>
  holders.reduce((world, holder) => {
    const before = recent.get(objectIn(world, holder.id))?.visits ?? [];
    const visits = before.filter(({ until }) => !ended.includes(until));
    if (visits.length === before.length) return world;
    return visits.length === 0 ? recent.remove(world, holder) : recent.update(world, holder, { visits });
  }, start);

/** What a recent visit grants, and when it is forgotten. */
export const recentVisitRules: Required<Pick<Extensions, 'sources' | 'hooks' | 'triggers'>> = {
  sources: [
    {
      on: [hero.name],
      steady: true,
      modifiers: (holder, map) =>
        recent
          .seen(holder)
          ?.visits.flatMap(({ site }) =>
            grantedBy(`site:${site}`, named(siteTable.of(map), site)?.grants ?? []),
          ) ?? [],
    },
  ],
  hooks: [
    settleBattleHook.handle((world, { attacker, defender }) => forget(world, [attacker, defender], 'battle')),
  ],
  triggers: [
    on(
      'day-started',
      (world) =>
        forget(world, objectsIn(world, { kind: hero.name }), 'day', ...(isNewWeek(world) ? ['week'] : [])),
      // Before the day's movement is dealt, which last week's stables must not add to.
      { priority: -10 },
    ),
  ],
};
