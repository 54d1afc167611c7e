import { withDefaults } from '../../codec/struct';
import { type GameObject, gameObject, getObject } from '../../conditions';
import type { Position } from '../../grid';
import type { Seat } from '../../table/board';
import { type Id, put } from '../../tile';
import type { Blueprint } from '../define/kind';
import type { SetupContext } from '../define/preset';
import { kindOf, rulesOf } from '../rulebook';
import { contextOf, withComponents } from '../scenario/create';
import { drawId, isAlias } from '../view/aliases';
import { refill } from './edit';
import { stage } from './stage';
import { draw, emit, store, type World } from './world';

/** A new id is drawn and not counted, since a count would tell how many others there are. */
const freshId = (world: World, kind: string): readonly [Id, World] => {
  const [id, drawn] = draw(world, (roll) => drawId(kind, roll));
  return getObject(world.objects, id) === undefined && !isAlias(world, id)
    ? [id, drawn]
    : freshId(drawn, kind);
};

/**
 * Lends a {@link SetupContext} with the game's dice during play, such as to build a preset.
 *
 * @example
 * ```ts
 * const [chest, next] = creating(world, null, ({ build }) => build({ kind: 'chest', props: {} }));
 * ```
 * @category World
 */
export const creating = <A>(
  world: World,
  owner: Seat | null,
  make: (context: SetupContext) => A,
): readonly [A, World] =>
  draw(world, (roll) => {
    const workshop = { rules: rulesOf(world), roll, content: world.content, written: [], dealt: new Map() };
    const player = world.players.find(({ name }) => name === owner);
    return make(contextOf(workshop, player, (id) => getObject(world.objects, id)));
  });

/**
 * Puts a new object on a cell, with every component of its kind, and gives its id with the world. A mover gets a day's
 * points.
 *
 * @category World
 */
export const spawnObject = (
  start: World,
  blueprint: Blueprint & Partial<Pick<GameObject, 'tags' | 'footprint' | 'closed' | 'picture'>>,
  at: Position,
  owner: Seat | null = null,
): readonly [Id, World] => {
  const rules = rulesOf(start);
  const [{ components }, made] = creating(start, owner, (context) =>
    withComponents(rules, blueprint, context),
  );
  const [id, world] = freshId(made, blueprint.kind);
  const { closed = kindOf(rules, blueprint).closed } = blueprint;
  // Whoever made the blueprint may not know of a prop that other rules have added to its kind.
  const props = withDefaults(kindOf(rules, blueprint).props, blueprint.props);
  const object = gameObject({ ...blueprint, props, id, owner, closed, components });
  const placed = put(stage, emit(store(world, object), { type: 'appeared', object: id, at }), id, at);
  return [id, refill(placed, { ...object, at })];
};

/**
 * Puts a new object on a cell, as {@link spawnObject} does.
 *
 * @category World
 */
export const spawn = (world: World, blueprint: Blueprint, at: Position, owner: Seat | null = null): World =>
  spawnObject(world, blueprint, at, owner)[1];
