import { named } from '../../../base/json';
import { memo } from '../../../base/memo';
import type { Catalogue } from '../convert/catalogue';
import { herd, NAMED_ARTIFACT } from '../convert/common';
import { type Body, body, type Context, oneOf } from '../convert/context';
import { effects, say, sourceOf, troops } from '../convert/effects';
import type { Placed } from '../convert/layout';
import { audience } from '../convert/players';
import type { Monster, Trap } from '../parse/details';
import type { Guard, Reward } from '../parse/goods';
import type { Quest } from '../parse/quest';
import { BESIDE } from '../tables/classes';
import { kebab, SKILLS } from '../tables/names';
import { questKeys } from './quests';
import { scholar, SHORTFALLS, STANDARD_SITES } from './standard-sites';

const SAVAGE = 4;
const PRIMARY_SKILL = 0;

/** A site that looks like an object, and is entered as it is. */
export const site = ({ name }: Pick<Placed, 'name'>, keys: object): Body =>
  body('site', { look: kebab(name), entry: BESIDE.has(name) ? 'beside' : undefined, ...keys });

const hoard = (context: Context, object: Placed, { army, message }: Guard, reward: Reward): object => ({
  guards: troops(context, army),
  gives: [...say(message), ...effects(context, reward, sourceOf(object))],
});

export const monster = (context: Context, object: Placed, details: Monster): Body => {
  context.omissions.standIn(
    'Monsters that might join or flee',
    'always fight',
    details.flees || details.disposition < SAVAGE,
  );
  return body('monster', {
    ...herd(context, object, details),
    gives: [...say(details.message), ...effects(context, details.reward)],
  });
};

/** A pickup that looks like an artifact, and holds several or none. */
export const bundle = (context: Context, object: Placed, guard: Guard): Body => {
  const { catalogue } = context;
  const parts = object.class === NAMED_ARTIFACT ? catalogue.piecesOf(object.subclass) : [];
  const gives = [...say(guard.message), ...parts.map((artifact) => ({ type: 'artifact', artifact }))];
  return site(object, { guards: troops(context, guard.army), gives, vanishes: true });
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
