import { codec as c } from '../..';
import type { GameObject } from '../../conditions';
import {
  defineEffect,
  type EffectType,
  type MapContent,
  objectIn,
  report,
  type Seen,
  type World,
} from '../../map';
import { type Rank, RANKS } from '../content';
import { rankCodec } from '../content/ranks';
import { career, type Career, careerSettings, rankIn } from './career';

/** Whether some secondary skills leave room for one more rank of a skill. */
export const hasRoomFor = (
  holder: { readonly content: MapContent },
  secondary: Career['secondary'],
  skill: string,
): boolean => {
  const rank = rankIn(secondary, skill);
  return rank === 0
    ? Object.keys(secondary).length < careerSettings.of(holder).skillSlots
    : rank < RANKS.length;
};

/** Some secondary skills with one a rank higher. */
export const raised = (secondary: Career['secondary'], skill: string): Career['secondary'] => ({
  ...secondary,
  [skill]: RANKS[rankIn(secondary, skill)] ?? 'expert',
});

/**
 * Whether a hero can gain a rank in a secondary skill: it knows it below expert, or has a free slot. A map's bans do
 * not count.
 *
 * @category Heroes
 */
export const canLearnSkill = (
  map: { readonly content: MapContent },
  holder: Seen,
  skill: string,
): boolean => {
  const secondary = career.seen(holder)?.secondary;
  return secondary !== undefined && hasRoomFor(map, secondary, skill);
};

/**
 * Raises a hero's secondary skill to a rank, or by one if none is given, and reports it. It never lowers one.
 *
 * @category Heroes
 */
export const teachSkill = (world: World, pupil: GameObject, skill: string, rank?: Rank): World => {
  const before = career.get(objectIn(world, pupil.id))?.secondary;
  if (before === undefined || !hasRoomFor(world, before, skill)) return world;

  const secondary = rank === undefined ? raised(before, skill) : { ...before, [skill]: rank };
  const gain = rankIn(secondary, skill) - rankIn(before, skill);
  return gain > 0
    ? report(career.update(world, pupil, { secondary }), pupil, `secondary.${skill}`, gain)
    : world;
};

/** The effect `secondary-skill`. */
export const skillEffect: EffectType<'secondary-skill', { readonly skill: string; readonly rank?: Rank }> =
  defineEffect({
    type: 'secondary-skill',
    fields: { skill: c.reference('skill'), rank: c.optional(rankCodec) },
    changes: ({ skill }) => [[`secondary.${skill}`, 1]],
    apply: (world, { skill, rank }, target) => {
      const pupil = objectIn(world, target.object);
      return pupil ? teachSkill(world, pupil, skill, rank) : world;
    },
  });
