import { codec as c, type Handler, refusal } from '../..';
import { hero, notYours, owned, ownHeroes } from '../../classic';
import type { Position } from '../../grid';
import { type Component, defineComponent, defineOrder, objectsIn, on, type Order, stepHook } from '../../map';

/**
 * How far a hero may stray.
 *
 * @category Heroes
 */
export interface Patrol {
  /** In straight steps from its post. With 0 it stands still. */
  readonly radius: number;
  /** By default, where its first day on patrol finds it. */
  readonly post?: Position;
}

/**
 * The component `patrol`, which a hero has only where a scenario gives it. Only its owner sees it.
 *
 * @category Heroes
 */
export const patrol: Component<'patrol', 'hero', Patrol, Patrol> = defineComponent({
  name: 'patrol',
  on: 'hero',
  optional: true,
  carried: false,
  props: { radius: c.withDefault(c.amount, 0), post: c.optional(c.position) },
  show: (props, { owns }) => (owns ? props : null),
});

/** Gives each new patrol its post. */
export const takePosts: Handler = on('day-started', (start) =>
  objectsIn(start, { kind: hero.name }).reduce((world, guard) => {
    const orders = patrol.get(guard);
    return orders && !orders.post && guard.at ? patrol.update(world, guard, { post: guard.at }) : world;
  }, start),
);

const ON_PATROL = refusal('on-patrol', 'This hero may not leave its patrol.');

/** Refuses a step that leaves a patrol. It runs late, so that no other pack allows the step again. */
export const keepToPatrol: Handler = stepHook.handle(
  (stride, { mover, to }) => {
    const orders = patrol.seen(mover);
    if (!orders?.post) return stride;

    const { post, radius } = orders;
    return to.z === post.z && Math.abs(to.x - post.x) + Math.abs(to.y - post.y) <= radius
      ? stride
      : ON_PATROL;
  },
  { priority: 1000 },
);

/** Frees a hero from its patrol. A patrol is an order to the computer, so only a human may lift it. */
export const endPatrol: Order<'end-patrol', { readonly hero: string }> = defineOrder({
  type: 'end-patrol',
  fields: { hero: c.text },
  candidates: (chart) =>
    ownHeroes(chart).flatMap((guard) =>
      patrol.seen(guard) ? [{ type: 'end-patrol' as const, hero: guard.id }] : [],
    ),
  check: (chart, action) => {
    const guard = owned(chart, action.hero);
    if (!hero.isSeen(guard)) return notYours('hero');
    if (!patrol.seen(guard)) return refusal('no-patrol', 'This hero is not on patrol.');
    return chart.players.some(({ name, human }) => human && name === guard.owner) ? null : ON_PATROL;
  },
  apply: (world, action) => patrol.remove(world, { id: action.hero }),
});
