import type { Monster, RandomDwelling } from '../parse/details';
import type { Guard } from '../parse/goods';
import { residents } from '../tables/dwellings';
import { KEYS, RESOURCES } from '../tables/names';
import { type Body, body, type Context, oneOf } from './context';
import { bounded, troops } from './effects';
import type { Placed } from './layout';

// The objects that both rulesets write in the same way.

export const NAMED_ARTIFACT = 5;
const NAMED_MONSTER = 54;
const NAMED_RESOURCE = 79;

/** The classes of random monsters by tier, and of random artifacts by rarity from 66. */
const TIERS = [72, 73, 74, 75, 162, 163, 164];
const RARITIES = ['treasure', 'minor', 'major', 'relic'];

export const guarded = (context: Context, { army, message }: Guard): object => ({
  guards: troops(context, army),
  message,
});

/** A monster's creature and number. */
export const herd = ({ catalogue }: Context, object: Placed, { count, grows }: Monster): object => {
  const creature = object.class === NAMED_MONSTER ? catalogue.creature(object.subclass) : undefined;
  if (creature === undefined) catalogue.draws.add('creatures');

  return {
    creature,
    tier: TIERS.includes(object.class) ? TIERS.indexOf(object.class) + 1 : undefined,
    count: count > 0 ? count : undefined,
    grows: grows ? undefined : false,
  };
};

/** An artifact on the ground. Nothing if it is several, being split into parts, or none, with all banned. */
export const artifact = (context: Context, object: Placed, guard: Guard): Body | undefined => {
  const { catalogue } = context;
  const [name, ...others] = object.class === NAMED_ARTIFACT ? catalogue.pieces(object.subclass) : [];
  const keys = name === undefined ? catalogue.drawArtifact(RARITIES[object.class - 66]) : { artifact: name };
  return keys === undefined || others.length > 0
    ? undefined
    : body('artifact', { ...keys, ...guarded(context, guard) });
};

/** Gold is stored in hundreds, so the size of a random pile depends on what it turns out to be. */
const pile = (context: Context, object: Placed, guard: Guard, stored: number): Body => {
  const keys = guarded(context, guard);
  const of = (resource: string): Body =>
    body('pile', {
      resource,
      amount: stored === 0 ? undefined : bounded(resource === 'gold' ? stored * 100 : stored),
      ...keys,
    });
  const resource = object.class === NAMED_RESOURCE ? RESOURCES[object.subclass] : undefined;
  if (resource !== undefined) return of(resource);

  return stored === 0 ? body('pile', keys) : oneOf(RESOURCES.map(of));
};

const dwelling = ({ catalogue }: Context, object: Placed): Body | undefined => {
  const creatures = residents(object.class, object.subclass).map((id) => catalogue.creature(id));
  return creatures.length === 0 ? undefined : body('dwelling', { creatures });
};

const randomDwelling = ({ catalogue, directory, omissions }: Context, details: RandomDwelling): Body => {
  const ends = [details.minTier, details.maxTier].map((tier) => Math.min(tier + 1, 7));
  const tiers = { minTier: Math.min(...ends), maxTier: Math.max(...ends) };
  const model = details.like === 0 ? undefined : directory.town(details.like);
  if (model !== undefined) return body('dwelling', { ...tiers, like: directory.refer(model) });

  omissions.note('Dwellings like a town that the scenario lacks', 'of any faction', details.like !== 0);
  const factions = catalogue.candidates(details.factions).map((id) => catalogue.faction(id));
  return body('dwelling', { ...tiers, factions });
};

/** What an abandoned mine may turn out to yield. */
export const yields = (resources: ReadonlyArray<number>): ReadonlyArray<string> => {
  const names = resources.flatMap((id) => RESOURCES[id] ?? []);
  return names.length === 0 ? ['gold'] : names;
};

const passage = ({ name, subclass }: Placed): Body | undefined => {
  const keyed = (kind: string): Body => body(kind, { colour: KEYS[subclass] ?? `key-${subclass}` });
  const monolith = (way: string): Body => body('monolith', { colour: `colour-${subclass}`, way });
  switch (name) {
    case 'Boat':
      return body('boat');
    case 'Subterranean Gate':
      return body('gate');
    case "Keymaster's Tent":
      return keyed('tent');
    case 'Border Guard':
      return keyed('border-guard');
    case 'Border Gate':
      return keyed('border-gate');
    case 'Monolith':
      return monolith('both');
    case 'Monolith Entrance':
      return monolith('in');
    case 'Monolith Exit':
      return monolith('out');
    default:
      return undefined;
  }
};

/** Nothing if the object is none of these, or is of a sort that the editions do not have. */
export const common = (context: Context, object: Placed): Body | undefined => {
  const { details, subclass } = object;
  switch (details.type) {
    case 'mine':
      return body('mine', { resource: RESOURCES[subclass] });
    case 'dwelling':
      return dwelling(context, object);
    case 'random-dwelling':
      return randomDwelling(context, details);
    case 'garrison':
      return body('garrison', { army: troops(context, details.army), removable: details.removable });
    case 'pile':
      return pile(context, object, details.guard, details.amount);
    default:
      return passage(object);
  }
};
