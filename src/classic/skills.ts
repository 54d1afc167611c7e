import { modified, type Modifier, named } from '..';
import { type Artifact, type Content, entry } from './content/content';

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

/**
 * The names of the primary skills.
 *
 * @category Heroes
 */
export const SKILLS: ReadonlyArray<keyof Skills> = ['attack', 'defence', 'power', 'knowledge'];

/**
 * A list without the last of its copies of a name.
 *
 * @category Heroes
 */
export const withoutOne = (names: ReadonlyArray<string>, name: string): ReadonlyArray<string> => {
  const last = names.lastIndexOf(name);
  return names.filter((_, at) => at !== last);
};

/**
 * Those of a hero's artifacts that are worn: in each slot the first that are not stowed, as far as there is room. A
 * pack's wider table of artifacts may give a row `blocks`, the further slots that it needs.
 *
 * @category Heroes
 */
export const wornOf = (
  content: Pick<Content, 'artifacts'> & { readonly settings: Pick<Content['settings'], 'artifactSlots'> },
  {
    artifacts,
    stowed = [],
  }: { readonly artifacts: ReadonlyArray<string>; readonly stowed?: ReadonlyArray<string> },
): ReadonlyArray<string> => {
  let used: ReadonlyArray<string> = [];
  return stowed.reduce(withoutOne, artifacts).filter((name) => {
    const { slot, blocks = [] }: Artifact & { readonly blocks?: ReadonlyArray<string> } = entry(
      content.artifacts,
      name,
    );
    if (slot === undefined) return false;

    const wanted = [...used, slot, ...blocks];
    const fits = [slot, ...blocks].every(
      (place) =>
        wanted.filter((other) => other === place).length <=
        (named(content.settings.artifactSlots, place) ?? 0),
    );
    if (fits) used = wanted;
    return fits;
  });
};

/** The modifiers that a hero has by these rules: those of what it wears, then its bonuses. */
export const ownModifiers = (
  content: Content,
  props: Parameters<typeof wornOf>[1] & { readonly bonuses: ReadonlyArray<Modifier> },
): ReadonlyArray<Modifier> =>
  props.artifacts.length === 0
    ? props.bonuses
    : [
        ...wornOf(content, props).flatMap((name) => entry(content.artifacts, name).modifiers),
        ...props.bonuses,
      ];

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
