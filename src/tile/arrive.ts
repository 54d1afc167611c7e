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

/** How an arrival ends after a settled visit, or the world in which it goes on to the next occupant down. */
const settle = <W, P, R>(
  rules: Arrivals<W, P, R>,
  approach: Approach,
  host: Id,
  visit: Settled<W>,
): Arrival<W, R> | { readonly result: null; readonly world: W } => {
  const { visitor, barred } = approach;
  const isErased = (id: Id): boolean => rules.piece(visit.world, id)?.erased ?? true;

  const world = isErased(host) ? leave(rules, visit.world, host) : visit.world;
  if (isErased(visitor)) return { result: 'erased', world: leave(rules, world, visitor) };
  if (visit.verdict === 'relocate') return { result: 'relocated', world, to: visit.to };
  if (visit.verdict === 'repel' || barred) return { result: 'blocked', world };

  return isErased(host) ? { result: null, world } : enter(rules, world, approach);
};

/** Visits the active occupants from the top down, for as long as each is erased. */
const meet = <W, P, R>(rules: Arrivals<W, P, R>, start: W, approach: Approach): Arrival<W, R> => {
  const { visitor, at, below } = approach;
  let { barred } = approach;
  let world = start;
  for (const [depth, host] of below.toReversed().entries()) {
    // An earlier visit may have moved or erased it.
    const piece = rules.piece(world, host);
    if (host === visitor || !isActive(piece) || piece.at === null || !G.samePosition(piece.at, at)) continue;

    barred ||= rules.pickups !== 'walk' && piece.pickup === true;
    const visit = rules.visit(world, host, visitor);
    if (visit.verdict === 'suspend') {
      const continuation = { visitor, at, host, below: below.slice(0, -1 - depth), barred };
      return { result: 'suspended', world: visit.world, request: visit.request, continuation };
    }

    const settled = settle(rules, { visitor, at, below, barred }, host, visit);
    if (settled.result !== null) return settled;
    world = settled.world;
  }
  return enter(rules, world, approach);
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
  const settled = settle(rules, continuation, continuation.host, visit);
  return settled.result === null ? meet(rules, settled.world, continuation) : settled;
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
