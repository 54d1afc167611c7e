import type { ByName } from '../../base/json';
import * as c from '../../codec';
import { advice } from '../../codec/spelling';
import type { GameObject } from '../../conditions';
import {
  type Expiry,
  type Status,
  statusCodec,
  statusModifiers,
  type StatusRule,
  withStatus,
} from '../../rules/status';
import { rulesOf } from '../rulebook';
import type { Extensions } from '../rules';
import type { Seen } from '../view/object';
import { objectsIn } from '../world/facts';
import { objectIn, type World } from '../world/world';
import { type Component, defineComponent } from './component';
import { on } from './event';
import { settleBattleHook } from './hooks';

const statusesOn = (
  kinds: ReadonlyArray<string>,
): Component<'statuses', string, { readonly list: ReadonlyArray<Status> }, ReadonlyArray<Status>> =>
  defineComponent({
    name: 'statuses',
    on: kinds,
    optional: true,
    props: { list: c.list(statusCodec) },
    show: ({ list }, { owns }) => (owns ? list : null),
  });

const reader = statusesOn([]);

const revise = (
  world: World,
  object: GameObject,
  change: (list: ReadonlyArray<Status>) => ReadonlyArray<Status>,
): World => {
  const component = statusesOn([object.kind]);
  const before = component.get(objectIn(world, object.id))?.list ?? [];
  const list = change(before);
  if (list.length === 0) return component.remove(world, object);
  return list.length === before.length && list.every((status, at) => status === before[at])
    ? world
    : component.update(world, object, { list });
};

/**
 * The statuses that an object of a view bears. Only its owner sees them.
 *
 * @category Modifiers
 */
export const statusesOf = (holder: Seen): ReadonlyArray<Status> => reader.seen(holder) ?? [];

/**
 * Lays a status on an object, in place of an older one of its name and of those that it cancels. It throws if no pack
 * lists the status.
 *
 * @example
 * ```ts
 * addStatus(world, hero, { name: 'blessed', source: 'temple', level: 1, until: 'battle-end' });
 * ```
 * @category Modifiers
 */
export const addStatus = (world: World, object: GameObject, status: Status): World => {
  const { statuses } = rulesOf(world);
  if (!Object.hasOwn(statuses, status.name))
    throw new Error(
      `No pack lists the status "${status.name}".${advice(status.name, Object.keys(statuses))}`,
    );
  return revise(world, object, (list) => withStatus(statuses, list, status));
};

/**
 * Takes those statuses off an object that a test picks.
 *
 * @category Modifiers
 */
export const removeStatuses = (world: World, object: GameObject, picks: (status: Status) => boolean): World =>
  revise(world, object, (list) => list.filter((status) => !picks(status)));

const expire = (
  world: World,
  bearers: ReadonlyArray<GameObject>,
  isOver: (until: Expiry) => boolean,
): World =>
  bearers
    .filter((object) => reader.get(object))
    .reduce((next, object) => removeStatuses(next, object, ({ until }) => isOver(until)), world);

/** What lets objects of some kinds bear statuses: where they are kept, their modifiers, and their ending. */
export const statusSupport = (kinds: ReadonlyArray<string>, rules: ByName<StatusRule>): Extensions => ({
  components: [statusesOn(kinds)],
  sources: [
    {
      on: kinds,
      steady: true,
      reachesPlayer: Object.values(rules).some(({ modifiers = [] }) =>
        modifiers.some(({ scope }) => scope === 'player'),
      ),
      modifiers: (holder) => statusModifiers(rules, statusesOf(holder)),
    },
  ],
  triggers: [
    on(
      'day-started',
      (world, { day }) =>
        expire(
          world,
          objectsIn(world, {}),
          (until) => typeof until === 'object' && 'day' in until && until.day <= day,
        ),
      { priority: Number.MIN_SAFE_INTEGER },
    ),
  ],
  hooks: [
    settleBattleHook.handle((world, { attacker, defender }) =>
      expire(world, [attacker, defender], (until) => until === 'battle-end'),
    ),
  ],
});
