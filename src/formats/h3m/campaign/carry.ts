import type { CampaignScenario, HeroSlot } from '../../../campaign';
import { creatureName } from '../convert/catalogue';
import type { Context } from '../convert/context';
import type { Kept } from '../parse/campaign';
import type { MapFile, MapObject } from '../parse/file';
import { ARTIFACTS } from '../tables/artifacts';
import { heroTag } from '../tables/heroes';

const HERO = 34;
const SPELL_BOOK = 0;

const standIn = (object: MapObject): MapObject => {
  const { details, template } = object;
  if (details.type !== 'placeholder') return object;

  const { owner, identity } = details;
  return {
    ...object,
    template: { ...template, class: HERO },
    details: { type: 'hero', owner, identity, army: [], tight: false },
  };
};

/** A map with an ordinary hero on each placeholder, so that goals and quests find it and the map plays alone. */
export const withStandIns = (file: MapFile): MapFile => ({ ...file, objects: file.objects.map(standIn) });

/**
 * The slots of a map's placeholders, in order of rank. One that nobody fills vanishes, unless a goal or a quest
 * names it. So this must be asked before anything else refers to a hero.
 */
export const slotsOf = ({ directory }: Context, original: MapFile): ReadonlyArray<HeroSlot> =>
  directory
    .all('Hero')
    .flatMap((object) => {
      const details = original.objects[object.index]?.details;
      return details?.type === 'placeholder' ? [{ object, details }] : [];
    })
    .sort((a, b) => (a.details.rank ?? 0) - (b.details.rank ?? 0))
    .map(({ object, details }) => {
      const [hero, optional] = [heroTag(details.identity), directory.idOf(object) === undefined];
      return {
        id: directory.refer(object),
        ...(hero !== undefined && { hero }),
        ...(optional && { optional }),
      };
    });

/** What heroes may bring. Listed artifacts also pass on from heroes who stay behind. */
export const carryOf = ({ catalogue }: Context, kept: Kept): Pick<CampaignScenario, 'keep' | 'handOver'> => {
  const listed = kept.artifacts.filter((id) => id !== SPELL_BOOK && id <= (ARTIFACTS.at(-1)?.[0] ?? 0));
  const artifacts = [...listed, ...(kept.spells ? [SPELL_BOOK] : [])].flatMap((id) => catalogue.namesOf(id));
  return {
    keep: {
      experience: kept.experience,
      skills: kept.skills,
      army: kept.creatures.flatMap((id) => creatureName(id) ?? []),
      artifacts: kept.allArtifacts || artifacts,
    },
    ...(listed.length > 0 && { handOver: { artifacts: listed.flatMap((id) => catalogue.namesOf(id)) } }),
  };
};
