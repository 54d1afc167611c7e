import { modified, type Modifier, named } from '..';
import { type Content, entry } from './content/content';

/**
 * A hero's primary skills.
 *
 * @category Heroes
 */
export interface Skills {
  /** Added to its creatures' attack. */
  readonly attack: number;
  /** Added to its creatures' defence. */
  readonly defence: number;
  /** Only quests ask for it. */
  readonly power: number;
  /** Only quests ask for it. */
  readonly knowledge: number;
}

/** The names of the primary skills. */
export const SKILLS: ReadonlyArray<keyof Skills> = ['attack', 'defence', 'power', 'knowledge'];

/** Those of some artifacts that are worn: in each slot the first, as far as there is room. */
export const wornOf = (content: Content, artifacts: ReadonlyArray<string>): ReadonlyArray<string> => {
  const used = new Map<string, number>();
  return artifacts.filter((name) => {
    const { slot } = entry(content.artifacts, name);
    if (slot === undefined) return false;

    const count = (used.get(slot) ?? 0) + 1;
    used.set(slot, count);
    return count <= (named(content.settings.artifactSlots, slot) ?? 0);
  });
};

/** The modifiers that a hero has by these rules: those of what it wears, then its bonuses. */
export const ownModifiers = (
  content: Content,
  {
    artifacts,
    bonuses,
  }: { readonly artifacts: ReadonlyArray<string>; readonly bonuses: ReadonlyArray<Modifier> },
): ReadonlyArray<Modifier> =>
  artifacts.length === 0
    ? bonuses
    : [...wornOf(content, artifacts).flatMap((name) => entry(content.artifacts, name).modifiers), ...bonuses];

/** Skills with their modifiers, within their bounds. */
export const totalSkills = (content: Content, skills: Skills, modifiers: ReadonlyArray<Modifier>): Skills => {
  const total = (skill: keyof Skills, least: number): number =>
    Math.max(least, Math.min(content.settings.skillCap, modified(skills[skill], skill, modifiers)));
  return {
    attack: total('attack', 0),
    defence: total('defence', 0),
    power: total('power', 1),
    knowledge: total('knowledge', 1),
  };
};
