import type { Json } from '../../base/json';
import { capped } from '../../base/limits';
import type { Message } from '../../base/message';
import type { Army } from '../../battle';
import type { GameObject } from '../../conditions';
import type { Position } from '../../grid';
import { handedTo } from '../../object/object';
import type { Seat } from '../../table/board';
import { type Id, leave, put } from '../../tile';
import { kindOf, rulesOf } from '../rulebook';
import { surroundingsIn } from '../view/nearby';
import { see } from '../view/show';
import { groundAt, lookAround, stage, vesselUnder } from './stage';
import { emit, objectIn, store, type World } from './world';

/** Changes an object as it is now, whatever copy the caller holds. One that has been erased is left alone. */
const change = (world: World, { id }: { readonly id: Id }, how: (current: GameObject) => World): World => {
  const current = objectIn(world, id);
  return current === undefined ? world : how(current);
};

/**
 * Sets some of an object's props, and leaves the others as they are now.
 *
 * @category World
 */
export const update = <Props>(
  world: World,
  object: GameObject<Props>,
  props: Partial<NoInfer<Props>>,
): World =>
  change(world, object, (current) =>
    store(world, { ...current, props: Object.assign({}, current.props, props) }),
  );

/**
 * Tells an object's owner that a number of it has changed, with a `changed` event. A change of zero is not told.
 *
 * @category World
 */
export const report = (world: World, object: GameObject, property: string, amount: number): World =>
  amount === 0
    ? world
    : emit(world, { type: 'changed', player: object.owner, object: object.id, property, amount });

/**
 * Sends a player a message. Plain text is for what a map's maker wrote, which has no translation.
 *
 * @category World
 */
export const tell = (world: World, player: Seat | null, words: string | Message): World =>
  player === null
    ? world
    : emit(world, { type: 'message', player, ...(typeof words === 'string' ? { text: words } : words) });

/**
 * Emits an event of your own rules. It must say who is told of it.
 *
 * @category World
 */
export const announce = (
  world: World,
  to: 'everyone' | ReadonlyArray<Seat>,
  name: string,
  data: Json,
): World => emit(world, { type: 'announced', to, name, data });

/**
 * Sets what is left of a mover's points for today.
 *
 * @category World
 */
export const setMovement = (world: World, object: GameObject, points: number): World =>
  change(world, object, (current) => store(world, { ...current, movement: capped(points) }));

/** Gives a mover its points for a whole day. One that is on no cell counts as standing on the first terrain. */
export const refill = (world: World, object: GameObject): World => {
  const rules = rulesOf(world);
  const seen = see(rules, world, object.owner, object);
  const ground = groundAt(world, object.at) ?? { terrain: Object.keys(world.content.terrains)[0] ?? '' };
  return object.owner === null || seen === undefined || !kindOf(rules, object).mobile
    ? world
    : setMovement(
        world,
        object,
        rules.travel.allowance(seen, ground, world.content, surroundingsIn(world, object.owner)),
      );
};

/**
 * An object's army, which is empty if its kind keeps none.
 *
 * @category World
 */
export const armyOf = (world: World, object: GameObject): Army =>
  kindOf(rulesOf(world), object).troops?.of((objectIn(world, object.id) ?? object).props) ?? [];

/**
 * Replaces an object's army, dropping empty troops, and reports the change in each creature's number.
 *
 * @category World
 */
export const setArmy = (world: World, object: GameObject, troops: Army): World =>
  change(world, object, (current) => {
    const keeper = kindOf(rulesOf(world), current).troops;
    if (keeper === undefined) return world;

    const army = troops.filter(({ count }) => count > 0);
    const gains = new Map<string, number>();
    for (const { creature, count } of keeper.of(current.props))
      gains.set(creature, (gains.get(creature) ?? 0) - count);
    for (const { creature, count } of army) gains.set(creature, (gains.get(creature) ?? 0) + count);

    const stored = store(world, { ...current, props: keeper.with(current.props, army) });
    return [...gains].reduce(
      (next, [creature, gain]) => report(next, current, `army.${creature}`, gain),
      stored,
    );
  });

/**
 * Hands an object to a player, or with `null` makes it neutral.
 *
 * @category World
 */
export const capture = (world: World, object: GameObject, owner: Seat | null): World =>
  change(world, object, (current) => {
    if (current.owner === owner) return world;

    const taken = handedTo(current, owner);
    return lookAround(
      emit(store(world, taken), { type: 'captured', object: taken.id, at: taken.at, owner }),
      taken,
    );
  });

/**
 * Takes an object out of the game for good, crediting a player with it. A mover's vessel sinks with it.
 *
 * @category World
 */
export const erase = (world: World, object: GameObject, by: Seat | null): World =>
  change(world, object, (current) => {
    const kind = kindOf(rulesOf(world), current);
    const vessel = kind.mobile ? vesselUnder(world, current) : undefined;
    const gone = store(leave(stage, world, current.id), { ...current, at: null, erased: { by } });
    const reported = emit(gone, { type: 'erased', object: current.id, at: current.at, by });
    const tidied = kind.whenErased?.(reported, current) ?? reported;
    return vessel ? erase(tidied, vessel, by) : tidied;
  });

/**
 * Sets an object on top of a cell with no visit, or with `null` takes it off the map but not out of the game.
 *
 * @category World
 */
export const place = (world: World, object: GameObject, at: Position | null): World =>
  at === null ? leave(stage, world, object.id) : put(stage, world, object.id, at);
