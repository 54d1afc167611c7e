import { memo } from '../../../base/memo';
import type { Position } from '../../../grid';
import type { Details } from '../parse/details';
import type { MapFile, Offset, Template } from '../parse/file';
import { ABSENT, BESIDE, className, GROUNDS, OPEN, OPEN_GROUPS } from '../tables/classes';
import type { Omissions } from './omissions';

/** An object that can be visited, at its entrance. */
export interface Placed {
  /** Its place in the file's list. */
  readonly index: number;
  readonly name: string;
  readonly class: number;
  readonly subclass: number;
  readonly details: Details;
  readonly at: Position;
  /** For a town's visitor, the cell at which the file has it. */
  readonly storedAt?: Position;
  /** Its entrances beside the one that it stands at. */
  readonly entrances: ReadonlyArray<Position>;
  readonly footprint: ReadonlyArray<Offset>;
  /** Whether it can be entered from the north too. */
  readonly open: boolean;
}

/** Where everything stands. */
export interface Layout {
  readonly objects: ReadonlyArray<Placed>;
  /** The tiles that scenery blocks, by {@link tileOf}. */
  readonly obstacles: ReadonlySet<number>;
}

/** A cell's place in the file's list of tiles, or -1 if it is off the map. */
export const tileOf = (
  { size, levels }: MapFile,
  { x, y, z }: Position,
  [dx, dy]: Offset = [0, 0],
): number =>
  x + dx >= 0 && x + dx < size && y + dy >= 0 && y + dy < size && z < levels
    ? (z * size + y + dy) * size + x + dx
    : -1;

/** The cells of a mask, from the anchor leftwards and then upwards. */
const MASK = Array.from({ length: 48 }, (_, at): Offset => [0 - (at % 8), 0 - Math.floor(at / 8)]);

const shapeOf = memo(({ passable, visitable }: Template) => {
  const isSet = (mask: Uint8Array, [dx, dy]: Offset): boolean =>
    (((mask[5 + dy] ?? 0) >> (7 + dx)) & 1) === 1;
  return {
    entrances: MASK.filter((cell) => isSet(visitable, cell)),
    walls: MASK.filter((cell) => !isSet(passable, cell) && !isSet(visitable, cell)),
  };
});

/** Cells as seen from a door. Objects of one template share the answer, or a crowded map would fill the memory. */
const seenFrom = memo((cells: ReadonlyArray<Offset>) =>
  memo((door: Offset) => cells.map(([x, y]): Offset => [x - door[0], y - door[1]])),
);

/** Objects with an entrance on the map are placed. What the others block becomes an obstacle. */
const sort = (file: MapFile, omissions: Omissions): Layout => {
  const objects: Placed[] = [];
  const obstacles = new Set<number>();
  for (const [index, { anchor, template, details }] of file.objects.entries()) {
    const known = className(template.class);
    if (known !== undefined && ABSENT.has(known)) {
      if (known === 'Buried Grail') omissions.standIn(known, 'left out');
      else omissions.harmless(known, 'left out');
      continue;
    }

    const { entrances, walls } = shapeOf(template);
    // A town's visitor may seem to be off the map until it is seated.
    const [door, ...others] = entrances.filter((cell) => known === 'Hero' || tileOf(file, anchor, cell) >= 0);
    if (door === undefined) {
      for (const cell of walls) obstacles.add(tileOf(file, anchor, cell));
      if (known === undefined)
        omissions.harmless('Scenery that blocks nothing', 'left out', walls.length === 0);
      else if (entrances.length > 0) omissions.note(known, 'its entrance is off the map');
      else if (GROUNDS.has(known)) omissions.standIn(known, 'has no effect');
      else omissions.note(known, 'has no effect');
      continue;
    }

    const name = known ?? `Object of class ${template.class}`;
    const open = OPEN.has(name) || OPEN_GROUPS.has(template.group);
    const cell = ([dx, dy]: Offset): Position => ({ x: anchor.x + dx, y: anchor.y + dy, z: anchor.z });
    objects.push({
      index,
      name,
      class: template.class,
      subclass: template.subclass,
      details,
      open,
      at: cell(door),
      entrances: others.map(cell),
      footprint: seenFrom(walls)(door),
    });
  }
  return { objects, obstacles };
};

/**
 * The editor stores a town's visitor with the town's own anchor, which puts it in the wall beside the entrance.
 * A hero afloat has its boat with it, and two heroes never share a cell.
 */
const seatHeroes = (
  file: MapFile,
  objects: ReadonlyArray<Placed>,
  omissions: Omissions,
): ReadonlyArray<Placed> => {
  const towns = objects.filter(({ name }) => name === 'Town');
  const gates = new Map(towns.map(({ at }) => [[at.x + 1, at.y, at.z].join(), at]));

  const taken = new Set<number>();
  const seated = objects.flatMap((object) => {
    if (object.name !== 'Hero') return [object];

    const { x, y, z } = object.at;
    const at = gates.get([x, y, z].join()) ?? object.at;
    const tile = tileOf(file, at);
    if (tile < 0) omissions.note(object.name, 'its entrance is off the map');
    else omissions.drop('Heroes on the cell of another', taken.has(tile));
    if (tile < 0 || taken.has(tile)) return [];

    taken.add(tile);
    return [{ ...object, at, storedAt: object.at, entrances: [], footprint: [] }];
  });
  return seated.filter(({ name, at }) => name !== 'Boat' || !taken.has(tileOf(file, at)));
};

/**
 * Finds each object's entrance and footprint. In the original an entrance can be stood on whatever else covers
 * it, so nothing is left to block one. What is visited from beside needs no such help, and leaves the cell
 * blocked when it goes.
 */
export const layOut = (file: MapFile, omissions: Omissions): Layout => {
  const { objects: found, obstacles } = sort(file, omissions);
  const objects = seatHeroes(file, found, omissions);
  const stoodOn = objects.filter(({ name }) => !BESIDE.has(name));
  const doors = new Set(
    stoodOn.flatMap(({ at, entrances }) => [at, ...entrances].map((cell) => tileOf(file, cell))),
  );

  const trimmed = (object: Placed): Placed => {
    const footprint = object.footprint.filter((cell) => !doors.has(tileOf(file, object.at, cell)));
    return footprint.length === object.footprint.length ? object : { ...object, footprint };
  };
  return {
    objects: objects.map(trimmed),
    obstacles: new Set([...obstacles].filter((tile) => !doors.has(tile))),
  };
};
