import { artifact, common, guarded } from '../convert/common';
import { type Body, body, type Context, type Writer } from '../convert/context';
import type { Placed } from '../convert/layout';
import { classicSpelling, creatureName, SCROLL, SPELL_BOOK } from '../tables/ids';
import { built } from './buildings';
import { content } from './content';
import { abandonedMine, fixedFaction, hero, town } from './holdings';
import { box, bundle, monster, questGiver, sign, site, standardSite, teacher, trap } from './sites';
import { firstWeekWheels } from './wheels';

const NORMAL = 1;

/** A prison must still give way, since maps use one as a door. */
const prison = ({ omissions }: Context, object: Placed): Body => {
  omissions.standIn(object.name, 'opens, but frees nobody');
  return site(object, { vanishes: true });
};

const bodyOf: Writer['body'] = (context, object) => {
  const { details } = object;
  switch (details.type) {
    case 'hero':
      return object.name === 'Prison' ? prison(context, object) : hero(context, details);
    case 'town':
      return town(context, object, details);
    case 'abandoned-mine':
      return abandonedMine(context, details.resources);
    case 'monster':
      return monster(context, object, details);
    case 'artifact':
      return artifact(context, object, details.guard) ?? bundle(context, object, details.guard);
    case 'scroll':
      context.omissions.standIn(object.name, 'holds no spell');
      return body('artifact', {
        artifact: context.catalogue.pieces(SCROLL)[0],
        ...guarded(context, details.guard),
      });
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
    default:
      return object.name === 'Treasure Chest'
        ? body('chest')
        : (common(context, object) ?? standardSite(context, object));
  }
};

/** Writes a map for the classic rules. The scenario carries the content that it needs. */
export const classicWriter: Writer = {
  rules: 'classic',
  identity: 'tags',
  body: bodyOf,
  hero,
  // A further entrance bars the way as the first does, which takes a landmark on it.
  entrance: ({ omissions }, { name }) => {
    if (name === 'Dwelling') omissions.note(name, 'works at one of its entrances');
    else omissions.standIn(name, 'works at one of its entrances');

    return body('landmark', { name });
  },
  buildings: (context, post, bits) => built(context, bits, fixedFaction(context, post)),
  complete: (context, { objects = [], events = [], ...scenario }) => {
    const { file, omissions } = context;
    omissions.lack(
      "The campaign's difficulty",
      context.difficulty !== undefined && context.difficulty !== NORMAL,
    );
    omissions.lack('Rumours', file.rumours.length);
    omissions.lack(
      'Bans on spells and secondary skills',
      file.bannedSpells.length + file.bannedSkills.length,
    );
    omissions.lack("Limit on heroes' levels", file.levelCap > 0);

    const wheels = firstWeekWheels(context);
    return {
      ...scenario,
      objects: [...objects, ...wheels.objects],
      events: [...events, ...wheels.events],
      content: content(context),
    };
  },
  carry: ({ catalogue }, kept) => {
    const listed = kept.artifacts.flatMap((id) => (id === SPELL_BOOK ? [] : catalogue.piecesOf(id)));
    return {
      keep: {
        experience: kept.experience,
        skills: kept.skills,
        army: kept.creatures.flatMap((id) => creatureName(id) ?? []).map(classicSpelling),
        artifacts: kept.allArtifacts || [...listed, ...(kept.spells ? ['spell-book'] : [])],
      },
      ...(listed.length > 0 && { handOver: { artifacts: listed } }),
    };
  },
};
