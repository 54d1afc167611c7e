import { type ByName, grantedBy, memo, type Modifier } from '..';
import type { Source, Stat } from '../map';
import { type Content, contentOf, entry } from './content/content';
import { hero, type SeenHero } from './kinds/hero';
import type { Skills } from './skills';
import { landPoints } from './travel';

/** A hero's modifiers, each with its source. They are worked out once for what its owner is shown. */
const heldBy = memo((content: Content) =>
  memo(({ worn = [], modifiers = [] }: SeenHero): ReadonlyArray<Modifier> => {
    const ofArtifacts = worn.flatMap((name) =>
      grantedBy(`artifact:${name}`, entry(content.artifacts, name).modifiers),
    );
    return [...ofArtifacts, ...grantedBy('bonus', modifiers.slice(ofArtifacts.length))];
  }),
);

/** A hero holds the modifiers of the artifacts that it wears, and its bonuses. */
export const heroSource: Source = {
  on: [hero.name],
  steady: true,
  modifiers: (holder, map) =>
    hero.isSeen(holder) && holder.props.modifiers?.length ? heldBy(contentOf(map))(holder.props) : [],
};

const primary = (skill: keyof Skills, atLeast: number): Stat => ({
  base: (holder) => (hero.isSeen(holder) ? (holder.props.baseSkills?.[skill] ?? 0) : 0),
  limits: (content) => ({ atLeast, atMost: contentOf({ content }).settings.skillCap }),
});

/** The numbers that modifiers change in the classic rules. */
export const stats: ByName<Stat> = {
  attack: primary('attack', 0),
  defence: primary('defence', 0),
  power: primary('power', 1),
  knowledge: primary('knowledge', 1),
  sight: { base: (_holder, map) => contentOf(map).settings.heroSight },
  movement: { base: (holder, map) => landPoints(contentOf(map), holder) },
};
