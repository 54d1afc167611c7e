import { codec as c, type Handler } from '../../..';
import { contentOf, mine, type MineProps } from '../../../classic';
import { type Component, defineComponent, definePreset, draw, objectIn, on, update } from '../../../map';

interface Abandoned {
  readonly resources: ReadonlyArray<string>;
}

const resources = c.list(c.reference('resource'), { min: 1 });

/** The component `abandoned` of a mine that nobody has owned yet: what it may turn out to yield. */
export const abandoned: Component<'abandoned', 'mine', Abandoned, Abandoned> = defineComponent({
  name: 'abandoned',
  on: 'mine',
  optional: true,
  props: { resources: c.withDefault(resources, ['gold']) },
  show: (props) => props,
});

/** A mine under troglodytes. Until it is taken, it is shown with the first of its resources. */
export const abandonedMine = definePreset({
  name: 'abandoned-mine',
  props: { resources: c.optional(resources) },
  build: (written, context) => {
    const all =
      written.resources ?? Object.keys(contentOf(context).resources).filter((name) => name !== 'wood');
    const army = [{ creature: 'troglodyte', count: context.roll.between(100, 200) }];
    const [resource] = all;
    return resource === undefined
      ? undefined
      : abandoned.with(mine.make({ resource, army }), { resources: all });
  },
});

/** The resource is drawn only when the mine is taken, so there is no secret to keep before that. */
export const reopenMine: Handler = on('captured', (world, event) => {
  const object = objectIn(world, event.object);
  const choices = abandoned.get(object)?.resources;
  if (!mine.is(object) || choices === undefined) return world;

  const [resource = object.props.resource, rolled] = draw(world, (roll) => roll.pick(choices));
  return update<MineProps>(abandoned.remove(rolled, object), object, { resource });
});
