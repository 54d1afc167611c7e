import { codec as c, message } from '../..';
import { contentOf, hero } from '../../classic';
import { defineKind, definePreset, erase, type Kind, objectsIn, repel, tell } from '../../map';
import { makeHero } from './make';
import { type HeroSheet, sheetFields, sheetOf, wholeSheet } from './sheet';
import { spawnHero } from './spawn';

/**
 * Holds a hero, who joins the first player to come with room for one more. Nobody sees who it is before.
 *
 * @category Kinds
 */
export const prison: Kind<'prison', { readonly hero: HeroSheet }, Record<string, never>> = defineKind({
  name: 'prison',
  props: { hero: c.struct(wholeSheet) },
  passage: () => 'beside',
  visit: (world, host, { owner }) => {
    if (owner === null || host.at === null) return repel(world);

    const { heroLimit: limit } = contentOf(world).settings;
    const afield = objectsIn(world, { kind: hero.name, owner: 'self' }, owner).filter(
      ({ at }) => at !== null,
    );
    if (afield.length >= limit)
      return repel(
        tell(
          world,
          owner,
          message('too-many-heroes', `You may have only ${limit} heroes on the map.`, { limit }),
        ),
      );
    return repel(spawnHero(erase(world, host, owner), host.props.hero, host.at, owner, host)[1]);
  },
});

/** How a prison is written. */
export const writtenPrison = definePreset({
  name: 'prison',
  props: { hero: c.withDefault(c.struct(sheetFields), {}) },
  build: (written, context) => {
    const sheet = sheetOf(makeHero(context, written.hero));
    return sheet && prison.make({ hero: sheet });
  },
});
