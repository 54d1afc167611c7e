import { capped } from '../..';
import * as c from '../../codec';
import { armyCodec, definePreset, effectCodec, type SetupContext } from '../../map';
import { type Content, contentOf, entry, poolOf } from '../content/content';
import { levelOf } from '../experience';
import { baseGrowth } from '../growth';
import { SKILLS, type Skills } from '../skills';
import { dwelling, freshStock } from './dwelling';
import { hero, type HeroProps, skillsCodec } from './hero';
import { army } from './holding';
import { monster } from './monster';
import { factionFor } from './player';
import { town } from './town';

// How the kinds that leave things to chance are written in a scenario.

const name = c.withDefault(c.text, '');
const faction = c.optional(c.reference('faction'));
const tier = c.optional(c.integer(1, 64));

/** A hero of a faction as it is hired. */
export const novice = (content: Content, faction: string): HeroProps => ({
  name: '',
  faction,
  army: content.settings.heroArmy.flatMap((percent, below) => {
    const creature = entry(content.factions, faction).tiers[below]?.[0];
    if (creature === undefined) return [];
    return [
      {
        creature,
        count: Math.max(1, Math.floor((entry(content.creatures, creature).growth * percent) / 100)),
      },
    ];
  }),
  skills: { attack: 1, defence: 1, power: 1, knowledge: 1 },
  experience: 0,
  artifacts: [],
  bonuses: [],
  formation: 'loose',
  station: null,
});

/** Skills after so many levels, each of which raises one. */
const schooled = (skills: Skills, levels: number, context: SetupContext): Skills => {
  const raised = { ...skills };
  for (let level = 0; level < levels; level++) raised[context.roll.pick(SKILLS) ?? 'attack']++;
  return raised;
};

const writtenHero = definePreset({
  name: 'hero',
  props: {
    name,
    faction,
    army,
    skills: c.optional(skillsCodec),
    experience: c.optional(c.amount),
    artifacts: c.optional(c.list(c.reference('artifact'))),
    formation: c.optional(c.oneOf('loose', 'tight')),
  },
  build: (written, context) => {
    const faction = written.faction ?? factionFor(context);
    if (faction === undefined) return undefined;

    const usual = novice(contentOf(context), faction);
    const levels = levelOf(contentOf(context).settings, written.experience ?? 0) - 1;
    const skills = written.skills ?? schooled(usual.skills, levels, context);
    return hero.make({
      ...usual,
      ...written,
      skills,
      army: written.army.length > 0 ? written.army : usual.army,
    });
  },
});

const usualBuildings = ({ owner, roll }: SetupContext, fort: boolean): ReadonlyArray<string> => [
  'village-hall',
  ...(owner ? ['tavern'] : []),
  ...(fort ? ['fort'] : []),
  'dwelling-1',
  ...(roll.chance(1, 2) ? ['dwelling-2'] : []),
];

const writtenTown = definePreset({
  name: 'town',
  props: {
    name,
    faction,
    army,
    buildings: c.optional(c.list(c.reference('building'))),
    fort: c.withDefault(c.flag, false),
    forbidden: c.withDefault(c.list(c.reference('building')), []),
  },
  build: ({ fort, ...written }, context) => {
    const content = contentOf(context);
    const faction = written.faction ?? factionFor(context);
    if (faction === undefined) return undefined;

    const settlement = {
      faction,
      buildings: [...new Set(written.buildings ?? usualBuildings(context, fort))],
    };
    const stock = entry(content.factions, faction).tiers.map((_, below) =>
      baseGrowth(content, settlement, below + 1),
    );
    return town.make({ ...written, ...settlement, stock, built: false, warden: null });
  },
});

const writtenDwelling = definePreset({
  name: 'dwelling',
  props: {
    creatures: c.optional(c.list(c.reference('creature'), { min: 1, max: 7 })),
    army: c.optional(armyCodec),
    minTier: tier,
    maxTier: tier,
    factions: c.optional(c.list(c.reference('faction'))),
    like: c.optional(c.reference('object')),
  },
  build: ({ minTier = 1, maxTier = Infinity, ...written }, context) => {
    const content = contentOf(context);
    const model = written.like === undefined ? undefined : context.lookUp(written.like);
    const factions = town.is(model)
      ? [model.props.faction]
      : (written.factions ?? poolOf(content, 'factions'));
    const choices = factions.flatMap((name) =>
      entry(content.factions, name).tiers.slice(minTier - 1, maxTier),
    );
    const creatures = written.creatures ?? context.roll.pick(choices)?.slice(0, 1);
    if (creatures === undefined) return undefined;

    const { guardedTier, guardWeeks } = content.settings;
    const guards = creatures.flatMap((creature) => {
      const { tier, growth } = entry(content.creatures, creature);
      const count = context.owner || tier < guardedTier ? 0 : capped(guardWeeks * growth);
      return count > 0 ? [{ creature, count }] : [];
    });
    return dwelling.make({ creatures, stock: freshStock(content, creatures), army: written.army ?? guards });
  },
});

const writtenMonster = definePreset({
  name: 'monster',
  props: {
    creature: c.optional(c.reference('creature')),
    tier,
    count: c.optional(c.integer(1)),
    grows: c.withDefault(c.flag, true),
    gives: c.withDefault(c.list(effectCodec), []),
  },
  build: ({ tier, grows, gives, ...written }, context) => {
    const content = contentOf(context);
    const isOfTier = (name: string): boolean =>
      tier === undefined || entry(content.creatures, name).tier === tier;
    const creature = written.creature ?? context.roll.pick(poolOf(content, 'creatures').filter(isOfTier));
    if (creature === undefined) return undefined;

    const { minOnMap, maxOnMap } = entry(content.creatures, creature);
    const count = written.count ?? Math.max(1, context.roll.between(minOnMap, maxOnMap));
    return monster.make({ creature, count, grows, gives, fraction: 0 });
  },
});

/** The written forms of heroes, towns, dwellings and monsters. */
export const writtenKinds = [writtenHero, writtenTown, writtenDwelling, writtenMonster];
