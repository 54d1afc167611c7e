import { type ByName, codec as c, type Handler, named } from '../..';
import { entry } from '../../classic';
import { type GameObject, getObject } from '../../conditions';
import { defineGameComponent, factsOf, type GameComponent, objectIn, on, type World } from '../../map';
import { artifactTable } from '../content';
import { career } from './career';
import { type HeroSheet, sheetOf } from './sheet';

/** The named heroes who have left the map. */
export interface Veterans {
  /** The id that each had when it last left. */
  readonly ids: ByName<string>;
  /** The day on which it left, if that was because its player was out. */
  readonly orphaned: ByName<number>;
}

/** The component `veterans` of the game. Nobody sees it. */
export const veterans: GameComponent<'veterans', Veterans, never> = defineGameComponent({
  name: 'veterans',
  props: {
    ids: c.withDefault(c.byName(c.text, c.reference('hero')), {}),
    orphaned: c.withDefault(c.byName(c.amount, c.reference('hero')), {}),
  },
});

/** Whether a hero's player went out today or yesterday. The original puts it out only after the taverns' redraw. */
export const isOrphan = (world: World, identity: string): boolean =>
  world.day - (named(veterans.get(world).orphaned, identity) ?? -Infinity) <= 1;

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
  const leaver = erasedIn(world, object);
  const identity = career.get(leaver)?.identity;
  if (!leaver || identity === undefined) return world;

  const { ids, orphaned } = veterans.get(world);
  const isOut = leaver.owner !== null && !objectIn(world, leaver.owner);
  return veterans.update(world, {
    ids: { ...ids, [identity]: object },
    orphaned: isOut ? { ...orphaned, [identity]: world.day } : orphaned,
  });
});
