import type { Problem } from '../../base/problem';
import { configOf, type Side } from '../../battle';
import type { Names } from '../../codec';
import type { GameObject } from '../../conditions';
import * as G from '../../grid';
import { getObject } from '../../object/objects';
import { PLAYER } from '../../object/player';
import { kindOf, type Rulebook } from '../rulebook';
import { objectsAt } from './stage';
import { type AdventureState, currentSeat, objectIn } from './world';

const objectFlaw = (rules: Rulebook, state: AdventureState, object: GameObject): string | null => {
  const { id, at, owner, erased } = object;
  if (getObject(state.objects, id) !== object) return 'a later object has the same id.';
  if (object.kind === PLAYER && (owner !== id || at !== null))
    return 'a player owns itself, and is on no cell.';
  if (erased !== null) return at === null ? null : 'an erased object is on no cell.';
  if (owner !== null && objectIn(state, owner) === undefined) return 'its owner is out of the game.';
  if (at === null) return null;
  if (!G.has(state.tiles, at)) return 'the map has no such cell.';

  const isMover = (other: GameObject): boolean => kindOf(rules, other).mobile === true;
  return isMover(object) && objectsAt(state, at).filter(isMover).length > 1
    ? 'two that move share its cell.'
    : null;
};

const pendingFlaw = (state: AdventureState, creatures: ReadonlySet<string> | undefined): string | null => {
  const { pending } = state;
  if (pending === null) return null;
  if (state.outcome !== null) return 'the game is over, so nothing can be waiting.';

  // A visit may erase its visitor and still leave the player a choice.
  const id = pending.march.continuation.visitor;
  const visitor = pending.type !== 'battle' ? getObject(state.objects, id) : objectIn(state, id);
  if (visitor?.owner !== currentSeat(state))
    return 'the visitor must be in the game, and it must be its turn.';
  if (pending.type === 'prompts' && state.prompts.length === 0) return 'there is no prompt to wait for.';
  if (pending.type !== 'battle') return null;

  const config = configOf(pending.battle);
  const commands = (side: Side, object: GameObject | undefined): boolean =>
    config[side].seat === object?.owner;
  if (!commands('attacker', visitor) || !commands('defender', objectIn(state, pending.defender)))
    return 'the sides of the battle are not commanded by the owners of those who fight.';

  return Object.keys(config.creatures).every((name) => creatures?.has(name) ?? true)
    ? null
    : 'the battle has a creature that the content lacks.';
};

/** What is wrong with a loaded state whose parts are each well formed. */
export const flawsOf = (
  rules: Rulebook,
  state: AdventureState,
  objects: ReadonlyArray<GameObject>,
  names: Names,
): Problem[] => {
  const hasTurn =
    state.outcome === null
      ? objectIn(state, currentSeat(state)) !== undefined
      : state.turn <= state.players.length;
  const flaws: Array<readonly [path: string, message: string | null]> = [
    ...objects.flatMap((object, index) => {
      const flaw = objectFlaw(rules, state, object);
      return flaw === null ? [] : [[`objects[${index}]`, flaw] as const];
    }),
    ...state.players.map(
      ({ name }) =>
        [
          'objects',
          getObject(state.objects, name)?.kind === PLAYER
            ? null
            : `the player ${JSON.stringify(name)} is missing.`,
        ] as const,
    ),
    ['turn', hasTurn ? null : 'it is not the turn of a player who is in the game.'],
    ['pending', pendingFlaw(state, names.creature)],
    [
      'prompts',
      state.prompts.every(({ seat }) => objectIn(state, seat))
        ? null
        : 'one is for a player who is out of the game.',
    ],
  ];
  return flaws.flatMap(([path, message]) => (message === null ? [] : [{ path, message }]));
};
