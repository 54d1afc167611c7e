import { type ByName, codec as c, message, named, type Refusal, refusal } from '../..';
import { guestOf, town } from '../../classic';
import { type Position, samePosition } from '../../grid';
import {
  type Component,
  defineComponent,
  enter,
  mediumOf,
  objectIn,
  place,
  revealCells,
  type Seen,
  setMovement,
  type Surroundings,
  surroundingsIn,
  tell,
} from '../../map';
import { patrol } from '../heroes';
import { type Casting, NO_CELL, outOfRange, type SpellEffect } from './casting';

interface Tally {
  readonly day: number;
  readonly casts: ByName<number>;
}

/** The component `jumps`: how often a hero has cast each jumping spell on one day. Only its owner sees it. */
export const jumps: Component<'jumps', 'hero', Tally, Tally> = defineComponent({
  name: 'jumps',
  on: 'hero',
  optional: true,
  carried: false,
  props: { day: c.amount, casts: c.byName(c.amount) },
  show: (props, { owns }) => (owns ? props : null),
});

const castsOn = (day: number, { caster }: Casting): ByName<number> => {
  const tally = jumps.seen(caster);
  return tally?.day === day ? tally.casts : {};
};

/** The points that a hero has after a jump or a portal. */
export const pointsAfter = ({ effect, caster, movement, mastery, amount }: Casting): number =>
  Math.max(0, (caster.movement ?? 0) - (effect === 'jump' ? (movement[mastery] ?? 0) : amount));

const TIRED = refusal('no-movement', 'The hero has too few movement points left today.');

const keptToPatrol = ({ players }: Surroundings, { caster }: Casting): Refusal | null =>
  patrol.seen(caster) && !players.some(({ name, human }) => human && name === caster.owner)
    ? refusal('on-patrol', 'This hero may not leave its patrol.')
    : null;

/** Whether a cell is known to be empty, and to be land or water as the caster's is. */
const isFree = (map: Surroundings, { from }: Casting, at: Position): boolean => {
  const ground = map.ground(at);
  return (
    mediumOf(map.content, ground) === mediumOf(map.content, map.ground(from)) &&
    !ground?.obstacle &&
    map.objectsAt(at).length === 0
  );
};

/** Dimension Door. A cast into the fog is allowed, so that no refusal tells what is there, and it may be wasted. */
export const jump: SpellEffect = {
  aims: (chart, casting) => {
    const { from, columns, rows } = casting;
    const cells: Position[] = [];
    for (let y = from.y - rows; y <= from.y + rows; y++)
      for (let x = from.x - columns; x <= from.x + columns; x++) cells.push({ x, y, z: from.z });
    return cells.filter((at) => isFree(chart, casting, at)).map((at) => ({ at }));
  },
  check: (chart, casting, { at }) => {
    const { spell, amount, caster } = casting;
    if (at === undefined) return NO_CELL;
    if ((named(castsOn(chart.day, casting), spell) ?? 0) >= amount)
      return refusal('cast-limit', 'The hero cannot cast that spell again today.', { spell, limit: amount });
    if (!caster.movement) return TIRED;

    const { width, height } = chart.shape;
    const isInside = at.x >= 0 && at.x < width && at.y >= 0 && at.y < height;
    const isHole = chart.view.holes?.some((hole) => samePosition(hole, at));
    const isUnknown = isInside && !isHole && chart.ground(at) === undefined;
    const blocked =
      isUnknown || isFree(chart, casting, at) ? null : refusal('blocked', 'That cell cannot be entered.');
    return keptToPatrol(chart, casting) ?? outOfRange(casting, at) ?? blocked;
  },
  apply: (start, caster, casting, { at }) => {
    const { spell } = casting;
    const [{ day }, { owner }] = [start, caster];
    if (at === undefined || owner === null) return start;

    const before = castsOn(day, casting);
    const casts = { ...before, [spell]: (named(before, spell) ?? 0) + 1 };
    const paid = setMovement(jumps.update(start, caster, { day, casts }), caster, pointsAfter(casting));
    // Even a wasted cast shows the cell, which also keeps it from being taken back.
    const world = revealCells(paid, owner, [at]);
    return isFree(surroundingsIn(world, owner), casting, at)
      ? place(world, caster, at)
      : tell(world, owner, message('spell.blocked', 'The spell fails: nobody can stand there.', { spell }));
  },
};

/** The towns of the caster's team, the nearest first, whatever their level. */
const townsNear = (map: Surroundings, { caster, from }: Casting): ReadonlyArray<Seen> => {
  const { team } = map.players.find(({ name }) => name === caster.owner) ?? {};
  const far = ({ at }: Seen): number => (at ? (at.x - from.x) ** 2 + (at.y - from.y) ** 2 : Infinity);
  return map.players
    .flatMap((player) => (player.team === team ? map.holdings(player.name, [town.name]) : []))
    .sort((a, b) => far(a) - far(b));
};

/** Town Portal. With no `town` it leads to the nearest. */
export const townPortal: SpellEffect = {
  aims: (chart, casting) =>
    townsNear(chart, casting)
      .slice(0, casting.isImproved ? undefined : 1)
      .map(({ id }) => ({ town: id })),
  check: (chart, casting, aim) => {
    const { caster, from, amount, isImproved } = casting;
    if (mediumOf(chart.content, chart.ground(from)) === 'water')
      return refusal('afloat', 'That spell cannot be cast from a boat.');
    if ((caster.movement ?? 0) < amount) return TIRED;

    const towns = townsNear(chart, casting);
    const goal = towns.find(({ id }) => id === (aim.town ?? id));
    if (!goal?.at) return refusal('not-your-town', 'Your team has no such town.', {}, 'not-your-town.team');
    if (!isImproved && goal !== towns[0])
      return refusal('not-nearest', 'This hero can only reach the nearest town.');
    return guestOf(chart, goal)
      ? refusal('town-occupied', 'A hero is in that town already.')
      : keptToPatrol(chart, casting);
  },
  apply: (world, caster, casting, aim) => {
    const id = aim.town ?? townsNear(surroundingsIn(world, caster.owner), casting)[0]?.id ?? null;
    const at = objectIn(world, id)?.at;
    return at ? enter(setMovement(world, caster, pointsAfter(casting)), caster, at) : world;
  },
};
