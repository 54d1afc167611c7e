import type { ByName, Json } from '../../../base/json';
import { RANKS } from '../../../heroes3/content';
import { type Body, body, type Context, stated } from '../convert/context';
import { bounded, troops } from '../convert/effects';
import { fitting } from '../convert/gear';
import { factionsOf, playerNames } from '../convert/players';
import type { Hero, Traits } from '../parse/hero';
import { CATAPULT, heroFaction, heroKey, skillName, spellNames } from '../tables/ids';
import { SKILLS } from '../tables/names';

/** A hero has room for no more. */
const MOST_SKILLS = 8;

/** What the map sets about a hero. An empty list is kept, since a key that is left out means the hero's own. */
const traitKeys = (context: Context, traits: Traits): ByName<Json> => {
  const { name, experience, skills, secondarySkills, spells } = traits;
  const gear = traits.gear && fitting(context, traits.gear);
  // Every hero has a catapult, without an artifact for it.
  const names = (ids: ReadonlyArray<number>): ReadonlyArray<string> =>
    ids.flatMap((id) => (id === CATAPULT ? [] : context.catalogue.pieces(id)));
  const lessons = secondarySkills?.flatMap(({ skill, rank }) => {
    const learnt = skillName(skill);
    return learnt === undefined ? [] : [[learnt, RANKS[rank - 1] ?? 'basic'] as const];
  });
  context.omissions.drop('Secondary skills past the eighth', lessons?.slice(MOST_SKILLS).length);
  return {
    ...(name !== undefined && name !== '' && { name }),
    ...(experience !== undefined && { experience: bounded(experience) }),
    ...(skills && { skills: Object.fromEntries(SKILLS.map((skill, at) => [skill, skills[at] ?? 0])) }),
    ...(lessons && { secondary: Object.fromEntries(lessons.slice(0, MOST_SKILLS)) }),
    ...(spells && { spells: spellNames(spells) }),
    ...(gear && { artifacts: names(gear.worn), backpack: names(gear.backpack) }),
  };
};

const sheet = (context: Context, own: Hero): object => {
  const faction = heroFaction(own.identity) ?? factionsOf(context, own.owner)[0];
  return {
    ...stated({
      identity: heroKey(own.identity),
      army: troops(context, own.army, faction),
      formation: own.tight ? 'tight' : undefined,
    }),
    ...traitKeys(context, own),
  };
};

/** A biography has no rule, so it is for the front end. */
const pictureOf = ({ file }: Context, { identity = -1, biography }: Hero): object => {
  const story = biography ?? file.heroes[identity]?.biography ?? '';
  return story === '' ? {} : { picture: { biography: story } };
};

export const hero = (context: Context, own: Hero): Body => ({
  kind: 'hero',
  ...sheet(context, own),
  ...(own.patrol !== undefined && { patrol: { radius: own.patrol } }),
  ...pictureOf(context, own),
});

export const prison = (context: Context, own: Hero): Body =>
  body('prison', { hero: sheet(context, own), ...pictureOf(context, own) });

/** The header's changes to named heroes, wherever they turn up. */
export const customHeroes = (context: Context): ByName<Json> => {
  const { file } = context;
  const entries = file.heroes.map(({ hiredBy, ...traits }, identity) => {
    const players = playerNames(file, hiredBy);
    const keys = {
      ...traitKeys(context, traits),
      ...(players.length < playerNames(file).length && { players }),
    };
    return [heroKey(identity) ?? '', keys] as const;
  });
  return Object.fromEntries(entries.filter(([, keys]) => Object.keys(keys).length > 0));
};
