import { type ByName, named } from '../../base/json';
import type { Player } from '../../conditions';
import { normalised } from '../define/component';
import type { Blueprint } from '../define/kind';
import type { SetupContext } from '../define/preset';
import type { Rulebook } from '../rulebook';

/** What a {@link SetupContext} is made from. */
export interface Workshop extends Pick<SetupContext, 'roll' | 'content' | 'written'> {
  readonly rules: Rulebook;
  /** The names that each deck has given. */
  readonly dealt: Map<string, Set<string>>;
}

/** The context in which the objects of one owner are made. */
export const contextOf = (
  { rules, roll, content, written, dealt }: Workshop,
  owner: Player | undefined,
  lookUp: SetupContext['lookUp'],
): SetupContext => {
  const context: SetupContext = {
    roll,
    content,
    written,
    owner,
    lookUp,
    build: (blueprint) => {
      const preset = rules.presets.get(blueprint.kind);
      const built =
        preset === undefined ? blueprint : preset.build(blueprint.props, context, blueprint.components);
      return built && blueprint.components
        ? { ...built, components: layered(built.components, blueprint.components) }
        : built;
    },
    deal: (deck, names) => {
      const given = dealt.get(deck) ?? new Set();
      if (names.every((name) => given.has(name))) for (const name of names) given.delete(name);

      const name = roll.pick(names.filter((candidate) => !given.has(candidate)));
      if (name !== undefined) dealt.set(deck, given.add(name));
      return name;
    },
  };
  return context;
};

/** What is written of each component, over what a preset gave it. */
const layered = (below: ByName<unknown> = {}, above: ByName<unknown>): ByName<unknown> => ({
  ...below,
  ...Object.fromEntries(
    Object.entries(above).map(([name, data]) => [name, Object.assign({}, named(below, name), data)]),
  ),
});

/** A blueprint with all its kind's components, each whole. */
export const withComponents = (rules: Rulebook, blueprint: Blueprint, context: SetupContext): Blueprint =>
  (rules.components.get(blueprint.kind) ?? []).reduce((object, component) => {
    const { name, props, optional } = component;
    const given = component.get(object);
    if (given === undefined && optional) return object;

    const data = normalised(name, props, component.initial?.(object, context, given ?? {}), given);
    return { ...object, components: { ...object.components, [name]: data } };
  }, blueprint);
