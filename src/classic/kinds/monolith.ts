import { memo } from '../..';
import * as c from '../../codec';
import { areAllies } from '../../conditions';
import type { Position } from '../../grid';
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
  sendTo,
} from '../../map';
import { groupBy } from '../group';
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

const networkOf = (chart: MapQuery, at: Position, { colour, way }: MonolithProps): string =>
  JSON.stringify([colour, way, mediumOf(chart.content, chart.ground(at))]);

/** A route asks every monolith for its exits, so they are sorted into networks once for a chart. */
const networksOn = memo((chart: MapQuery) =>
  groupBy(
    chart
      .select({ kind: monolith.name })
      .flatMap((object) => (monolith.isSeen(object) && object.at ? [{ ...object, at: object.at }] : [])),
    ({ at, props }) => networkOf(chart, at, props),
  ),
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
  exits: ({ id, at, props: { colour, way } }, chart, most = Infinity) => {
    if (at === null || way === 'out') return [];

    const network =
      networksOn(chart).get(networkOf(chart, at, { colour, way: way === 'in' ? 'out' : 'both' })) ?? [];
    return network.slice(0, most + 1).flatMap((other) => (other.id === id ? [] : [other.at]));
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
