import { named } from '../..';
import type { Army } from '../../battle';
import {
  contentOf,
  entry,
  hero,
  type HeroProps,
  levelOf,
  pickWeighted,
  player,
  SKILLS,
  type Skills,
} from '../../classic';
import { type Blueprint, definePreset, type SetupContext } from '../../map';
import { heroTable, type NamedHero } from '../content';
import { career, type Career, classOf } from './career';
import { dealIdentity } from './identity';
import { experienceLimit, primaryOdds } from './levels';
import { chosenByDice } from './skill-offers';
import { customHeroTable, propsOf, sheetFields, sheetOf, type WrittenHero } from './sheet';
import { spellbook, startingMana } from './spellbook';

const FIRST_EXPERIENCE = [40, 90] as const;

const startingArmy = ({ roll }: SetupContext, { army }: NamedHero): Army =>
  army.flatMap(({ creature, min, max, chance }) =>
    roll.chance(chance, 100) ? [{ creature, count: roll.between(min, max) }] : [],
  );

const primaryAt = (context: SetupContext, identity: string, levels: ReadonlyArray<number>): Skills =>
  levels.reduce((skills, level) => {
    const odds = primaryOdds(context, identity, level);
    const skill = pickWeighted(context.roll, SKILLS, (name) => odds[name]);
    return skill ? { ...skills, [skill]: skills[skill] + 1 } : skills;
  }, classOf(context, identity).skills);

const ownersFaction = ({ owner, lookUp }: SetupContext): string | undefined => {
  const seat = owner && lookUp(owner.name);
  return player.is(seat) ? seat.props.faction : undefined;
};

/**
 * Makes a hero. What is not written comes from the map's `customHeroes`, then from the hero's row. Unless either
 * gives its primary `skills`, it goes through every level that its experience has earned, and the dice choose.
 *
 * @example
 * ```ts
 * const [recruit, next] = creating(world, 'red', (context) => makeHero(context, { identity: 'orrin' }));
 * ```
 * @category Heroes
 */
export const makeHero = (context: SetupContext, written: WrittenHero): Blueprint<HeroProps> => {
  const identity =
    written.identity ??
    dealIdentity(context, { class: written.class, faction: written.faction ?? ownersFaction(context) });
  const [row, custom] = [
    entry(heroTable.of(context), identity),
    named(customHeroTable.of(context), identity),
  ];
  const given = <Key extends keyof NonNullable<typeof custom> & keyof WrittenHero>(
    key: Key,
  ): WrittenHero[Key] => written[key] ?? custom?.[key];

  const experience = Math.min(
    given('experience') ?? context.roll.between(...FIRST_EXPERIENCE),
    experienceLimit(context),
  );
  const levels = Array.from(
    { length: levelOf(contentOf(context).settings, experience) - 1 },
    (_, at) => at + 2,
  );
  const skills = given('skills');
  const studies = (skills ? [] : levels).reduce<Career>(
    (before, level) => chosenByDice(context, context.roll, before, level),
    { identity, secondary: given('secondary') ?? row.secondary, offered: {} },
  );
  const props = propsOf({
    name: given('name') ?? row.name,
    faction: written.faction ?? classOf(context, identity).faction,
    army: written.army?.length ? written.army : startingArmy(context, row),
    skills: skills ?? primaryAt(context, identity, levels),
    experience,
    artifacts: given('artifacts') ?? row.artifacts,
    backpack: given('backpack') ?? [],
    formation: written.formation ?? 'loose',
  });
  return spellbook.with(career.with(hero.make(props), studies), {
    mana: written.mana ?? startingMana(context, props, studies),
    spells: [...new Set(given('spells') ?? row.spells)],
  });
};

/** How a hero is written. A `career` that a campaign carries over counts as if its keys stood beside the others. */
export const writtenHero = definePreset({
  name: 'hero',
  props: sheetFields,
  build: (written, context, components = {}) => {
    const carried: Partial<Career> = career.get({ kind: hero.name, props: written, components }) ?? {};
    const { identity, secondary } = carried;
    return makeHero(context, { ...written, ...(identity && { identity }), ...(secondary && { secondary }) });
  },
  // On a new map a hero has all its mana.
  write: (object) => ({
    ...sheetOf(object),
    mana: undefined,
    career: undefined,
    spellbook: undefined,
  }),
});
