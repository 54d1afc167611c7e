import type { WrittenObject } from '../../../map/scenario/written';
import type { RandomDwelling } from '../parse/details';
import type { Stack } from '../parse/goods';
import type { Hero } from '../parse/hero';
import type { Town } from '../parse/town';
import { residents } from '../tables/dwellings';
import { heroFaction, heroName, heroTag } from '../tables/heroes';
import { COLOURS, RESOURCES, SKILLS } from '../tables/names';
import { built, forbidden } from './buildings';
import { type Body, body, type Context, oneOf } from './context';
import { bounded, isRandom, troops } from './effects';
import { fitting } from './gear';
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
  keys: (faction: number | undefined) => object,
  army: ReadonlyArray<Stack>,
  factions: ReadonlyArray<number>,
  followsOwner: boolean,
): Body => {
  const { catalogue, omissions } = context;
  const settled = (id: number): Body =>
    body(kind, { faction: catalogue.faction(id), army: troops(context, army, id), ...keys(id) });
  if (factions.length === 1 || (!followsOwner && army.some(isRandom))) return oneOf(factions.map(settled));

  for (const id of factions) catalogue.faction(id);
  const fate = 'taken from the first faction that their owner may have';
  omissions.standIn('Creatures given only by tier', fate, army.filter(isRandom).length);
  return body(kind, { army: troops(context, army, factions[0]), ...keys(undefined) });
};

export const hero = (context: Context, own: Hero): Body => {
  const { file, catalogue, omissions } = context;
  const usual = file.heroes[own.identity ?? -1] ?? {};
  omissions.lack("Heroes' secondary skills", (own.secondarySkills ?? usual.secondarySkills)?.length);
  omissions.lack("Heroes' spells", (own.spells ?? usual.spells)?.length);
  omissions.drop("Heroes' biographies", (own.biography ?? usual.biography ?? '') !== '');
  omissions.lack("Heroes' patrols", own.patrol !== undefined);

  const skills = own.skills ?? usual.skills;
  const experience = bounded(own.experience ?? usual.experience ?? 0);
  const given = own.gear ?? usual.gear;
  const gear = given && fitting(context, given);
  const keys = {
    name: [own.name, usual.name, heroName(own.identity)].find((name) => name !== undefined && name !== ''),
    skills: skills && Object.fromEntries(SKILLS.map((name, at) => [name, skills[at] ?? 0])),
    experience: experience > 0 ? experience : undefined,
    artifacts: gear && [...gear.worn, ...gear.backpack].flatMap((id) => catalogue.pieces(id)),
    // A campaign knows a hero again by this.
    tags: context.isCampaign ? [heroTag(own.identity) ?? []].flat() : [],
    formation: own.tight ? 'tight' : undefined,
  };
  const faction = heroFaction(own.identity);
  const factions = faction === undefined ? factionsOf(context, own.owner) : [faction];
  return ofFaction(
    context,
    'hero',
    () => keys,
    own.army,
    factions,
    playerName(file, own.owner) !== undefined,
  );
};

export const generatedId = (colour: number): string => `first-hero-of-${COLOURS[colour] ?? ''}`;

/** The heroes that players get at their main towns, where none stands already. */
export const generatedHeroes = (context: Context): ReadonlyArray<WrittenObject> => {
  const { file, directory, omissions, isCampaign } = context;
  const taken = new Set(directory.all('Hero').map(({ at }) => tileOf(file, at)));
  return file.seats.flatMap((seat, colour) => {
    if (seat?.heroAt === undefined) return [];

    const town = directory.at('Town', seat.heroAt);
    const isOwn = town?.details.type === 'town' && town.details.owner === colour;
    omissions.drop('Heroes for a main town that the player lacks', !isOwn);
    if (!isOwn || taken.has(tileOf(file, town.at))) return [];

    return {
      ...(isCampaign && { id: generatedId(colour) }),
      kind: 'hero',
      at: town.at,
      owner: playerName(file, colour),
    };
  });
};

/** The player whose faction a random town takes. */
const patronOf = ({ file }: Context, { alignment, owner }: Town): number | undefined =>
  playerName(file, alignment) === undefined ? owner : alignment;

/** The factions that a town may turn out to have. */
const townFactions = (context: Context, { class: sort, subclass, details }: Placed): ReadonlyArray<number> =>
  sort === RANDOM_TOWN && details.type === 'town'
    ? factionsOf(context, patronOf(context, details))
    : [subclass];

/** A town's faction, unless it is still to be drawn. */
export const fixedFaction = (context: Context, object: Placed): number | undefined => {
  const [first, ...others] = townFactions(context, object);
  return others.length === 0 ? first : undefined;
};

export const town = (context: Context, object: Placed, details: Town): Body => {
  const { file, omissions } = context;
  const { army = [] } = details;
  const isOwned = playerName(file, details.owner) !== undefined;
  omissions.lack("Towns' choices of spells", details.requiredSpells.length + details.bannedSpells.length > 0);
  omissions.drop("Towns' tight formations", details.tight);
  const keys = (faction: number | undefined): object => ({
    name: details.name,
    buildings: details.built && ['village-hall', ...built(context, details.built, faction)],
    fort: details.fort === true ? true : undefined,
    forbidden: forbidden(context, details.forbidden ?? [], faction),
  });
  const factions = townFactions(context, object);
  if (patronOf(context, details) === details.owner || factions.length === 1)
    return ofFaction(context, 'town', keys, army, factions, isOwned);

  omissions.standIn("Towns of another player's faction", 'drawn apart from it');
  return oneOf(factions.map((id) => ofFaction(context, 'town', keys, army, [id], false)));
};

export const dwelling = ({ catalogue }: Context, object: Placed): Body | undefined => {
  const creatures = residents(object.class, object.subclass).map((id) => catalogue.creature(id));
  return creatures.length === 0 ? undefined : body('dwelling', { creatures });
};

export const randomDwelling = (context: Context, details: RandomDwelling): Body => {
  const { catalogue, directory, omissions } = context;
  const ends = [details.minTier, details.maxTier].map((tier) => Math.min(tier + 1, 7));
  const tiers = { minTier: Math.min(...ends), maxTier: Math.max(...ends) };
  const model = details.like === 0 ? undefined : directory.town(details.like);
  if (model !== undefined) return body('dwelling', { ...tiers, like: directory.refer(model) });

  omissions.note('Dwellings like a town that the scenario lacks', 'of any faction', details.like !== 0);
  const factions = catalogue.candidates(details.factions).map((id) => catalogue.faction(id));
  return body('dwelling', { ...tiers, factions });
};

export const abandonedMine = (context: Context, resources: ReadonlyArray<number>): Body => {
  const army = troops(context, [{ creature: TROGLODYTE, count: SQUATTERS }]);
  const names = resources.flatMap((id) => RESOURCES[id] ?? []);
  return oneOf((names.length === 0 ? ['gold'] : names).map((resource) => body('mine', { resource, army })));
};
