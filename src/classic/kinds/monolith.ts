import { codec as c, memo } from '../..';
import { areAllies } from '../../conditions';
import {
  defineKind,
  draw,
  goOn,
  groundAt,
  type Kind,
  type MapQuery,
  mediumOf,
  objectsAt,
  objectsIn,
  type Seen,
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

/** A route asks every monolith for its exits, so they are looked up once for a chart. */
const monolithsOn = memo((chart: MapQuery): ReadonlyArray<Seen<MonolithProps>> =>
  chart.select({ kind: monolith.name }).filter((object) => monolith.isSeen(object)),
);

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
  exits: ({ id, at, props }, chart) => {
    const medium = at && mediumOf(chart.content, chart.ground(at));
    return monolithsOn(chart)
      .filter((other) => other.id !== id && leadsTo(props, other.props))
      .map((other) => other.at)
      .filter((exit) => exit !== null)
      .filter((exit) => mediumOf(chart.content, chart.ground(exit)) === medium);
  },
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
