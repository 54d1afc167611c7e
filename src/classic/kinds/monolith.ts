import { codec as c } from '../..';
import { areAllies } from '../../conditions';
import {
  defineKind,
  draw,
  goOn,
  groundAt,
  type Kind,
  mediumOf,
  objectsAt,
  objectsIn,
  sendTo,
} from '../../map';
import { hero } from './hero';
import { NORTH } from './holding';

/**
 * A monolith.
 *
 * @category Kinds
 */
export interface MonolithProps {
  /** Names its network. */
  readonly colour: string;
  /** Whether it is an entrance, an exit or both. */
  readonly way: 'both' | 'in' | 'out';
}

const leadsTo = (from: MonolithProps, to: MonolithProps): boolean =>
  from.colour === to.colour &&
  ((from.way === 'both' && to.way === 'both') || (from.way === 'in' && to.way === 'out'));

/**
 * Sends a hero to another of its colour, drawn from those on which no friend stands.
 *
 * @category Kinds
 */
export const monolith: Kind<'monolith', MonolithProps, MonolithProps> = defineKind({
  name: 'monolith',
  props: { colour: c.text, way: c.withDefault(c.oneOf('both', 'in', 'out'), 'both') },
  closed: NORTH,
  show: ({ colour, way }) => ({ colour, way }),
  passage: ({ props }) => (props.way === 'out' ? 'through' : 'onto'),
  exits: (host, chart) =>
    chart
      .select({ kind: monolith.name })
      .flatMap((other) =>
        monolith.isSeen(other) && other.id !== host.id && other.at && leadsTo(host.props, other.props)
          ? [other.at]
          : [],
      ),
  visit: (world, host, visitor) => {
    const medium = mediumOf(world.content, groundAt(world, host.at));
    const exits = objectsIn(world, { kind: monolith.name }).filter(
      (other) =>
        monolith.is(other) &&
        other.id !== host.id &&
        leadsTo(host.props, other.props) &&
        mediumOf(world.content, groundAt(world, other.at)) === medium &&
        !objectsAt(world, other.at).some(
          (guest) => hero.is(guest) && areAllies(world.players, guest.owner, visitor.owner),
        ),
    );
    const [exit, rolled] = draw(world, (roll) => roll.pick(exits));
    return exit?.at ? sendTo(rolled, exit.at) : goOn(world);
  },
});
