import type { Json } from '../../../base/json';
import { artifact, common, guarded, yields } from '../convert/common';
import { body, type Context, stated, type Writer } from '../convert/context';
import { effects, say, sourceOf } from '../convert/effects';
import { creatureName, factionName, heroKey, namesUpTo, skillName, SPELL_BOOK } from '../tables/ids';
import { kebab, SPELLS } from '../tables/names';
import { customHeroes, hero, prison } from './heroes';
import { event, monster, plain, questGiver, scholar } from './sites';
import { buildings, town } from './towns';

const SHARED_DWELLING = 20;
const ANTI_MAGIC = 1;
const LAST_SKILL = 27;
/** It comes only with an artifact. */
const TITANS_BOLT = 57;

const bodyOf: Writer['body'] = (context, object) => {
  const { details, subclass } = object;
  const kind = kebab(object.name);
  switch (details.type) {
    case 'hero':
      return kind === 'prison' ? prison(context, details) : hero(context, details);
    case 'town':
      return town(context, object, details);
    case 'dwelling': {
      const shared =
        object.class === SHARED_DWELLING ? ['elemental-conflux', 'golem-factory'][subclass] : undefined;
      return shared === undefined ? common(context, object) : body(shared);
    }
    case 'abandoned-mine':
      return body('abandoned-mine', { resources: yields(details.resources) });
    case 'garrison':
      return {
        ...common(context, object),
        kind: subclass === ANTI_MAGIC ? 'anti-magic-garrison' : 'garrison',
      };
    case 'monster':
      return monster(context, object, details);
    case 'artifact':
      return (
        artifact(context, object, details.guard) ??
        body('site', { look: kind, entry: 'beside', vanishes: true, gives: say(details.guard.message) })
      );
    case 'scroll':
      return body(kind, { spell: SPELLS[details.spell], ...guarded(context, details.guard) });
    case 'shrine':
      return body(kind, { spell: SPELLS[details.spell ?? -1] });
    case 'witch':
      return body(kind, { skills: details.skills?.flatMap((id) => skillName(id) ?? []) });
    case 'scholar':
      return scholar(details.teaches, details.subject);
    case 'box':
      return {
        ...body(kind, guarded(context, details.guard)),
        gives: effects(context, details.reward, sourceOf(object)),
      };
    case 'event':
      return event(context, object, details);
    case 'seer':
    case 'quest-guard':
      return questGiver(context, object, details.quest, details.reward);
    case 'sign':
      return body(kind, { message: details.message });
    default:
      return kind === 'whirlpool'
        ? body(kind, { pool: sourceOf(object) })
        : (common(context, object) ?? plain(object));
  }
};

/** What a draw may give, which is how the map's bans are written. */
const pools = ({ file, catalogue }: Context): Json => ({
  factions: catalogue.candidates().flatMap((id) => factionName(id) ?? []),
  creatures: catalogue.wild,
  artifacts: catalogue.loot,
  heroes: file.allowedHeroes.flatMap((id) => (file.reservedHeroes.includes(id) ? [] : (heroKey(id) ?? []))),
  skills: namesUpTo(LAST_SKILL, skillName, file.bannedSkills),
  spells: namesUpTo(SPELLS.length - 1, (id) => SPELLS[id], [...file.bannedSpells, TITANS_BOLT]),
});

const grailOf = ({ file }: Context): object | undefined =>
  file.objects
    .flatMap(({ anchor, details }) =>
      details.type === 'grail' ? [{ near: anchor, radius: Math.min(details.radius, file.size) }] : [],
    )
    .at(-1);

/** Writes a map for the rules of `heroes3`. */
export const heroes3Writer: Writer = {
  rules: 'heroes3',
  identity: 'career.identity',
  body: bodyOf,
  hero,
  // Two dwellings would grow twice the creatures, so the further entrance of one is plain ground.
  entrance: ({ omissions }, { name, details }, { at, footprint, closed, ...first }) => {
    omissions.note(name, 'works at one of its entrances', 'owner' in details);
    return 'owner' in details ? undefined : first;
  },
  buildings,
  complete: (context, scenario) => {
    const { levelCap } = context.file;
    const custom = customHeroes(context);
    return {
      rules: 'heroes3',
      ...scenario,
      ...stated({ grail: grailOf(context) }),
      content: {
        pools: pools(context),
        ...(levelCap > 0 && { careers: { levelLimit: levelCap } }),
        ...(Object.keys(custom).length > 0 && { customHeroes: custom }),
      },
    };
  },
  carry: ({ catalogue }, kept) => {
    const listed = kept.artifacts.flatMap((id) => (id === SPELL_BOOK ? [] : catalogue.piecesOf(id)));
    return {
      keep: {
        experience: kept.experience,
        skills: kept.skills,
        army: kept.creatures.flatMap((id) => creatureName(id) ?? []),
        artifacts: kept.allArtifacts || [...listed, ...(kept.spells ? ['spell-book'] : [])],
      },
    };
  },
};
