import { named } from '../../../base/json';
import { memo } from '../../../base/memo';
import type { Monster, Trap } from '../parse/details';
import type { Guard, Reward } from '../parse/goods';
import type { Quest } from '../parse/quest';
import { BESIDE } from '../tables/classes';
import { kebab, RESOURCES, SKILLS } from '../tables/names';
import type { Catalogue } from './catalogue';
import { type Body, body, type Context, oneOf } from './context';
import { bounded, effects, say, troops } from './effects';
import type { Placed } from './layout';
import { audience } from './players';
import { questKeys } from './quests';
import { scholar, SHORTFALLS, STANDARD_SITES } from './standard-sites';

const NAMED_MONSTER = 54;
const SAVAGE = 4;
const NAMED_RESOURCE = 79;
const PRIMARY_SKILL = 0;

/** The classes of random monsters by tier, and of random artifacts by rarity. */
const TIERS = [72, 73, 74, 75, 162, 163, 164];
const RARITIES = new Map([
  [66, 'treasure'],
  [67, 'minor'],
  [68, 'major'],
  [69, 'relic'],
]);

/** A site that looks like an object, and is entered as it is. */
export const site = ({ name }: Pick<Placed, 'name'>, keys: object): Body =>
  body('site', { look: kebab(name), entry: BESIDE.has(name) ? 'beside' : undefined, ...keys });

const guarded = (context: Context, { army, message }: Guard): object => ({
  guards: troops(context, army),
  message,
});

const sourceOf = ({ name, index }: Placed): string => `${kebab(name)}-${index}`;

const hoard = (context: Context, object: Placed, { army, message }: Guard, reward: Reward): object => ({
  guards: troops(context, army),
  gives: [...say(message), ...effects(context, reward, sourceOf(object))],
});

export const monster = (context: Context, object: Placed, details: Monster): Body => {
  const { catalogue, omissions } = context;
  omissions.standIn(
    'Monsters that might join or flee',
    'always fight',
    details.flees || details.disposition < SAVAGE,
  );
  const creature = object.class === NAMED_MONSTER ? catalogue.creature(object.subclass) : undefined;
  if (creature === undefined) catalogue.drawCreature();

  return body('monster', {
    creature,
    tier: TIERS.includes(object.class) ? TIERS.indexOf(object.class) + 1 : undefined,
    count: details.count > 0 ? details.count : undefined,
    grows: details.grows ? undefined : false,
    gives: [...say(details.message), ...effects(context, details.reward)],
  });
};

/** A pickup that looks like an artifact, and holds several or none. */
const bundle = (context: Context, object: Placed, guard: Guard, artifacts: ReadonlyArray<number>): Body =>
  site({ name: 'Artifact' }, { ...hoard(context, object, guard, { artifacts }), vanishes: true });

/** An artifact on the ground: the one with an id, or else a random one. */
export const artifact = (context: Context, object: Placed, guard: Guard, id: number | undefined): Body => {
  const { catalogue } = context;
  if (id !== undefined && catalogue.isSplit(id)) return bundle(context, object, guard, [id]);

  const name = id === undefined ? undefined : catalogue.artifact(id);
  const keys = name === undefined ? catalogue.drawArtifact(RARITIES.get(object.class)) : { artifact: name };
  return keys === undefined
    ? bundle(context, object, guard, [])
    : body('artifact', { ...keys, ...guarded(context, guard) });
};

/** Gold is stored in hundreds, so the size of a random pile depends on what it turns out to be. */
export const pile = (context: Context, object: Placed, guard: Guard, stored: number): Body => {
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

export const box = (context: Context, object: Placed, guard: Guard, reward: Reward): Body =>
  site(object, { ...hoard(context, object, guard, reward), vanishes: true, secret: true });

export const trap = (context: Context, object: Placed, details: Trap): Body => {
  const whom = audience(context.file, details.players, true, details.computers) ?? { for: { players: [] } };
  return site(object, {
    ...whom,
    ...hoard(context, object, details.guard, details.reward),
    ...(details.once ? { vanishes: true } : { once: 'always' }),
    hidden: true,
  });
};

/** A seer stays when its quest is done, and a guard goes. */
export const questGiver = (context: Context, object: Placed, quest: Quest, reward: Reward): Body =>
  site(object, {
    ...questKeys(context, quest),
    gives: [...say(quest.thanks), ...effects(context, reward, sourceOf(object))],
    ...(BESIDE.has(object.name) && { vanishes: true }),
  });

export const sign = (object: Placed, message: string): Body =>
  site(object, {
    gives: say(message),
    ...(BESIDE.has(object.name) ? { vanishes: true } : { once: 'always' }),
  });

const drawnFrom = (name: string, options: ReadonlyArray<Body>): Body =>
  oneOf(options.map((option) => (option.kind === 'site' ? site({ name }, option) : option)));

/** Made once for a map, since a large one has hundreds of each. */
const madeFor = memo((_: Catalogue) => new Map<string, Body>());

/** An object that is the same on every map, if it is one that sites can express. */
export const standardSite = ({ catalogue, omissions }: Context, { name }: Placed): Body | undefined => {
  const [options, shortfall] = [named(STANDARD_SITES, name), named(SHORTFALLS, name)];
  if (options === undefined) return undefined;
  if (shortfall !== undefined) omissions.standIn(name, shortfall);

  const allowed = (option: Body): Body => {
    if (option.kind !== 'artifact') return option;

    const keys = catalogue.drawArtifact(String(option.class));
    return keys === undefined ? body('site', { vanishes: true }) : body('artifact', keys);
  };
  const made = madeFor(catalogue).get(name) ?? drawnFrom(name, options.map(allowed));
  madeFor(catalogue).set(name, made);
  return made;
};

/** A scholar whose lesson the map has chosen. */
export const teacher = (context: Context, object: Placed, teaches: number, subject: number): Body => {
  const skill = teaches === PRIMARY_SKILL ? SKILLS[subject] : undefined;
  context.omissions.lack("Scholars' spells and secondary skills", skill === undefined);
  return drawnFrom(object.name, scholar(skill));
};
