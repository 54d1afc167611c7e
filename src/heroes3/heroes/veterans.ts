import { type ByName, codec as c, type Handler, named } from '../..';
import { entry } from '../../classic';
import { type GameObject, getObject } from '../../conditions';
import { defineGameComponent, factsOf, type GameComponent, on, type World } from '../../map';
import { artifactTable } from '../content';
import { career } from './career';
import { type HeroSheet, sheetOf } from './sheet';

/** The id that each named hero had when it last left the map. Nobody sees it. */
export const veterans: GameComponent<'veterans', { readonly ids: ByName<string> }, never> =
  defineGameComponent({
    name: 'veterans',
    props: { ids: c.withDefault(c.byName(c.text, c.reference('hero')), {}) },
  });

const erasedIn = (world: World, id = ''): GameObject | undefined => getObject(factsOf(world).objects, id);

/** A named hero as it last left the map, if it ever has. */
export const veteranOf = (world: World, identity: string): GameObject | undefined =>
  erasedIn(world, named(veterans.get(world).ids, identity));

/** The sheet of a hero who has left the map. What can be neither worn nor plundered, which is the Grail, is lost. */
export const sheetOfLeaver = (world: World, id: string | undefined): HeroSheet | undefined => {
  const sheet = sheetOf(erasedIn(world, id));
  const isKept = (name: string): boolean => {
    const { slot, plunder } = entry(artifactTable.of(world), name);
    return slot !== undefined || plunder;
  };
  return (
    sheet && { ...sheet, artifacts: sheet.artifacts.filter(isKept), backpack: sheet.backpack.filter(isKept) }
  );
};

/** Notes each hero who leaves the map. */
export const noteVeteran: Handler = on('erased', (world, { object }) => {
  const identity = career.get(erasedIn(world, object))?.identity;
  return identity === undefined
    ? world
    : veterans.update(world, { ids: { ...veterans.get(world).ids, [identity]: object } });
});
