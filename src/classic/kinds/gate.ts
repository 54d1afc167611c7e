import { message } from '../..';
import * as c from '../../codec';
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
import { cellKey } from '../group';
import { pairGates } from './gate-pairs';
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

const amend = (world: World, at: Position | null, change: (props: GateProps) => Partial<GateProps>): World =>
  objectsAt(world, at).reduce(
    (next, object) => (gate.is(object) ? update<GateProps>(next, object, change(object.props)) : next),
    world,
  );

/** Gates that share a cell share an exit: that of the last pair that the cell is in. */
const pairUp = (world: World, gates: ReadonlyArray<GameObject<GateProps>>): World => {
  const pairs = pairGates(gates.flatMap(({ at, props }) => (at && !props.exit ? [at] : [])));
  const exits = new Map(
    pairs.flatMap(
      ([upper, lower]) =>
        [
          [cellKey(upper), lower],
          [cellKey(lower), upper],
        ] as const,
    ),
  );
  return gates.reduce((next, object) => {
    const exit = object.at && exits.get(cellKey(object.at));
    return exit ? update(next, object, { exit }) : next;
  }, world);
};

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
