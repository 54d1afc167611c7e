import { message, refusal } from '../..';
import { boat, hero } from '../../classic';
import type { GameObject } from '../../conditions';
import { type Position, topology } from '../../grid';
import {
  draw,
  erase,
  mediumOf,
  objectsAt,
  objectsIn,
  place,
  spawn,
  type Surroundings,
  surroundingsIn,
  tell,
  type World,
} from '../../map';
import { type Casting, NO_CELL, outOfRange, type SpellEffect } from './casting';

/** Rolls for a spell whose amount is its chance. */
const attempt = (
  start: World,
  { spell, amount, caster }: Casting,
  succeed: (world: World) => World,
): World => {
  const [works, world] = draw(start, (roll) => roll.chance(amount, 100));
  return works
    ? succeed(world)
    : tell(world, caster.owner, message('spell.failed', 'The spell fails.', { spell }));
};

const isWater = (map: Surroundings, at: Position): boolean =>
  mediumOf(map.content, map.ground(at)) === 'water';

const berthOf = (map: Surroundings, { from }: Casting): Position | undefined =>
  topology(map.shape.topology)
    .ring(from, 1)
    .find((at) => isWater(map, at) && !map.ground(at)?.obstacle && map.objectsAt(at).length === 0);

const nearestBoat = (world: World, { caster, from }: Casting): GameObject | undefined => {
  const far = ({ at }: GameObject): number => (at ? (at.x - from.x) ** 2 + (at.y - from.y) ** 2 : Infinity);
  return objectsIn(world, { kind: boat.name })
    .filter(
      ({ owner, at }) => (owner ?? caster.owner) === caster.owner && !objectsAt(world, at).some(hero.is),
    )
    .sort((a, b) => far(a) - far(b) || (a.id < b.id ? -1 : 1))[0];
};

/** Summon Boat. Whether a boat is free may be a secret, so a cast that finds none is wasted and not refused. */
export const summonBoat: SpellEffect = {
  check: (chart, casting) => {
    if (isWater(chart, casting.from)) return refusal('afloat', 'That spell cannot be cast from a boat.');
    return berthOf(chart, casting)
      ? null
      : refusal('no-water', 'There is no open water beside the hero.', {}, 'no-water.hero');
  },
  apply: (start, { owner }, casting) =>
    attempt(start, casting, (world) => {
      const [berth, found] = [berthOf(surroundingsIn(world, owner), casting), nearestBoat(world, casting)];
      if (berth && found) return place(world, found, berth);
      return berth && casting.isImproved
        ? spawn(world, boat.make({}), berth)
        : tell(world, owner, message('spell.no-boat', 'No boat is free to come.', { spell: casting.spell }));
    }),
};

/** Scuttle Boat. */
export const sinkBoat: SpellEffect = {
  aims: (chart) => chart.select({ kind: boat.name }).flatMap(({ at }) => (at ? [{ at }] : [])),
  check: (chart, casting, { at }) => {
    if (at === undefined) return NO_CELL;

    const there = chart.objectsAt(at);
    const isEmptyBoat = there.some(boat.isSeen) && !there.some(hero.isSeen);
    return (
      outOfRange(casting, at) ?? (isEmptyBoat ? null : refusal('no-boat', 'No empty boat is seen there.'))
    );
  },
  apply: (start, { owner }, casting, { at = null }) =>
    attempt(start, casting, (world) => {
      const wreck = objectsAt(world, at).find(boat.is);
      return wreck ? erase(world, wreck, owner) : world;
    }),
};
