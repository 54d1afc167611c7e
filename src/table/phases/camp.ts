import type { ByName } from '../../base/json';
import { type Refusal, refusal } from '../../base/problem';
import { show } from '../../codec/codec';
import { type Position, samePosition } from '../../grid/position';

/**
 * What one seat has to place, and where it may.
 *
 * @category Openings
 */
export interface Camp {
  /** The names of its units, all different. */
  readonly units: ReadonlyArray<string>;
  /** Those that must be placed before it is ready. */
  readonly required: ReadonlyArray<string>;
  /** Where a unit may stand, one to a cell. There must be room for the required ones. */
  readonly cells: ReadonlyArray<Position>;
}

/**
 * Where one seat's placed units stand, by name.
 *
 * @category Openings
 */
export type Places = ByName<Position>;

const includes = (cells: ReadonlyArray<Position>, at: Position): boolean =>
  cells.some((cell) => samePosition(cell, at));

const missing = (camp: Camp, places: Places): ReadonlyArray<string> =>
  camp.required.filter((unit) => !Object.hasOwn(places, unit));

/** The cells of a camp on which nothing stands. */
export const freeCells = (camp: Camp, places: Places): ReadonlyArray<Position> => {
  const taken = Object.values(places);
  return camp.cells.filter((cell) => !includes(taken, cell));
};

/** Why a unit cannot be put on a cell, if it cannot. */
export const placingFault = (camp: Camp, places: Places, unit: string, at: Position): Refusal | null => {
  if (!camp.units.includes(unit)) return refusal('unknown-unit', `You have no unit ${show(unit)}.`, { unit });
  if (!includes(camp.cells, at)) return refusal('outside-camp', 'You cannot place a unit there.');
  return includes(Object.values(places), at) ? refusal('cell-taken', 'That cell is taken.') : null;
};

/** Why a seat cannot be ready, if it cannot. */
export const missingFault = (camp: Camp, places: Places): Refusal | null => {
  const [unit] = missing(camp, places);
  return unit === undefined ? null : refusal('unit-missing', `${show(unit)} must be placed.`, { unit });
};

/** Why a seat could not have come to these places, if it could not. */
export const faultInPlaces = (camp: Camp, places: Places): Refusal | null => {
  let before: Places = {};
  for (const [unit, at] of Object.entries(places)) {
    const fault = placingFault(camp, before, unit, at);
    if (fault !== null) return fault;
    before = { ...before, [unit]: at };
  }
  return null;
};

/** Places with every required unit among them. Where there is no room, other units give way. */
export const completed = (camp: Camp, places: Places): Places => {
  const units = missing(camp, places);
  const crowded = freeCells(camp, places).length < units.length;
  const kept = Object.entries(places).filter(([unit]) => !crowded || camp.required.includes(unit));
  const free = freeCells(camp, Object.fromEntries(kept));
  const added = units.flatMap((unit, at) => free.slice(at, at + 1).map((cell) => [unit, cell] as const));
  return Object.fromEntries([...kept, ...added]);
};
