import { type ByName, codec, named } from '../../..';
import {
  type Battle,
  type BattleComponent,
  type BattleContext,
  type BattleEffectType,
  type BattleEventType,
  cellsOf,
  defineBattleComponent,
  defineBattleEffect,
  defineBattleEvent,
  type PackEffect,
  type Stack,
} from '../../../battle';
import { type Position, samePosition } from '../../../grid';
import { COLUMNS, hex, isAmong, remainsOf } from '../hexes';

/** The parts that can be broken, from north to south and then the keep, as a stray shot counts nearness. */
export const PARTS: ReadonlyArray<SiegePart> = [
  'upper-tower',
  'upper-wall',
  'upper-middle-wall',
  'gate',
  'lower-middle-wall',
  'lower-wall',
  'lower-tower',
  'keep',
];

/**
 * A part of a town's fortifications that can be broken.
 *
 * @category Battle
 */
export type SiegePart = `${'upper' | 'lower'}-${'tower' | 'wall' | 'middle-wall'}` | 'gate' | 'keep';

/** The hexes of the walls that can fall. */
export const WALLS: ByName<number> = {
  'upper-wall': 29,
  'upper-middle-wall': 78,
  'lower-middle-wall': 130,
  'lower-wall': 182,
};

/** The hexes of the wall that never falls. */
export const SOLID_WALL: ReadonlyArray<number> = [12, 45, 62, 112, 147, 165];

/** Towers stand beyond the field's eastern edge, where no walk leads. */
export const TOWERS: ByName<Position> = {
  keep: { x: COLUMNS + 1, y: 5, z: 0 },
  'upper-tower': { x: COLUMNS + 1, y: 0, z: 0 },
  'lower-tower': { x: COLUMNS + 1, y: 10, z: 0 },
};

const [APPROACH, BRIDGE, GATE] = [94, 95, 96];
const MOAT = [11, 28, 44, 61, 77, 111, 129, 146, 164, 181];
const OUTER_MOAT = [10, 27, 43, 60, 76, 110, 128, 145, 163, 180];
/** For each row, the column of the wall. */
const WALL_COLUMNS = [12, 12, 11, 11, 10, 11, 10, 11, 11, 12, 12];

/**
 * A besieged town's defences as they stand.
 *
 * @category Battle
 */
export interface Fortifications {
  /** The hit points of each {@link SiegePart} that the town has. */
  readonly parts: ByName<number>;
  /** What lies before the walls. A wide moat has two lines. */
  readonly moat: 'none' | 'single' | 'wide' | 'mines';
  /** What the moat deals, or the least that a mine does. */
  readonly moatDamage: number;
  /** The archers in the keep. Each tower has half as many, rounded up. */
  readonly archers: number;
  /** The drawbridge is down. */
  readonly isOpen: boolean;
}

/**
 * The component of a field with walls. Everyone sees it.
 *
 * @category Battle
 */
export const fortifications: BattleComponent<Fortifications, 'field'> = defineBattleComponent({
  name: 'fortifications',
  on: 'field',
  props: {
    parts: codec.byName(codec.amount, codec.oneOf(...PARTS)),
    moat: codec.oneOf('none', 'single', 'wide', 'mines'),
    moatDamage: codec.amount,
    archers: codec.amount,
    isOpen: codec.withDefault(codec.flag, false),
  },
  show: (props) => props,
});

/**
 * A shot or a quake has reached a part of the fortifications, which has `left` hit points.
 *
 * @category Battle
 */
export const wallHit: BattleEventType<{
  readonly type: 'wall-hit';
  readonly part: SiegePart;
  readonly damage: number;
  readonly left: number;
}> = defineBattleEvent({
  type: 'wall-hit',
  fields: { part: codec.oneOf(...PARTS), damage: codec.amount, left: codec.amount },
  visibleTo: 'all',
});

/** The parts that have hit points left. */
export const standingParts = (battle: Battle): SiegePart[] => {
  const parts = fortifications.get(battle, 'field')?.parts;
  return parts ? PARTS.filter((part) => (parts[part] ?? 0) > 0) : [];
};

/** Takes hit points from a part. A fallen wall frees its hex, and a fallen tower's archers are gone. */
export const batter = (battle: Battle, part: SiegePart, points: number): PackEffect[] => {
  const walls = fortifications.get(battle, 'field');
  const had = walls?.parts[part] ?? 0;
  if (!walls || had === 0) return [];

  const left = Math.max(0, had - points);
  const effects = [
    fortifications.set('field', { ...walls, parts: { ...walls.parts, [part]: left } }),
    wallHit.make({ part, damage: had - left, left }),
  ];
  const [wall, tower] = left === 0 ? [named(WALLS, part), named(TOWERS, part)] : [];
  const archers = battle.stacks.find(({ at }) => at && tower && samePosition(at, tower));
  if (wall !== undefined) effects.push({ type: 'set-cell', at: hex(wall), ground: { picture: 'rubble' } });
  if (archers) effects.push({ type: 'remove', stack: archers.id });
  return effects;
};

