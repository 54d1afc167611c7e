import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies, type GameObject } from '../../conditions';
import type { Direction } from '../../grid';
import { armyCodec, armyOf, capture, fight, goOn, type VisitResult, type World } from '../../map';

/** A building is neither entered nor left toward the north. */
export const NORTH: ReadonlyArray<Direction> = ['NW', 'N', 'NE'];

/** The field of an army that may be left out. */
export const army: c.Defaulted<Army> = c.withDefault(armyCodec, []);

/** The visit of whatever flies a flag: an ally's is left alone, and any other is taken once its troops are beaten. */
export const claim = (world: World, host: GameObject, visitor: GameObject): VisitResult => {
  if (areAllies(world.players, host.owner, visitor.owner)) return goOn(world);
  return armyOf(world, host).length > 0
    ? fight(world, visitor, host)
    : goOn(capture(world, host, visitor.owner));
};
