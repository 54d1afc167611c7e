import { capped, codec as c, named, type Refusal, refusal } from '../../..';
import { contentOf, earn, entry, equip, learn, times, unaffordable } from '../../../classic';
import { armyOf, defineOrder, type MapContent, objectIn, type Order, type Seen } from '../../../map';
import { artifactTable, classTable, heroTable } from '../../content';
import { canLearnSkill, career, rankOf, teachSkill } from '../../heroes';
import { checkSpare, partWith, spareIn } from './creatures';
import type { OnArtifact } from '../../heroes/artifacts';
import { checkParting } from './merchants';
import { checkCustomer, customersOf, services, shop } from './services';
import { serviceSettings } from './settings';

// The services that a hero learns from: altars and universities.

interface Holder {
  readonly content: MapContent;
}

const checkAlignment = (holder: Holder, faction: string, barred: 'good' | 'evil'): Refusal | null =>
  serviceSettings.of(holder)[barred].includes(faction)
    ? refusal('wrong-alignment', `The altar takes no such offering from ${barred} heroes.`, {
        alignment: barred,
      })
    : null;

const offeringOf = (holder: Holder, artifact: string): number =>
  named(serviceSettings.of(holder).offerings, entry(artifactTable.of(holder), artifact).class ?? '') ?? 0;

/** Gives an artifact up at an altar, for experience. */
export const sacrificeArtifact: Order<'sacrifice-artifact', OnArtifact> = defineOrder({
  type: 'sacrifice-artifact',
  fields: { hero: c.text, artifact: c.reference('artifact') },
  candidates: (chart) =>
    customersOf(chart, 'altar').flatMap(([{ id, props }]) =>
      [...new Set(props.artifacts)].map((artifact) => ({
        type: 'sacrifice-artifact' as const,
        hero: id,
        artifact,
      })),
    ),
  check: (chart, { hero, artifact }) =>
    checkCustomer(
      chart,
      hero,
      'altar',
      ({ props }) =>
        checkAlignment(chart, props.faction, 'evil') ??
        checkParting(chart, props.artifacts, artifact) ??
        (offeringOf(chart, artifact) > 0
          ? null
          : refusal('not-wanted', 'Nobody takes that artifact.', { artifact })),
    ),
  apply: (world, { hero, artifact }) =>
    learn(equip(world, hero, artifact, -1), hero, offeringOf(world, artifact)),
});

/** Gives creatures up at an altar, for experience. The most of each troop are listed. */
export const sacrificeCreatures: Order<
  'sacrifice-creatures',
  { readonly hero: string; readonly slot: number; readonly count: number }
> = defineOrder({
  type: 'sacrifice-creatures',
  fields: { hero: c.text, slot: c.amount, count: c.integer(1) },
  candidates: (chart) =>
    customersOf(chart, 'altar').flatMap(([{ id, props }]) =>
      props.army
        .map((_, slot) => ({
          type: 'sacrifice-creatures' as const,
          hero: id,
          slot,
          count: spareIn(props.army, slot),
        }))
        .filter(({ count }) => count > 0),
    ),
  check: (chart, { hero, slot, count }) =>
    checkCustomer(
      chart,
      hero,
      'altar',
      ({ props }) => checkAlignment(chart, props.faction, 'good') ?? checkSpare(props.army, slot, count),
    ),
  apply: (world, { hero, slot, count }) => {
    const giver = objectIn(world, hero);
    const troop = giver && armyOf(world, giver)[slot];
    if (troop === undefined) return world;

    const each = 5 * Math.floor(entry(contentOf(world).creatures, troop.creature).strength / 40);
    return learn(partWith(world, hero, slot, count), hero, capped(each * count));
  },
});

const suitsClass = (holder: Holder, pupil: Seen, skill: string): boolean => {
  const row = named(heroTable.of(holder), career.seen(pupil)?.identity ?? '');
  return row === undefined || (named(entry(classTable.of(holder), row.class).secondary, skill) ?? 0) > 0;
};

/** Buys the basic rank of a secondary skill at a university. One on the map teaches only what suits the hero's class. */
export const study: Order<'study', { readonly hero: string; readonly skill: string }> = defineOrder({
  type: 'study',
  fields: { hero: c.text, skill: c.reference('skill') },
  candidates: (chart) =>
    customersOf(chart, 'university').flatMap(
      ([{ id }, place]) =>
        services.seen(place)?.skills.map((skill) => ({ type: 'study' as const, hero: id, skill })) ?? [],
    ),
  check: (chart, { hero, skill }) =>
    checkCustomer(chart, hero, 'university', (pupil, place) => {
      if (!services.seen(place)?.skills.includes(skill))
        return refusal('not-taught', 'That skill is not taught here.', { skill });
      if (rankOf(pupil, skill) > 0) return refusal('already-known', 'The hero has that skill.', { skill });
      if (!canLearnSkill(chart, pupil, skill) || (shop.isSeen(place) && !suitsClass(chart, pupil, skill)))
        return refusal('cannot-learn', 'The hero cannot learn that skill.', { skill });
      return unaffordable(chart, serviceSettings.of(chart).tuition);
    }),
  apply: (world, { hero, skill }, seat) => {
    const pupil = objectIn(world, hero);
    return pupil
      ? teachSkill(earn(world, seat, times(serviceSettings.of(world).tuition, -1)), pupil, skill, 'basic')
      : world;
  },
});
