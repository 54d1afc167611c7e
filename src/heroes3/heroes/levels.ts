import { codec as c, type Handler, message, rolling, seedDice } from '../..';
import {
  advance,
  contentOf,
  entry,
  experienceFor,
  experienceHook,
  hero,
  levelOf,
  levelUpHook,
  skillOddsHook,
  type Skills,
} from '../../classic';
import {
  defineEffect,
  definePrompt,
  draw,
  type EffectType,
  enqueue,
  type MapContent,
  objectIn,
  type Prompt,
  statIn,
  type World,
} from '../../map';
import { RANKS, skillTable } from '../content';
import { career, careerSettings, classOf, rankIn } from './career';
import { afterOffers, skillOffers } from './skill-offers';
import { teachSkill } from './skills';

/** The most experience that the map's level limit lets a hero have. */
export const experienceLimit = (holder: { readonly content: MapContent }): number =>
  experienceFor(contentOf(holder).settings, careerSettings.of(holder).levelLimit ?? Infinity);

/** The weights of a named hero's primary skills as it reaches a level. */
export const primaryOdds = (
  holder: { readonly content: MapContent },
  identity: string,
  level: number,
): Skills => classOf(holder, identity)[level < careerSettings.of(holder).highLevel ? 'low' : 'high'];

interface LevelUp {
  readonly hero: string;
  readonly level: number;
  readonly seed: number;
}

/** The offers depend on what was chosen at the levels before, so a waiting prompt keeps a seed and not the offers. */
const offersAt = (world: World, { hero: id, level, seed }: LevelUp): ReadonlyArray<string> => {
  const studies = career.get(objectIn(world, id));
  return studies
    ? rolling(seedDice(seed, 'level-up'), (roll) => skillOffers(world, roll, studies, level))[0]
    : [];
};

/** The choice of a secondary skill at a new level. */
export const levelUpPrompt: Prompt<LevelUp> = definePrompt({
  name: 'level-up',
  fields: { hero: c.text, level: c.integer(1), seed: c.amount },
  title: (world, { hero: id, level }) => {
    const pupil = objectIn(world, id);
    const name = hero.is(pupil) ? pupil.props.name : '';
    return message('level-up', `${name || 'A hero'} has reached level ${level}.`, { hero: id, name, level });
  },
  options: (world, data) =>
    offersAt(world, data).map((skill) => {
      const rank = RANKS[rankIn(career.get(objectIn(world, data.hero))?.secondary ?? {}, skill)] ?? 'expert';
      const { name = skill } = entry(skillTable.of(world), skill);
      return message('level-up.skill', `Learn ${rank} ${name}`, { skill, rank });
    }),
  resolve: (world, data, option) => {
    const pupil = objectIn(world, data.hero);
    const [studies, offers] = [career.get(pupil), offersAt(world, data)];
    const skill = offers[option];
    if (!pupil || !studies || skill === undefined) return world;

    const offered = afterOffers(world, studies, offers, data.level);
    return teachSkill(career.update(world, pupil, { offered }), pupil, skill);
  },
});

/** Learning, the level limit, each class's odds of a primary skill, and the choice of a secondary one. */
export const levelHooks: ReadonlyArray<Handler> = [
  experienceHook.handle((amount, { world, hero: pupil }) =>
    Math.floor((amount * (100 + statIn(world, pupil, 'experience-percent'))) / 100),
  ),
  experienceHook.handle(
    (amount, { world, hero: pupil }) => Math.min(amount, experienceLimit(world) - pupil.props.experience),
    { priority: 1000 },
  ),
  skillOddsHook.handle((odds, { world, hero: pupil, level }) => {
    const studies = career.get(pupil);
    return studies ? primaryOdds(world, studies.identity, level) : odds;
  }),
  levelUpHook.handle((start, { hero: { id, owner }, level }) => {
    const [seed, world] = draw(start, (roll) => roll.between(0, 999_999_999));
    return enqueue(world, owner, levelUpPrompt, { hero: id, level, seed });
  }),
];

/** The effect `level`, which gives exactly the experience that the next level needs. */
export const levelEffect: EffectType<'level', object> = defineEffect({
  type: 'level',
  fields: {},
  apply: (world, _effect, target) => {
    const pupil = objectIn(world, target.object);
    if (!hero.is(pupil)) return world;

    const [{ settings }, { experience }] = [contentOf(world), pupil.props];
    const next = experienceFor(settings, levelOf(settings, experience) + 1);
    return advance(world, pupil.id, Math.min(next, experienceLimit(world)) - experience);
  },
});