/** Takes a hit point from a random part that stands. */
export const quake: BattleEffectType<null> = defineBattleEffect('quake', (_data: null, { battle, roll }) => {
  const part = roll.pick(standingParts(battle));
  return part ? batter(battle, part, 1) : [];
});

const isShut = ({ parts, isOpen }: Fortifications): boolean => !isOpen && (parts.gate ?? 0) > 0;

/** The cells of a moat, or of the mines in its place. */
export const moatCells = ({ moat }: Pick<Fortifications, 'moat'>): Position[] =>
  (moat === 'none' ? [] : moat === 'wide' ? [...MOAT, ...OUTER_MOAT] : MOAT).map(hex);

/** The cells that are under water now. A wide moat lies before a gate that is shut, too. */
export const waterOf = (walls: Fortifications | undefined): Position[] =>
  !walls || walls.moat === 'mines'
    ? []
    : moatCells(walls).concat(walls.moat === 'wide' && isShut(walls) ? hex(APPROACH) : []);

const holders = (context: BattleContext, hexes: ReadonlyArray<number>): Stack[] => {
  const cells = hexes.map(hex);
  return context.battle.stacks.filter(
    (stack) =>
      (stack.at ?? stack.corpse)?.y === cells[0]?.y &&
      remainsOf(context, stack).some((at) => isAmong(cells, at)),
  );
};

const isBridgeClear = (context: BattleContext, { id }: Stack): boolean =>
  holders(context, [APPROACH, BRIDGE]).every((other) => other.id === id);

/** The cells of the gateway that a stack may not enter. A defender may lower the bridge if nothing lies under it. */
export const gatewayBarredTo = (context: BattleContext, stack: Stack): Position[] => {
  const walls = fortifications.get(context.battle, 'field');
  if (!walls || !isShut(walls)) return [];
  if (stack.side === 'attacker') return [hex(BRIDGE), hex(GATE)];
  return isBridgeClear(context, stack) ? [] : [hex(BRIDGE)];
};

/** Tells whether a stack with its head on a cell would stand where the gate bars it. */
export const closedTo = (context: BattleContext, stack: Stack): ((at: Position) => boolean) => {
  const barred = gatewayBarredTo(context, stack);
  return (at) =>
    barred.length > 0 &&
    cellsOf(context.rules, context.battle, { ...stack, at }).some((cell) => isAmong(barred, cell));
};

/** Whether the bridge is down, once a stack has moved or a corpse has gone. */
export const isOpenAfter = (
  context: BattleContext,
  walls: Fortifications,
  mover: Stack | undefined,
): boolean => {
  if (walls.isOpen)
    return holders(context, walls.moat === 'wide' ? [APPROACH, BRIDGE, GATE] : [BRIDGE, GATE]).length > 0;
  return (
    mover?.side === 'defender' &&
    holders(context, [APPROACH, BRIDGE, GATE]).includes(mover) &&
    isBridgeClear(context, mover)
  );
};

/** How many columns a cell lies east of its row's wall: below 0 it is outside. */
const depthOf = ({ x, y }: Position): number => x - (WALL_COLUMNS[y] ?? 0);

/** Whether the straight line of a shot from outside to inside meets a standing wall or the shut gate. */
export const isBehindWall = (walls: Fortifications, from: Position, to: Position): boolean => {
  if (depthOf(from) >= 0 || depthOf(to) < 0) return false;

  const standing = Object.entries(WALLS).flatMap(([part, wall]) =>
    (walls.parts[part] ?? 0) > 0 ? wall : [],
  );
  const blocking = [...SOLID_WALL, ...standing, ...(isShut(walls) ? [GATE] : [])].map(hex);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const line = Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
    z: 0,
  }));
  // A diagonal step may pass between two hexes of the wall, so the shot also meets the wall of the row where it gets in.
  const entry = line.find((at) => depthOf(at) >= 0);
  return line.some((at) => isAmong(blocking, at)) || blocking.some(({ y }) => y === entry?.y);
};

/** A teleport passes a moat from advanced, and walls at expert. */
export const canTeleport = (battle: Battle, from: Position, to: Position, mastery: number): boolean => {
  const walls = fortifications.get(battle, 'field');
  const [outside, inside] = depthOf(from) < 0 ? [from, to] : [to, from];
  if (!walls || mastery >= 3 || depthOf(outside) >= 0 || depthOf(inside) < 0) return true;

  return !isBehindWall(walls, outside, inside) && (mastery >= 2 || waterOf(walls).length === 0);
};
