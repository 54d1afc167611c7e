import { type BattleAction, type BattleView, cellsOf, type Stack, stackOf } from 'tilemarch/battle';
import { type Pixel, type Position, samePosition } from 'tilemarch/grid';
import { covers } from '../art/shapes';
import { type Aim, aimedFields, isPosition, type Target, targetsOf } from '../game/aim';
import { legalOf } from '../game/orders';
import type { Action } from '../game/rules';
import type { Session } from '../game/session';
import type { Layout } from '../layout';
import { orderName } from '../panels/order-form';
import { partAt, placeOfPart } from './siege';
import { middleOf, spriteOf } from './troops';

export type Basic = Extract<BattleAction, { type: 'walk' | 'strike' | 'shoot' }>;

/** A battle as it is laid out on the screen. */
export interface Arena {
  readonly session: Session;
  readonly battle: BattleView;
  readonly layout: Layout;
}

/** What is pointed at. */
export interface Spot {
  readonly point: Pixel;
  readonly at: Position;
  readonly stack?: Stack;
  readonly part?: string;
}

const isBasic = (action: Action): action is Basic => ['walk', 'strike', 'shoot'].includes(action.type);

export const basicActions = (session: Session): Basic[] => legalOf(session).filter(isBasic);

/** The cells of a stack, living or dead, of a part of the walls, or just the one that a value is. */
export const cellsFor = ({ session, battle }: Arena, value: unknown): ReadonlyArray<Position> => {
  if (isPosition(value)) return [value];
  const stack = stackOf(battle, String(value));
  if (stack) return cellsOf(session.rules.battle, battle, { ...stack, at: stack.at ?? stack.corpse ?? null });
  return [placeOfPart(String(value)) ?? []].flat();
};

/** A figure rises above its cells, and whatever of it is pointed at means its stack. */
export const spotAt = (arena: Arena, point: Pixel, byCell: boolean): Spot => {
  const { battle, layout } = arena;
  const at = layout.cellAt(point, 0);
  const living = battle.stacks.filter((stack) => stack.count > 0 && stack.at);
  const drawn = living
    .map((stack) => ({ stack, sprite: spriteOf(arena, stack, middleOf(arena, stack)) }))
    .sort((a, b) => b.sprite.y - a.sprite.y)
    .find(({ sprite }) => !byCell && covers(sprite.art, sprite, sprite.scale, point));
  const stack =
    drawn?.stack ?? living.find(({ id }) => cellsFor(arena, id).some((cell) => samePosition(cell, at)));
  return { point, at, stack, part: partAt(arena, point, byCell) };
};

/** The aim that the person has taken. A stack that can only aim, as a catapult does, needs no button first. */
export const aimIn = (session: Session): Aim | null => {
  if (session.aim || basicActions(session).length > 0) return session.aim;
  const aimed = legalOf(session).filter(
    (action) => action.type !== 'cast' && aimedFields(session.view, action).length > 0,
  );
  const [first] = aimed;
  return first
    ? {
        title: orderName(session, first),
        actions: aimed.filter(({ type }) => type === first.type),
        settled: [],
      }
    : null;
};

export const targetAt = (arena: Arena, aim: Aim, { at, stack, part }: Spot): Target | undefined => {
  const targets = targetsOf(arena.session.view, aim);
  const on = (cell: Position | null | undefined) =>
    targets.find(({ value }) => cell && cellsFor(arena, value).some((one) => samePosition(one, cell)));
  const isAboveFeet = stack && !cellsFor(arena, stack.id).some((cell) => samePosition(cell, at));
  return (
    targets.find(({ value }) => value !== undefined && (value === stack?.id || value === part)) ??
    on(isAboveFeet ? stack.at : null) ??
    on(at)
  );
};

const angleOf = (from: Pixel, to: Pixel): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Each place to strike from lies at its own angle from the target, so a two-hex attacker can pick any of them. */
const strikeOn = (arena: Arena, active: Stack, target: Stack, point: Pixel): Basic | undefined => {
  const centre = middleOf(arena, target);
  const strikes = basicActions(arena.session)
    .flatMap((action) => (action.type === 'strike' && action.target === target.id ? [action] : []))
    .map((action) => ({
      action,
      angle: angleOf(centre, middleOf(arena, { ...active, at: action.from ?? active.at })),
    }));
  const round = strikes.toSorted((a, b) => a.angle - b.angle);
  const likeness = ({ angle }: { angle: number }) => Math.cos(angle - angleOf(centre, point));
  // The very middle of a target says no side, and gets the nearest.
  const isMiddle = Math.hypot(point.x - centre.x, point.y - centre.y) < 6;
  const [best] = isMiddle ? strikes : strikes.toSorted((a, b) => likeness(b) - likeness(a));
  return best && round[(round.indexOf(best) + arena.session.side) % round.length]?.action;
};

/** What a click would have the active stack do. */
export const actionAt = (arena: Arena, { point, at, stack }: Spot): Basic | undefined => {
  const { session, battle } = arena;
  const [active, actions] = [stackOf(battle, battle.active), basicActions(session)];
  if (active === undefined) return undefined;
  if (stack && stack !== active)
    return (
      actions.find((action) => action.type === 'shoot' && action.target === stack.id) ??
      strikeOn(arena, active, stack, point)
    );

  // A two-hex stack goes to a cell with its tail, if its head cannot.
  const walks = actions.flatMap((action) => (action.type === 'walk' ? [action] : []));
  const isUnder = (to: Position) =>
    cellsOf(session.rules.battle, battle, { ...active, at: to }).some((cell) => samePosition(cell, at));
  if (stack && !cellsFor(arena, active.id).some((cell) => samePosition(cell, at))) return undefined;
  return (
    walks.find(({ to }) => samePosition(to, at)) ?? (stack ? undefined : walks.find(({ to }) => isUnder(to)))
  );
};
