import type { WrittenObject } from '../../../map/scenario/written';
import type { RandomDwelling } from '../parse/details';
import type { Stack } from '../parse/goods';
import type { Hero } from '../parse/hero';
import type { Town } from '../parse/town';
import { residents } from '../tables/dwellings';
import { heroFaction, heroName } from '../tables/heroes';
import { RESOURCES, SKILLS } from '../tables/names';
import { type Body, body, type Context, oneOf } from './context';
import { bounded, buildings, built, isRandom, troops } from './effects';
import { type Placed, tileOf } from './layout';
import { factionsOf, playerName } from './players';

const RANDOM_TOWN = 77;
const TROGLODYTE = 70;
/** The original draws from 100 to 199. */
const SQUATTERS = 150;

/**
 * A hero or a town of one of some factions. The ruleset draws the faction, from the owner's if there is an
 * owner, unless the army depends on it: then it must be chosen along with the army.
 */
const ofFaction = (
  context: Context,
  kind: string,
  keys: object,
  army: ReadonlyArray<Stack>,
  factions: ReadonlyArray<number>,
  followsOwner: boolean,
): Body => {
  const { catalogue, omissions } = context;
  const settled = (id: number): Body =>
    body(kind, { faction: catalogue.faction(id), army: troops(context, army, id), ...keys });
  if (factions.length === 1 || (!followsOwner && army.some(isRandom))) return oneOf(factions.map(settled));

  for (const id of factions) catalogue.faction(id);
  const fate = 'taken from the first faction that their owner may have';
  omissions.note('Creatures given only by tier', fate, army.filter(isRandom).length);
  return body(kind, { army: troops(context, army, factions[0]), ...keys });
};

export const hero = (context: Context, own: Hero): Body => {
  const { file, catalogue, omissions } = context;
  const usual = file.heroes[own.identity ?? -1] ?? {};
  omissions.drop("Heroes' secondary skills", own.secondarySkills ?? usual.secondarySkills);
  omissions.drop("Heroes' spells", own.spells ?? usual.spells);
  omissions.drop("Heroes' biographies", (own.biography ?? usual.biography ?? '') !== '');
  omissions.drop("Heroes' patrols", own.patrols);

  const skills = own.skills ?? usual.skills;
  const experience = bounded(own.experience ?? usual.experience ?? 0);
  const keys = {
    name: [own.name, usual.name, heroName(own.identity)].find((name) => name !== undefined && name !== ''),
    skills: skills && Object.fromEntries(SKILLS.map((name, at) => [name, skills[at] ?? 0])),
    experience: experience > 0 ? experience : undefined,
    artifacts: (own.artifacts ?? usual.artifacts)?.flatMap((id) => catalogue.artifact(id) ?? []),
    formation: own.tight ? 'tight' : undefined,
  };
  const faction = heroFaction(own.identity);
  const factions = faction === undefined ? factionsOf(context, own.owner) : [faction];
  return ofFaction(context, 'hero', keys, own.army, factions, playerName(file, own.owner) !== undefined);
};

/** The heroes that players get at their main towns, where none stands already. */
export const generatedHeroes = ({ file, directory, omissions }: Context): ReadonlyArray<WrittenObject> => {
  const taken = new Set(directory.all('Hero').map(({ at }) => tileOf(file, at)));
  return file.seats.flatMap((seat, colour) => {
    if (seat?.heroAt === undefined) return [];

    const town = directory.near('Town', seat.heroAt);
    const isOwn = town?.details.type === 'town' && town.details.owner === colour;
    omissions.drop('Heroes for a main town that the player lacks', !isOwn);
    if (!isOwn || taken.has(tileOf(file, town.at))) return [];

    return { kind: 'hero', at: town.at, owner: playerName(file, colour) };
  });
};

export const town = (context: Context, object: Placed, details: Town): Body => {
  const { file, omissions } = context;
  omissions.drop("Towns' choices of spells", details.choosesSpells);
  const keys = {
    name: details.name,
    buildings: details.built && ['village-hall', ...built(context, details.built)],
    fort: details.fort === true ? true : undefined,
    forbidden: buildings(details.forbidden),
  };
  if (object.class !== RANDOM_TOWN)
    return ofFaction(context, 'town', keys, details.army, [object.subclass], false);

  const patron = playerName(file, details.alignment) === undefined ? details.owner : details.alignment;
  const factions = factionsOf(context, patron);
  const isOwned = playerName(file, details.owner) !== undefined;
  if (patron === details.owner || factions.length === 1)
    return ofFaction(context, 'town', keys, details.army, factions, isOwned);

  omissions.note("Towns of another player's faction", 'drawn apart from it');
  return oneOf(factions.map((id) => ofFaction(context, 'town', keys, details.army, [id], false)));
};

export const dwelling = ({ catalogue }: Context, object: Placed): Body | undefined => {
  const creatures = residents(object.class, object.subclass).map((id) => catalogue.creature(id));
  return creatures.length === 0 ? undefined : body('dwelling', { creatures });
};

export const randomDwelling = (context: Context, details: RandomDwelling): Body => {
  const { catalogue, directory, omissions } = context;
  const ends = [details.minTier, details.maxTier].map((tier) => Math.min(tier + 1, 7));
  const tiers = { minTier: Math.min(...ends), maxTier: Math.max(...ends) };
  const model = details.like === 0 ? undefined : directory.tagged(details.like);
  if (model?.name === 'Town') return body('dwelling', { ...tiers, like: directory.refer(model) });

  omissions.note('Dwellings like a town that the scenario lacks', 'of any faction', details.like !== 0);
  const factions = catalogue.candidates(details.factions).map((id) => catalogue.faction(id));
  return body('dwelling', { ...tiers, factions });
};

export const abandonedMine = (context: Context, resources: ReadonlyArray<number>): Body | undefined => {
  const army = troops(context, [{ creature: TROGLODYTE, count: SQUATTERS }]);
  const options = resources
    .flatMap((id) => RESOURCES[id] ?? [])
    .map((resource) => body('mine', { resource, army }));
  return options.length === 0 ? undefined : oneOf(options);
};
