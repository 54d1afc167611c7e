import { named, type Roller } from '../..';
import { entry, pickWeighted } from '../../classic';
import type { MapContent } from '../../map';
import { allowed, skillTable } from '../content';
import { type Career, classOf, rankIn } from './career';
import { hasRoomFor, raised } from './skills';

interface Holder {
  readonly content: MapContent;
}

/** The secondary skills, at most two, among which a hero chooses as it reaches a level. */
export const skillOffers = (
  holder: Holder,
  roll: Roller,
  { identity, secondary, offered }: Career,
  level: number,
): ReadonlyArray<string> => {
  const heroClass = classOf(holder, identity);
  const guaranteeOf = (skill?: string): string | undefined =>
    skill && entry(skillTable.of(holder), skill).guarantee;
  const isKnown = (skill: string): boolean => rankIn(secondary, skill) > 0;
  const weightOf = (skill: string): number =>
    Math.max(named(heroClass.secondary, skill) ?? 0, Number(isKnown(skill)));
  const isOpen = (skill: string): boolean => hasRoomFor(holder, secondary, skill) && weightOf(skill) > 0;

  const offer = (skills: ReadonlyArray<string>, other?: string): string | undefined => {
    const candidates = skills.filter((skill) => skill !== other);
    for (const { guarantee, levels } of heroClass.gaps) {
      const promised = candidates.filter((skill) => guaranteeOf(skill) === guarantee);
      const isDue = level - (named(offered, guarantee) ?? 0) >= levels && guaranteeOf(other) !== guarantee;
      if (isDue && promised.length > 0)
        return pickWeighted(roll, promised, (skill) => (isKnown(skill) ? 1 : weightOf(skill)));
    }
    return pickWeighted(roll, candidates, weightOf);
  };

  const upgrades = Object.keys(secondary).sort().filter(isOpen);
  const novelties = allowed(holder, 'skills').filter((skill) => !isKnown(skill) && isOpen(skill));
  const first = offer(upgrades) ?? offer(novelties);
  return [first, offer(novelties, first) ?? offer(upgrades, first)].filter((skill) => skill !== undefined);
};

/** When each guarantee was last met, after a level's offers. */
export const afterOffers = (
  holder: Holder,
  { offered }: Career,
  offers: ReadonlyArray<string>,
  level: number,
): Career['offered'] =>
  offers.reduce((levels, skill) => {
    const { guarantee } = entry(skillTable.of(holder), skill);
    return guarantee === undefined ? levels : { ...levels, [guarantee]: level };
  }, offered);

/** A career after a level at which the dice choose for the hero. */
export const chosenByDice = (holder: Holder, roll: Roller, before: Career, level: number): Career => {
  const offers = skillOffers(holder, roll, before, level);
  const skill = roll.pick(offers);
  return {
    ...before,
    secondary: skill === undefined ? before.secondary : raised(before.secondary, skill),
    offered: afterOffers(holder, before, offers, level),
  };
};
