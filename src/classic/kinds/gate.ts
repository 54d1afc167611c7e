import { codec as c, message } from '../..';
import type { GameObject } from '../../conditions';
import { type Position, samePosition } from '../../grid';
import {
  defineKind,
  goOn,
  groundAt,
  type Kind,
  mediumOf,
  objectsAt,
  sendTo,
  tell,
  update,
  type World,
} from '../../map';
import { NORTH } from './holding';

/**
 * A gate between levels.
 *
 * @category Kinds
 */
export interface GateProps {
  /** Where it leads. Unless the scenario says so, it is set when the gates are paired. */
  readonly exit: Position | null;
  /** The players who have been through, and so know where it leads. */
  readonly knownTo: ReadonlyArray<string>;
}

const inReadingOrder = (a: Position, b: Position): number => a.z - b.z || a.y - b.y || a.x - b.x;

/**
 * Pairs the places of gates. In reading order, each that is still single takes the nearest single one on the level
 * below, and of two as near the earlier.
 */
const pairGates = (places: ReadonlyArray<Position>): ReadonlyArray<readonly [Position, Position]> => {
  const single = new Set(places.toSorted(inReadingOrder));
  const pairs: Array<readonly [Position, Position]> = [];
  for (const upper of single) {
    const gap = ({ x, y }: Position): number => (x - upper.x) ** 2 + (y - upper.y) ** 2;
    let nearest: Position | undefined;
    for (const lower of single)
      if (lower.z === upper.z + 1 && (!nearest || gap(lower) < gap(nearest))) nearest = lower;

    single.delete(upper);
    if (nearest && single.delete(nearest)) pairs.push([upper, nearest]);
  }
  return pairs;
};

const amend = (world: World, at: Position | null, change: (props: GateProps) => Partial<GateProps>): World =>
  objectsAt(world, at).reduce(
    (next, object) => (gate.is(object) ? update<GateProps>(next, object, change(object.props)) : next),
    world,
  );

const pairUp = (world: World, gates: ReadonlyArray<GameObject<GateProps>>): World =>
  pairGates(gates.flatMap(({ at, props }) => (at && !props.exit ? [at] : []))).reduce(
    (next, [upper, lower]) =>
      amend(
        amend(next, upper, () => ({ exit: lower })),
        lower,
        () => ({ exit: upper }),
      ),
    world,
  );

/**
 * Sends a hero to its partner on another level. Under fog, its `exit` is `null` for a team that has not used it.
 *
 * @category Kinds
 */
export const gate: Kind<'gate', GateProps, Pick<GateProps, 'exit'>> = defineKind({
  name: 'gate',
  props: {
    exit: c.withDefault(c.nullable(c.position), null),
    knownTo: c.withDefault(c.list(c.reference('player')), []),
  },
  closed: NORTH,
  show: ({ exit, knownTo }, { fog, isAlly }) => ({ exit: !fog || knownTo.some(isAlly) ? exit : null }),
  exits: ({ at, props: { exit } }, { content, ground }) =>
    at && exit && mediumOf(content, ground(at)) === mediumOf(content, ground(exit)) ? [exit] : [],
  setup: pairUp,
  visit: (world, { at, props: { exit } }, { owner }) => {
    const [here, there] = [at, exit].map((end) => mediumOf(world.content, groundAt(world, end)));
    if (at === null || exit === null || owner === null || here !== there)
      return goOn(tell(world, owner, message('gate.nowhere', 'The gate leads nowhere.')));

    const learnt = ({ knownTo }: GateProps): Partial<GateProps> => ({
      knownTo: [...new Set([...knownTo, owner])],
    });
    const ifItLeadsBack = (far: GateProps): Partial<GateProps> =>
      far.exit && samePosition(far.exit, at) ? learnt(far) : {};
    return sendTo(amend(amend(world, at, learnt), exit, ifItLeadsBack), exit);
  },
});
