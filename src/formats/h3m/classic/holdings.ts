import { yields } from '../convert/common';
import { type Body, body, type Context, oneOf } from '../convert/context';
import { bounded, isRandom, troops } from '../convert/effects';
import { fitting } from '../convert/gear';
import type { Placed } from '../convert/layout';
import { factionsOf, playerName } from '../convert/players';
import type { Stack } from '../parse/goods';
import type { Hero } from '../parse/hero';
import type { Town } from '../parse/town';
import { RANDOM_TOWN } from '../tables/classes';
import { heroFaction, heroKey, heroName } from '../tables/ids';
import { SKILLS } from '../tables/names';
import { built, forbidden } from './buildings';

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
  omissions.lack("Heroes' biographies", (own.biography ?? usual.biography ?? '') !== '');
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
    tags: context.isCampaign ? [heroKey(own.identity) ?? []].flat() : [],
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
  omissions.lack("Towns' tight formations", details.tight);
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

export const abandonedMine = (context: Context, resources: ReadonlyArray<number>): Body => {
  const army = troops(context, [{ creature: TROGLODYTE, count: SQUATTERS }]);
  return oneOf(yields(resources).map((resource) => body('mine', { resource, army })));
};
