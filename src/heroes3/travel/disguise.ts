import { codec as c, type Handler, named } from '../..';
import { type Content, contentOf, entry, hero, type HeroProps, type SeenHero } from '../../classic';
import type { GameObject } from '../../conditions';
import { type Kind, objectsIn, on, type SeenArmy, update, type World } from '../../map';
import type { SpellEffect } from './casting';

/** How enemies see a hero's army: as it is, all as its strongest creature, also with no numbers, or as its faction's best. */
type Disguise = 'none' | 'creatures' | 'numbers' | 'faction';

type Props = HeroProps & { readonly disguise?: Disguise };

const BY_MASTERY: ReadonlyArray<Disguise> = ['creatures', 'creatures', 'numbers', 'faction'];

const disguised = (content: Content, { disguise, faction }: Props, army: SeenArmy): SeenArmy => {
  const strength = (name: string): number => entry(content.creatures, name).strength;
  const [strongest] = army.map(({ creature }) => creature).sort((a, b) => strength(b) - strength(a));
  const best = disguise === 'faction' ? named(content.factions, faction)?.tiers.at(-1)?.at(-1) : undefined;
  const creature = best ?? strongest ?? '';
  return army.map((troop) => (disguise === 'creatures' ? { ...troop, creature } : { creature, count: 0 }));
};

/** The classic hero, which may also wear a disguise. Nobody but its owner is told that it does. */
export const disguisableHero: Kind<'hero', Props, SeenHero> = {
  ...hero,
  props: { ...hero.props, disguise: c.optional(c.oneOf('none', 'creatures', 'numbers', 'faction')) },
  show: (props: Props, onlooker) => {
    const shown = hero.show?.(props, onlooker) ?? null;
    const { disguise = 'none' } = props;
    if (shown === null || disguise === 'none') return shown;
    return onlooker.owns
      ? { ...shown, disguise }
      : { ...shown, army: disguised(contentOf(onlooker), props, shown.army) };
  },
};

/** Whether an object is a hero in disguise. */
export const isDisguised = (object: GameObject): boolean =>
  disguisableHero.is(object) && (object.props.disguise ?? 'none') !== 'none';

const wear = (world: World, wearer: GameObject, disguise?: Disguise): World =>
  disguisableHero.is(wearer) ? update<Props>(world, wearer, { disguise }) : world;

/** Disguise. */
export const disguise: SpellEffect = {
  apply: (world, caster, { mastery }) => wear(world, caster, BY_MASTERY[mastery]),
};

/** A disguise lasts until its wearer's next turn, so that it is seen by every enemy. */
export const unmask: Handler = on('turn-started', (start, { player }) =>
  objectsIn(start, { kind: hero.name, owner: 'self' }, player)
    .filter(isDisguised)
    .reduce((world, wearer) => wear(world, wearer, 'none'), start),
);
