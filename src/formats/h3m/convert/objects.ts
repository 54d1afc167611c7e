import type { WrittenObject } from '../../../map/scenario/written';
import { SCROLL } from '../tables/artifacts';
import { BESIDE, hasRules } from '../tables/classes';
import { KEYS, RESOURCES } from '../tables/names';
import { type Body, body, type Context, stated } from './context';
import { troops } from './effects';
import { abandonedMine, dwelling, hero, randomDwelling, town } from './holdings';
import type { Placed, Porch } from './layout';
import { playerName } from './players';
import { artifact, box, monster, pile, questGiver, sign, site, standardSite, teacher, trap } from './sites';

const NAMED_ARTIFACT = 5;
const NORTH = ['NW', 'N', 'NE'];
/** The kinds that are closed to the north unless they say otherwise. */
const BUILDINGS = new Set(['town', 'mine', 'dwelling', 'gate', 'monolith']);

/** An object with nothing but a class and a subclass. */
const plain = (context: Context, object: Placed): Body | undefined => {
  const { name, subclass } = object;
  const keyed = (kind: string): Body => body(kind, { colour: KEYS[subclass] ?? `key-${subclass}` });
  const monolith = (way: string): Body => body('monolith', { colour: `colour-${subclass}`, way });
  switch (name) {
    case 'Boat':
      return body('boat');
    case 'Treasure Chest':
      return body('chest');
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
      return standardSite(context, object);
  }
};

/** A prison must still give way, since maps use one as a door. */
const prison = ({ omissions }: Context, object: Placed): Body => {
  omissions.standIn(object.name, 'opens, but frees nobody');
  return site(object, { vanishes: true });
};

/** Nothing if the ruleset has no rules for it. */
const ruled = (context: Context, object: Placed): Body | undefined => {
  const { details, subclass } = object;
  switch (details.type) {
    case 'plain':
      return plain(context, object);
    case 'flagged':
    case 'shrine':
    case 'witch':
    case 'grail':
    case 'placeholder':
      return undefined;
    case 'hero':
      return object.name === 'Prison' ? prison(context, object) : hero(context, details);
    case 'town':
      return town(context, object, details);
    case 'mine':
      return subclass < RESOURCES.length ? body('mine', { resource: RESOURCES[subclass] }) : undefined;
    case 'abandoned-mine':
      return abandonedMine(context, details.resources);
    case 'dwelling':
      return dwelling(context, object);
    case 'random-dwelling':
      return randomDwelling(context, details);
    case 'garrison':
      return body('garrison', { army: troops(context, details.army), removable: details.removable });
    case 'monster':
      return monster(context, object, details);
    case 'artifact':
      return artifact(context, object, details.guard, object.class === NAMED_ARTIFACT ? subclass : undefined);
    case 'scroll':
      context.omissions.standIn(object.name, 'holds no spell');
      return artifact(context, object, details.guard, SCROLL);
    case 'pile':
      return pile(context, object, details.guard, details.amount);
    case 'box':
      return box(context, object, details.guard, details.reward);
    case 'event':
      return trap(context, object, details);
    case 'seer':
    case 'quest-guard':
      return questGiver(context, object, details.quest, details.reward);
    case 'sign':
      return sign(object, details.message);
    case 'scholar':
      return details.teaches === undefined
        ? standardSite(context, object)
        : teacher(context, object, details.teaches, details.subject);
  }
};

const landmark = ({ omissions }: Context, { name, class: sort }: Placed): Body => {
  if (hasRules(sort)) omissions.standIn(name, 'a landmark that does nothing');
  else omissions.note(name, 'a landmark that does nothing');

  return body('landmark', { name });
};

/** An object as the scenario has it, but for its id: whether it needs one is known only at the end. */
export const written = (context: Context, object: Placed): WrittenObject => {
  const { name, details, at, footprint, open } = object;
  const { kind, ...keys } = ruled(context, object) ?? landmark(context, object);
  const isInert = kind === 'landmark';
  return {
    kind,
    at,
    ...stated({
      owner: 'owner' in details && !isInert ? playerName(context.file, details.owner) : undefined,
      footprint: isInert && BESIDE.has(name) ? [[0, 0], ...footprint] : footprint,
    }),
    ...(open === BUILDINGS.has(kind) && { closed: open ? [] : [...NORTH] }),
    ...keys,
  };
};

/** A further entrance bars the way as the first does, which takes a landmark on it. */
export const porch = ({ name, at, open }: Porch): WrittenObject => ({
  kind: 'landmark',
  at,
  ...stated({ footprint: BESIDE.has(name) ? [[0, 0]] : [], closed: open ? [] : [...NORTH] }),
  name,
});
