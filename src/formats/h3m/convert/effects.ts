import type { ByName, Json } from '../../../base/json';
import { LIMITS } from '../../../base/limits';
import { RANKS, scrollOf } from '../../../heroes3/content';
import type { Reward, Stack } from '../parse/goods';
import { skillName, spellNames } from '../tables/ids';
import { kebab, RESOURCES, SKILLS } from '../tables/names';
import type { Context } from './context';
import type { Placed } from './layout';

export type Effect = ByName<Json>;

export interface Troop {
  readonly creature: string;
  readonly count: number;
}

/** The ids below -1 that stand for a creature of a tier, plain or upgraded. */
const RANDOM_CREATURES = 14;

export const bounded = (amount: number): number => Math.max(-LIMITS.amount, Math.min(LIMITS.amount, amount));

/** The entries of a list by id that are not zero, each with its name. */
export const amounts = (
  names: ReadonlyArray<string>,
  byId: ReadonlyArray<number> = [],
): ReadonlyArray<readonly [name: string, amount: number]> =>
  names.map((name, id) => [name, bounded(byId[id] ?? 0)] as const).filter(([, amount]) => amount !== 0);

export const say = (text = ''): ReadonlyArray<Effect> => (text === '' ? [] : [{ type: 'message', text }]);

export const bonus = (stat: string, add: number, group?: string): Effect => ({
  type: 'bonus',
  stat,
  add,
  ...(group !== undefined && { group }),
});

export const isRandom = ({ creature }: Stack): boolean => creature < -1 && creature >= -1 - RANDOM_CREATURES;

/** What a stack that {@link isRandom} is to be. */
export const tierOf = ({ creature }: Stack): { readonly tier: number; readonly upgraded: boolean } => {
  const place = -2 - creature;
  return { tier: (place >> 1) + 1, upgraded: place % 2 === 1 };
};

/** An army. Where the file gives only a tier, the creature is that of `faction`. */
export const troops = (
  { catalogue }: Context,
  stacks: ReadonlyArray<Stack>,
  faction?: number,
): ReadonlyArray<Troop> =>
  stacks.flatMap((stack) => {
    if (stack.count === 0 || stack.creature === -1) return [];

    const { tier, upgraded } = tierOf(stack);
    const creature =
      isRandom(stack) && faction !== undefined
        ? catalogue.member(faction, tier, upgraded)
        : catalogue.creature(stack.creature);
    return creature === undefined ? [] : { creature, count: stack.count };
  });

/** What of a reward only the rules of `heroes3` have. */
const magic = ({ writer, omissions }: Context, reward: Reward): ReadonlyArray<Effect> => {
  const { spellPoints = 0, spells = [], scrolls = [], secondarySkills = [] } = reward;
  omissions.lack('Spell points in a reward', spellPoints !== 0);
  omissions.lack('Spells in a reward', spells.length);
  omissions.lack('Scrolls in a reward', scrolls.length);
  omissions.lack('Secondary skills in a reward', secondarySkills.length);
  if (writer.rules === 'classic') return [];

  return [
    ...secondarySkills.flatMap(({ skill: id, rank: step }) => {
      const [skill, rank] = [skillName(id), RANKS[step - 1]];
      return skill === undefined || rank === undefined ? [] : { type: 'secondary-skill', skill, rank };
    }),
    ...(spellPoints === 0 ? [] : [{ type: 'mana', amount: bounded(spellPoints) }]),
    ...spellNames(scrolls).map((spell) => ({ type: 'artifact', artifact: scrollOf(spell) })),
    ...spellNames(spells).map((spell) => ({ type: 'spell', spell })),
  ];
};

/** A word for one object alone. */
export const sourceOf = ({ name, index }: Placed): string => `${kebab(name)}-${index}`;

/** A reward's effects. Morale and luck from one `source` do not pile up, and those from several do. */
export const effects = (context: Context, reward: Reward, source?: string): ReadonlyArray<Effect> => {
  const { catalogue, omissions } = context;
  const { experience = 0, morale = 0, luck = 0 } = reward;
  omissions.drop('Losses of experience', experience < 0);

  const resources = amounts(RESOURCES, reward.resources);
  const artifacts = reward.artifacts?.flatMap((id) => catalogue.pieces(id)) ?? [];
  return [
    ...(experience <= 0 ? [] : [{ type: 'experience', amount: bounded(experience) }]),
    ...amounts(SKILLS, reward.skills).map(([skill, amount]) => ({ type: 'skill', skill, amount })),
    ...amounts(['morale', 'luck'], [morale, luck]).map(([stat, add]) => bonus(stat, add, source)),
    ...(resources.length === 0 ? [] : [{ type: 'resources', amounts: Object.fromEntries(resources) }]),
    ...artifacts.map((artifact) => ({ type: 'artifact', artifact })),
    // A spell is learnt only with a book and with Wisdom, which the same reward may give.
    ...magic(context, reward),
    ...troops(context, reward.creatures ?? []).map((troop) => ({ type: 'creatures', ...troop })),
  ];
};
