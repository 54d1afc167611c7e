import { codec as c, message, refusal } from '../../..';
import { hero, notYours, owned, ownHeroes } from '../../../classic';
import { type Position, samePosition } from '../../../grid';
import {
  cellsIn,
  defineKind,
  defineOrder,
  draw,
  give,
  groundAt,
  type Kind,
  mediumOf,
  objectIn,
  objectsAt,
  objectsIn,
  type Order,
  place,
  setMovement,
  shapeOf,
  site,
  spawn,
  tell,
  type World,
} from '../../../map';
import { BACKPACK_FULL, hasBackpackRoom } from '../../heroes/artifacts';
import { grail, PIECES, readObelisk, WINDOW } from './puzzle';

/** A Grail that may lie anywhere keeps this far from the edges, if the map is large enough. */
const MARGIN = 9;

const spotsIn = (world: World): ReadonlyArray<Position> => {
  const { near, radius } = grail.get(world);
  if (near && radius === 0) return [near];

  const { width, height } = shapeOf(world);
  const diggable = cellsIn(world).filter((at) => {
    const ground = groundAt(world, at);
    return (
      mediumOf(world.content, ground) === 'land' && !ground?.obstacle && objectsAt(world, at).length === 0
    );
  });
  const wanted = diggable.filter(({ x, y, z }) =>
    near
      ? z === near.z && Math.max(Math.abs(x - near.x), Math.abs(y - near.y)) <= radius
      : Math.min(x, y, width - 1 - x, height - 1 - y) >= MARGIN,
  );
  return wanted.length > 0 ? wanted : diggable;
};

const bury = (start: World): World => {
  const obelisks = objectsIn(start, { kind: site.name }).filter(
    (object) => site.is(object) && object.props.gives.some((effect) => readObelisk.is(effect)),
  ).length;
  const written = grail.get(start);
  if (obelisks === 0 && written.near === undefined) return start;

  const [at, world] = draw(start, (roll) => written.at ?? roll.pick(spotsIn(start)));
  if (at === undefined) return start;

  const land = WINDOW.flatMap(([dx, dy]) => {
    const ground = groundAt(world, { x: at.x + dx, y: at.y + dy, z: at.z });
    return ground ? [{ dx, dy, terrain: ground.terrain, obstacle: ground.obstacle ?? false }] : [];
  });
  return grail.update(world, { at, land, obelisks: Math.min(PIECES, obelisks) });
};

/** Where somebody has dug. The Grail is buried when this kind is set up, since the map is complete by then. */
export const hole: Kind<'hole', object, object> = defineKind({
  name: 'hole',
  props: {},
  active: false,
  setup: bury,
});

/** Spends a hero's whole day digging for the Grail where it stands. */
export const dig: Order<'dig', { readonly hero: string }> = defineOrder({
  type: 'dig',
  fields: { hero: c.text },
  candidates: (chart) => ownHeroes(chart).map(({ id }) => ({ type: 'dig' as const, hero: id })),
  check: (chart, action) => {
    const digger = owned(chart, action.hero);
    if (!hero.isSeen(digger)) return notYours('hero');

    const { at, movement = 0 } = digger;
    if (at === null || mediumOf(chart.content, chart.ground(at)) !== 'land' || chart.objectsAt(at).length > 1)
      return refusal('cannot-dig', 'A hero digs on land where there is nothing else, not even a hole.');

    const needed = chart.allowance(digger, at);
    if (movement < needed) return refusal('day-begun', 'Digging takes a whole day.', { needed, movement });
    return hasBackpackRoom(chart, digger) ? null : BACKPACK_FULL;
  },
  apply: (start, action, player) => {
    const digger = objectIn(start, action.hero);
    if (!digger?.at) return start;

    const { at, found } = grail.get(start);
    const dug = spawn(setMovement(start, digger, 0), hole.make({}), digger.at);
    // The hero is set on top again, since whatever is spawned lands on top of a cell.
    const world = place(dug, digger, digger.at);
    if (found || at === undefined || !samePosition(at, digger.at))
      return tell(world, player, message('dig.nothing', 'There is nothing here.'));

    const told = tell(
      grail.update(world, { found: true }),
      player,
      message('dig.grail', 'You have found the Grail.'),
    );
    return give(told, [{ type: 'artifact', artifact: 'grail', count: 1 }], { player, object: digger.id });
  },
});
