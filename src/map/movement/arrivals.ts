import { either as E } from 'fp-ts';
import type { Result } from '../../base/problem';
import {
  audienceOf,
  type BattleAction,
  type BattleGame,
  type BattleResult,
  configOf,
  diceOf,
  resultOf,
} from '../../battle';
import { seatsOf } from '../../battle/config';
import type { Position } from '../../grid';
import { remembering } from '../../object/object';
import { getObject } from '../../object/objects';
import type { Seat, Transition } from '../../table/board';
import { type Arrival, type Arrivals, arrive, type Id, put, resume } from '../../tile';
import { runHook, settleBattleHook } from '../define/hooks';
import type { Answer, Request, VisitResult } from '../define/kind';
import { goOn, repel } from '../define/visit-result';
import { kindOf, rulesOf } from '../rulebook';
import { runTriggers } from '../turn/triggers';
import { shownOf } from '../view/show';
import type { Ground } from '../world/ground';
import { objectsAt, stage } from '../world/stage';
import {
  emit,
  objectIn,
  type Pending,
  type PendingArrival,
  type PendingMove,
  store,
  type World,
} from '../world/world';

/** A battle that the adventure waits for. */
export type Fight = Extract<Pending, { readonly type: 'battle' }>;

const visit = (world: World, hostId: Id, visitorId: Id): VisitResult => {
  const [found, visitor] = [objectIn(world, hostId), objectIn(world, visitorId)];
  if (found === undefined || visitor === undefined) return repel(world);

  const player = visitor.owner;
  const host = {
    ...found,
    visitors: remembering(found.visitors, { visitor: visitorId, player, day: world.day }),
  };
  const noted = store(world, host);
  const isHidden = shownOf(rulesOf(world), world, player, host) === null;
  const reported = isHidden
    ? noted
    : emit(noted, { type: 'visited', player, visitor: visitorId, host: hostId });
  return kindOf(rulesOf(world), host).visit?.(reported, host, visitor) ?? goOn(reported);
};

const arrivals: Arrivals<World, Ground, Request> = { ...stage, visit };

/** Takes a visitor through some arrivals in turn, until they are done or one has to wait. */
export const arriveAll = (world: World, visitor: Id, [leg, ...rest]: ReadonlyArray<PendingArrival>): World =>
  leg === undefined ? world : follow(arrive(arrivals, world, visitor, leg.at), visitor, leg, rest);

/** The far end of a jump is not visited. Only a mover or a guard that stands on it is, from the near end. */
const jump = (world: World, visitor: Id, to: Position): World => {
  const isTaken = objectsAt(world, to).some((object) => {
    const { mobile = false, guards = false } = kindOf(rulesOf(world), object);
    return object.id !== visitor && (mobile || guards);
  });
  return isTaken
    ? arriveAll(world, visitor, [{ at: to, back: null, jumped: true }])
    : put(stage, world, visitor, to);
};

const follow = (
  arrival: Arrival<World, Request>,
  visitor: Id,
  leg: PendingArrival,
  rest: ReadonlyArray<PendingArrival>,
): World => {
  const { world } = arrival;
  switch (arrival.result) {
    case 'suspended':
      return wait(world, arrival.request, { continuation: arrival.continuation, leg, rest });
    case 'relocated':
      return leg.jumped ? world : jump(world, visitor, arrival.to);
    case 'blocked':
      return arriveAll(leg.back === null ? world : put(stage, world, visitor, leg.back), visitor, rest);
    case 'entered':
      return arriveAll(world, visitor, rest);
    default:
      return world;
  }
};

const wait = (world: World, request: Request, rest: PendingMove): World => {
  if (request.type === 'choice')
    return { ...world, pending: { type: 'choice', march: rest, options: request.options } };

  const { defender, config } = request;
  const started = emit(world, {
    type: 'battle-started',
    seats: seatsOf(config),
    attacker: rest.continuation.visitor,
    defender,
  });
  const opening = rulesOf(world).battles.setup(config, world.dice);
  return advance(started, { type: 'battle', march: rest, defender, battle: opening.state }, opening);
};

/** Hands a waiting visit its answer, and goes on with the step that it was part of. */
export const answer = (waiting: World, { continuation, leg, rest }: PendingMove, given: Answer): World => {
  const world = { ...waiting, pending: null };
  const host = getObject(world.objects, continuation.host);
  const visitor = getObject(world.objects, continuation.visitor);
  if (host === undefined || visitor === undefined) return world;

  const kind = kindOf(rulesOf(world), host);
  const hasWon = given.type === 'battle' && given.result.winner === 'attacker';
  const result =
    kind.resume?.(world, host, visitor, given, continuation.at) ??
    (hasWon ? (kind.visit?.(world, host, visitor) ?? goOn(world)) : repel(world));
  return result.verdict === 'suspend'
    ? wait(result.world, result.request, { continuation, leg, rest })
    : follow(resume(arrivals, continuation, result), visitor.id, leg, rest);
};

const conclude = (world: World, fight: Fight, result: BattleResult): World => {
  const config = configOf(fight.battle);
  const { winner, retreated } = result;
  const ended = emit(
    { ...world, dice: diceOf(fight.battle), pending: null },
    { type: 'battle-ended', seats: seatsOf(config), winner, retreated },
  );
  const [attacker, defender] = [
    objectIn(ended, fight.march.continuation.visitor),
    objectIn(ended, fight.defender),
  ];
  if (attacker === undefined || defender === undefined) return ended;

  const battle = { attacker, defender, config, result, state: fight.battle };
  const settled = runTriggers(runHook(ended, settleBattleHook, ended, battle));
  return settled.prompts.length > 0
    ? {
        ...settled,
        pending: {
          type: 'prompts',
          march: fight.march,
          result: { winner, retreated, survivors: result.survivors },
        },
      }
    : answer(settled, fight.march, { type: 'battle', result });
};

/** Takes in what happened in a battle, and its result if it is over. */
export const advance = (world: World, fight: Fight, { state, events }: Transition<BattleGame>): World => {
  const seats = seatsOf(configOf(state));
  const logged = events.reduce(
    (next, event) => emit(next, { type: 'battle', seats: audienceOf(event) ?? seats, event }),
    world,
  );
  const pending = { ...fight, battle: state };
  const result = resultOf(state);
  return result === null ? { ...logged, pending } : conclude(logged, pending, result);
};

/** Takes a seat's action in the battle that is under way. */
export const command = (world: World, fight: Fight, seat: Seat, action: BattleAction): Result<World> => {
  const result = rulesOf(world).battles.act(fight.battle, seat, action);
  return result._tag === 'Left' ? result : E.right(advance(world, fight, result.right));
};
