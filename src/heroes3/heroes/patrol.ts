import { codec as c, type Handler, refusal } from '../..';
import { hero } from '../../classic';
import type { Position } from '../../grid';
import { type Component, defineComponent, objectsIn, on, stepHook } from '../../map';

/**
 * How far a hero may stray while a computer leads it.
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
  (stride, { map, mover, to }) => {
    const orders = patrol.seen(mover);
    if (!orders?.post || map.players.some(({ name, human }) => human && name === mover.owner)) return stride;

    const { post, radius } = orders;
    return to.z === post.z && Math.abs(to.x - post.x) + Math.abs(to.y - post.y) <= radius
      ? stride
      : ON_PATROL;
  },
  { priority: 1000 },
);
