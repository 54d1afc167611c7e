import { areAllies } from '../../../conditions';
import { cellsIn, conceal, reveal, revealCells } from '../../../map';
import { standingIn } from '../buildings/table';
import type { TownStep } from './towns';

/** Shows a town's owner what its buildings see. */
export const lookOut: TownStep = (start, { owner, at, props }) =>
  standingIn(start, props).reduce((world, { sight }) => {
    if (sight === undefined || owner === null || at === null) return world;
    if (sight !== 'map') return reveal(world, owner, at, sight);
    return revealCells(world, owner, cellsIn(world));
  }, start);

/** Brings the fog back around a town, for the teams that do not own it. */
export const spreadDarkness: TownStep = (start, { owner, at, props }) => {
  const radius = Math.max(0, ...standingIn(start, props).map(({ darkness = 0 }) => darkness));
  if (radius === 0 || owner === null || at === null) return start;

  return start.players
    .filter(({ name }) => !areAllies(start.players, name, owner))
    .reduce((world, { name }) => conceal(world, name, at, radius), start);
};
