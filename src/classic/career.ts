import { capped, defineHook, type Hook } from '..';
import type { GameObject } from '../conditions';
import { draw, objectIn, report, runHook, update, type World } from '../map';
import { contentOf } from './content/content';
import { levelOf } from './experience';
import { hero, type HeroProps } from './kinds/hero';
import { pickWeighted } from './odds';
import { SKILLS, type Skills, withoutOne } from './skills';

/**
 * Changes how much experience a hero gets of what it has earned.
 *
 * @category Hooks
 */
export const experienceHook: Hook<{ readonly world: World; readonly hero: GameObject<HeroProps> }, number> =
  defineHook('experience');

/**
 * Changes the weights by which a hero's primary skill is drawn as it reaches a level. They start equal.
 *
 * @category Hooks
 */
export const skillOddsHook: Hook<
  { readonly world: World; readonly hero: GameObject; readonly level: number },
  Skills
> = defineHook('skill-odds');

/**
 * Does more for a hero at each level that it reaches, after its primary skill has been raised.
 *
 * @category Hooks
 */
export const levelUpHook: Hook<{ readonly hero: GameObject; readonly level: number }, World> =
  defineHook('level-up');

const EVEN_ODDS: Skills = { attack: 1, defence: 1, power: 1, knowledge: 1 };

/**
 * Changes one of a hero's own skills, and reports it.
 *
 * @category Heroes
 */
export const train = (world: World, id: string, skill: keyof Skills, amount: number): World => {
  const pupil = objectIn(world, id);
  if (!hero.is(pupil)) return world;

  const { skills } = pupil.props;
  const after = Math.max(0, Math.min(contentOf(world).settings.skillCap, skills[skill] + amount));
  return report(
    update<HeroProps>(world, pupil, { skills: { ...skills, [skill]: after } }),
    pupil,
    `skills.${skill}`,
    after - skills[skill],
  );
};

const levelUp = (start: World, pupil: GameObject, level: number): World => {
  const odds = runHook(start, skillOddsHook, EVEN_ODDS, { world: start, hero: pupil, level });
  const [skill, rolled] = draw(report(start, pupil, 'level', 1), (roll) =>
    pickWeighted(roll, SKILLS, (name) => odds[name]),
  );
  return runHook(rolled, levelUpHook, skill ? train(rolled, pupil.id, skill, 1) : rolled, {
    hero: pupil,
    level,
  });
};

/**
 * Gives a hero exactly so much experience. Each level that it gains raises one skill, by the dice.
 *
 * @category Heroes
 */
export const advance = (start: World, id: string, amount: number): World => {
  const pupil = objectIn(start, id);
  if (!hero.is(pupil)) return start;

  const { settings } = contentOf(start);
  const before = pupil.props.experience;
  const experience = capped(before + Math.max(0, amount));
  let world = report(
    update<HeroProps>(start, pupil, { experience }),
    pupil,
    'experience',
    experience - before,
  );
  for (let level = levelOf(settings, before) + 1; level <= levelOf(settings, experience); level++)
    world = levelUp(world, pupil, level);
  return world;
};

/**
 * Gives a hero the experience that it has earned, as {@link experienceHook} changes it.
 *
 * @category Heroes
 */
export const learn = (world: World, id: string, amount: number): World => {
  const pupil = objectIn(world, id);
  return hero.is(pupil)
    ? advance(world, id, runHook(world, experienceHook, amount, { world, hero: pupil }))
    : world;
};

/**
 * Gives a hero one artifact, or takes one away if it has it, and reports it.
 *
 * @category Heroes
 */
export const equip = (world: World, id: string, artifact: string, change: 1 | -1): World => {
  const bearer = objectIn(world, id);
  if (!hero.is(bearer)) return world;

  const { artifacts: before, stowed } = bearer.props;
  const artifacts = change > 0 ? [...before, artifact] : withoutOne(before, artifact);
  return report(
    update<HeroProps>(world, bearer, {
      artifacts,
      ...(stowed && change < 0 && { stowed: withoutOne(stowed, artifact) }),
    }),
    bearer,
    `artifacts.${artifact}`,
    artifacts.length - before.length,
  );
};
