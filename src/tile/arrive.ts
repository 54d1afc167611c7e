import * as G from '../grid';
import type { Arrival, Arrivals, Continuation, Settled } from './arrival';
import { cellsUnder, type Piece } from './piece';
import { leave, put } from './placing';
import type { Id, Tile } from './tile';

/** An arrival between two visits. */
type Approach = Omit<Continuation, 'host'>;

const isActive = (piece: Piece | undefined): piece is Piece =>
  piece !== undefined && piece.active && !piece.erased;

const takesRoom = (piece: Piece | undefined): boolean => isActive(piece) && piece.hidden !== true;

/** A piece's own footprint is not in its way: a two-cell creature may back onto its tail. */
const isBarredTo = (piece: Piece, tile: Tile<unknown>, at: G.Position): boolean => {
  const own = piece.at === null ? [] : cellsUnder(piece.at, piece.footprint ?? []);
  return tile.obstacle || tile.covered > own.filter((cell) => G.samePosition(cell, at)).length;
};

/** Whether the visitor can stand on the tile as the visits have left it. */
const canStand = <W, P, R>(rules: Arrivals<W, P, R>, world: W, { visitor, at }: Approach): boolean => {
  const piece = rules.piece(world, visitor);
  const tile = G.get(rules.tiles(world), at);
  if (piece === undefined || tile === undefined || isBarredTo(piece, tile, at)) return false;
  if (rules.capacity === undefined || !takesRoom(piece)) return true;

  const others = tile.occupants.filter((id) => id !== visitor && takesRoom(rules.piece(world, id)));
  return others.length < rules.capacity;
};

/** The visits are over: the visitor goes on top, if it can. */
const enter = <W, P, R>(rules: Arrivals<W, P, R>, world: W, approach: Approach): Arrival<W, R> =>
  canStand(rules, world, approach)
    ? { result: 'entered', world: put(rules, world, approach.visitor, approach.at) }
    : { result: 'blocked', world };

/** Visits the top active occupant, if there is one. */
const meet = <W, P, R>(rules: Arrivals<W, P, R>, world: W, approach: Approach): Arrival<W, R> => {
  const { visitor, at, below, barred } = approach;
  // An earlier visit may have moved or erased any of these.
  const isHost = (id: Id): boolean => {
    const piece = rules.piece(world, id);
    return id !== visitor && isActive(piece) && piece.at !== null && G.samePosition(piece.at, at);
  };
  const host = below.findLast(isHost);
  if (host === undefined) return enter(rules, world, approach);

  const continuation: Continuation = {
    visitor,
    at,
    host,
    below: below.slice(0, below.indexOf(host)),
    barred: barred || (rules.pickups !== 'walk' && rules.piece(world, host)?.pickup === true),
  };
  const visit = rules.visit(world, host, visitor);
  return visit.verdict === 'suspend'
    ? { result: 'suspended', world: visit.world, request: visit.request, continuation }
    : resume(rules, continuation, visit);
};

/**
 * Goes on with a suspended arrival, now that its visit is settled. The outcome is the same as if the visit had
 * given that verdict at once.
 *
 * @example
 * ```ts
 * resume(rules, arrival.continuation, { verdict: 'go-on', world: worldAfterTheBattle });
 * ```
 * @category Arrival
 */
export const resume = <W, P, R>(
  rules: Arrivals<W, P, R>,
  continuation: Continuation,
  visit: Settled<W>,
): Arrival<W, R> => {
  const { host, visitor, barred } = continuation;
  const isErased = (id: Id): boolean => rules.piece(visit.world, id)?.erased ?? true;

  const world = isErased(host) ? leave(rules, visit.world, host) : visit.world;
  if (isErased(visitor)) return { result: 'erased', world: leave(rules, world, visitor) };
  if (visit.verdict === 'relocate') return { result: 'relocated', world, to: visit.to };
  if (visit.verdict === 'repel' || barred) return { result: 'blocked', world };

  return isErased(host) ? meet(rules, world, continuation) : enter(rules, world, continuation);
};

/**
 * Brings a piece to a tile. It visits the top active occupant, and the next one down for as long as each is
 * erased; then it goes on top, unless a visit or the tile says otherwise. How far the tile is, and what the step
 * costs, is for the caller to judge.
 *
 * @example
 * ```ts
 * const arrival = arrive(rules, world, 'knight', { x: 3, y: 1, z: 0 });
 * if (arrival.result === 'suspended') startBattle(arrival.request, arrival.continuation);
 * ```
 * @category Arrival
 */
export const arrive = <W, P, R>(
  rules: Arrivals<W, P, R>,
  world: W,
  visitor: Id,
  at: G.Position,
): Arrival<W, R> => {
  const piece = rules.piece(world, visitor);
  const tile = G.get(rules.tiles(world), at);
  if (!isActive(piece) || !piece.mobile || tile === undefined) return { result: 'refused', world };

  return meet(rules, world, { visitor, at, below: tile.occupants, barred: isBarredTo(piece, tile, at) });
};
