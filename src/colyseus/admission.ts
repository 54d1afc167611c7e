import type { HostedTable } from '../storage/stored-table';
import type { Game } from '../table/board';
import type { Pass } from './hosting';
import { mayFill, seatOf } from './moves';

/** Whether a client is let in, and whose connection ends to make room for it. */
export type Admission<C> = 'admit' | 'refuse' | { readonly evict: C };

const MAY_SIT = Symbol('may take an empty seat');

/** Those whose connections count together: a seat's player, all who may take an empty seat, or all other spectators. */
const groupOf = (hosted: HostedTable<Game>, pass: Pass): string | typeof MAY_SIT | null => {
  const canSit = hosted.table.chairs.some(
    ({ seat, occupant }) => occupant === 'nobody' && mayFill(pass, seat),
  );
  return seatOf(hosted, pass.player) ?? (canSit ? MAY_SIT : null);
};

/**
 * Judges a new connection, given the others from oldest to newest. Watching looks the same as waiting to sit down,
 * so a player who may sit and has no connection is never refused. Whoever has the most gives up the oldest instead.
 */
export const admit = <C extends { readonly pass: Pass }>(
  hosted: HostedTable<Game>,
  connections: Iterable<C>,
  pass: Pass,
  limit = 100,
): Admission<C> => {
  const group = groupOf(hosted, pass);
  const others = [...connections].filter((other) => groupOf(hosted, other.pass) === group);
  if (others.length < limit) return 'admit';

  const counts = new Map<string, number>();
  for (const { pass } of others) counts.set(pass.player, (counts.get(pass.player) ?? 0) + 1);
  if (group !== MAY_SIT || counts.has(pass.player)) return 'refuse';

  const most = Math.max(...counts.values());
  const evict = others.find((other) => counts.get(other.pass.player) === most);
  return evict === undefined ? 'refuse' : { evict };
};
