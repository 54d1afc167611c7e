import { type Message, named } from '../..';
import { contentOf, strengthOf } from '../../classic';
import type { MapQuery } from '../../map';

/** The skills that help a bot, the most useful first. It takes any other only when it must. */
const SKILLS = [
  ...['logistics', 'offence', 'armorer', 'earth-magic', 'wisdom', 'archery', 'necromancy', 'air-magic'],
  ...['leadership', 'luck', 'intelligence', 'estates', 'pathfinding', 'sorcery', 'resistance', 'ballistics'],
];

const FIXED = {
  'site.accept': 1,
  'dwelling.fight': 1,
  'monster.fight': 1,
  'site.decline': 0,
  'monster.let-go': 0,
};

/** What an option of one of the questions of `heroes3` is worth. */
export const optionWorth = (chart: MapQuery, { key, args }: Message): number | undefined => {
  const { skill, creature, count } = args;
  if (key === 'level-up.skill') return SKILLS.toReversed().findIndex((name) => name === skill) + 1;
  if (typeof creature !== 'string' || typeof count !== 'number') return named(FIXED, key);

  const strength = strengthOf(contentOf(chart), [{ creature, count }]);
  return named({ 'monster.join': 2 + strength, 'make-room.leave': -strength }, key) ?? named(FIXED, key);
};
