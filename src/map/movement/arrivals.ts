import { either as E } from 'fp-ts';
import type { Result } from '../../base/problem';
import {
  type BattleAction,
  type BattleGame,
  type BattleResult,
  configOf,
  diceOf,
  resultOf,
} from '../../battle';
import { seatsOf } from '../../battle/board';
import type { Position } from '../../grid';
import { remembering } from '../../object/object';
import { getObject } from '../../object/objects';
import type { Seat, Transition } from '../../table/board';
import { type Arrival, type Arrivals, arrive, type Id, put, resume } from '../../tile';
import type { Ground } from '../world/ground';
import type { Answer, Meeting, Request } from '../define/kind';
import { goOn, repel } from '../define/visit-result';
import { kindOf } from '../rules';
import { shownOf } from '../view/object';
import { objectsAt, stage } from '../world/stage';
import { emit, type Leg, type March, objectIn, type Pending, store, type World } from '../world/world';

type Fight = Extract<Pending, { readonly type: 'battle' }>;

const visit = (world: World, hostId: Id, visitorId: Id): Meeting => {
  const [found, visitor] = [objectIn(world, hostId), objectIn(world, visitorId)];
  if (found === undefined || visitor === undefined) return repel(world);

  const player = visitor.owner;
  const host = {
    ...found,
    visitors: remembering(found.visitors, { visitor: visitorId, player, day: world.day }),
  };
  const noted = store(world, host);
  const isHidden = shownOf(world.rules, world, player, host) === null;
  const reported = isHidden
    ? noted
    : emit(noted, { type: 'visited', player, visitor: visitorId, host: hostId });
  return kindOf(world.rules, host).visit?.(reported, host, visitor) ?? goOn(reported);
};

const arrivals: Arrivals<World, Ground, Request> = { ...stage, visit };

/** Takes a visitor through some arrivals in turn, until they are done or one has to wait. */
export const march = (world: World, visitor: Id, [leg, ...rest]: ReadonlyArray<Leg>): World =>
  leg === undefined ? world : follow(arrive(arrivals, world, visitor, leg.at), visitor, leg, rest);

/** The far end of a jump is not visited. Only a mover or a guard that stands on it is, from the near end. */
const jump = (world: World, visitor: Id, to: Position): World => {
  const isTaken = objectsAt(world, to).some((object) => {
    const { mobile = false, guards = false } = kindOf(world.rules, object);
    return object.id !== visitor && (mobile || guards);
  });
  return isTaken
    ? march(world, visitor, [{ at: to, back: null, jumped: true }])
    : put(stage, world, visitor, to);
};

const follow = (arrival: Arrival<World, Request>, visitor: Id, leg: Leg, rest: ReadonlyArray<Leg>): World => {
  const { world } = arrival;
  switch (arrival.result) {
    case 'suspended':
      return wait(world, arrival.request, { continuation: arrival.continuation, leg, rest });
    case 'relocated':
      return leg.jumped ? world : jump(world, visitor, arrival.to);
    case 'blocked':
      return march(leg.back === null ? world : put(stage, world, visitor, leg.back), visitor, rest);
    case 'entered':
      return march(world, visitor, rest);
    default:
      return world;
  }
};

const wait = (world: World, request: Request, rest: March): World => {
  if (request.type === 'choice')
    return { ...world, pending: { type: 'choice', march: rest, options: request.options } };

  const { defender, config } = request;
  const started = emit(world, {
    type: 'battle-started',
    seats: seatsOf(config),
    attacker: rest.continuation.visitor,
    defender,
  });
  const opening = world.rules.battles.setup(config, world.dice);
  return advance(started, { type: 'battle', march: rest, defender, battle: opening.state }, opening);
};

/** Hands a waiting visit its answer, and goes on with the step that it was part of. */
export const answer = (waiting: World, { continuation, leg, rest }: March, given: Answer): World => {
  const world = { ...waiting, pending: null };
  const host = getObject(world.objects, continuation.host);
  const visitor = getObject(world.objects, continuation.visitor);
  if (host === undefined || visitor === undefined) return world;

  const kind = kindOf(world.rules, host);
  const hasWon = given.type === 'battle' && given.result.winner === 'attacker';
  const meeting =
    kind.resume?.(world, host, visitor, given, continuation.at) ??
    (hasWon ? (kind.visit?.(world, host, visitor) ?? goOn(world)) : repel(world));
  return meeting.verdict === 'suspend'
    ? wait(meeting.world, meeting.request, { continuation, leg, rest })
    : follow(resume(arrivals, continuation, meeting), visitor.id, leg, rest);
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

  const settled = world.rules.war.settle(ended, { attacker, defender, config, result });
  return answer(settled, fight.march, { type: 'battle', result });
};

/** Takes in what happened in a battle, and its result if it is over. */
export const advance = (world: World, fight: Fight, { state, events }: Transition<BattleGame>): World => {
  const seats = seatsOf(configOf(state));
  const logged = events.reduce((next, event) => emit(next, { type: 'battle', seats, event }), world);
  const pending = { ...fight, battle: state };
  const result = resultOf(state);
  return result === null ? { ...logged, pending } : conclude(logged, pending, result);
};

/** Takes a seat's action in the battle that is under way. */
export const command = (world: World, fight: Fight, seat: Seat, action: BattleAction): Result<World> => {
  const result = world.rules.battles.act(fight.battle, seat, action);
  return result._tag === 'Left' ? result : E.right(advance(world, fight, result.right));
};
