import { capped } from '..';
import { draw, objectIn, report, update, type World } from '../map';
import { contentOf } from './content/content';
import { levelOf } from './experience';
import { hero, type HeroProps } from './kinds/hero';
import { SKILLS, type Skills } from './skills';

/** Changes one of a hero's own skills, and reports it. */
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

/** Gives a hero experience. Each level that it gains raises one skill, by the dice. */
export const learn = (start: World, id: string, amount: number): World => {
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
  for (let gained = levelOf(settings, experience) - levelOf(settings, before); gained > 0; gained--) {
    const [skill = 'attack', rolled] = draw(report(world, pupil, 'level', 1), (roll) => roll.pick(SKILLS));
    world = train(rolled, id, skill, 1);
  }
  return world;
};

/** Gives a hero one artifact, or takes one away if it has it, and reports it. */
export const equip = (world: World, id: string, artifact: string, change: 1 | -1): World => {
  const bearer = objectIn(world, id);
  if (!hero.is(bearer)) return world;

  const before = bearer.props.artifacts;
  const last = before.lastIndexOf(artifact);
  const artifacts = change > 0 ? [...before, artifact] : before.filter((_, at) => at !== last);
  return report(
    update<HeroProps>(world, bearer, { artifacts }),
    bearer,
    `artifacts.${artifact}`,
    artifacts.length - before.length,
  );
};
