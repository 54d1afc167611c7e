import type { Json } from '../../../base/json';
import type { WrittenObject } from '../../../map';
import { artifact, common, guarded, yields } from '../convert/common';
import { body, type Context, stated, type Writer } from '../convert/context';
import { effects, say, sourceOf } from '../convert/effects';
import { tileOf } from '../convert/layout';
import type { MapFile } from '../parse/file';
import {
  creatureName,
  factionName,
  heroKey,
  namesUpTo,
  skillName,
  SPELL_BOOK,
  spellName,
} from '../tables/ids';
import { kebab } from '../tables/names';
import { customHeroes, hero, prison } from './heroes';
import { event, monster, plain, questGiver, scholar } from './sites';
import { buildings, town } from './towns';

const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert', 'impossible'];
const SHARED_DWELLING = 20;
const HOLE = 124;
const ANTI_MAGIC = 1;
const LAST_SKILL = 27;
const LAST_SPELL = 69;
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
      return body(kind, { spell: spellName(details.spell), ...guarded(context, details.guard) });
    case 'shrine':
      return body(kind, { spell: spellName(details.spell) });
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

/** Where a map allows no hero at all, the original still offers Lord Haart. */
const hirable = (file: MapFile): ReadonlyArray<string> => {
  const names = file.allowedHeroes.flatMap((id) =>
    file.reservedHeroes.includes(id) ? [] : (heroKey(id) ?? []),
  );
  return names.length > 0 ? names : ['lord-haart'];
};

/** What a draw may give, which is how the map's bans are written. */
const pools = ({ file, catalogue }: Context): Json => ({
  factions: catalogue.candidates().flatMap((id) => factionName(id) ?? []),
  creatures: catalogue.wild,
  artifacts: catalogue.loot,
  heroes: hirable(file),
  skills: namesUpTo(LAST_SKILL, skillName, file.bannedSkills),
  spells: namesUpTo(LAST_SPELL, spellName, [...file.bannedSpells, TITANS_BOLT]),
});

const grailOf = ({ file }: Context): object | undefined =>
  file.objects
    .flatMap(({ anchor, details }) =>
      details.type === 'grail' ? [{ near: anchor, radius: Math.min(details.radius, file.size) }] : [],
    )
    .at(-1);

/** A hole is scenery in the file, but nobody can dig or land where one is. */
const holes = ({ file }: Context): ReadonlyArray<WrittenObject> =>
  file.objects.flatMap(({ anchor, template }) =>
    template.class === HOLE && tileOf(file, anchor) >= 0 ? [{ kind: 'hole', at: anchor }] : [],
  );

/** Writes a map for the rules of `heroes3`. */
export const heroes3Writer: Writer = {
  rules: 'heroes3',
  identity: 'identity',
  body: bodyOf,
  hero,
  // Nothing with a flag is written twice, or it would yield twice.
  entrance: ({ directory, omissions }, object, { at, footprint, closed, ...first }) => {
    const { name, details } = object;
    if (details.type.endsWith('dwelling') && first.kind !== 'landmark')
      return body('entrance', { of: directory.refer(object) });

    omissions.note(name, 'works at one of its entrances', 'owner' in details);
    return 'owner' in details ? undefined : first;
  },
  buildings: (_context, _town, bits) => buildings(bits),
  complete: (context, scenario) => {
    const { levelCap, rumours } = context.file;
    const difficulty = DIFFICULTIES[context.difficulty ?? -1];
    const custom = customHeroes(context);
    return {
      rules: 'heroes3',
      ...scenario,
      objects: [...holes(context), ...(scenario.objects ?? [])],
      ...stated({ grail: grailOf(context) }),
      content: {
        pools: pools(context),
        ...(difficulty !== undefined && { setup: { difficulty } }),
        ...(rumours.length > 0 && { calendar: { rumours } }),
        ...(levelCap > 0 && { careers: { levelLimit: levelCap } }),
        ...(Object.keys(custom).length > 0 && { customHeroes: custom }),
      },
    };
  },
  carry: ({ catalogue }, kept) => {
    const listed = kept.artifacts.flatMap((id) => (id === SPELL_BOOK ? [] : catalogue.piecesOf(id)));
    const artifacts = kept.allArtifacts || [...listed, ...(kept.spells ? ['spell-book'] : [])];
    const { experience, skills, secondarySkills: secondary, spells } = kept;
    const army = kept.creatures.flatMap((id) => creatureName(id) ?? []);
    return {
      keep: { experience, skills, secondary, spells, army, artifacts, backpack: artifacts },
      ...(listed.length > 0 && { handOver: { artifacts: listed, backpack: listed } }),
    };
  },
};
