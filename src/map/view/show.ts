import { type ByName, isRecord, named } from '../../base/json';
import type { Mutable } from '../../base/mutable';
import { areAllies, type GameObject } from '../../conditions';
import { PLAYER } from '../../object/player';
import type { Viewer } from '../../table/board';
import type { Component } from '../define/component';
import type { GameComponent } from '../define/game-component';
import { kindOf, type Rulebook, rulesOf } from '../rulebook';
import type { AdventureState, Setting, World } from '../world/world';
import { isExplored } from './fog';
import type { Onlooker, Seen } from './object';

/** The part of a game that decides what a kind shows. */
type Backdrop = Pick<AdventureState, 'players' | 'content'> & { readonly setting: { readonly fog: boolean } };

/** A viewer as a kind or a component is told of it. */
export const onlookerOf = (
  rules: Rulebook,
  { players, content, setting }: Backdrop,
  viewer: Viewer,
  owns: boolean,
): Onlooker => ({
  seat: viewer,
  owns,
  fog: setting.fog,
  content,
  isAlly: (player) => areAllies(players, viewer, player),
  army: (army) => (owns ? army : rules.war.glimpse(army, content)),
});

const isOwner = (viewer: Viewer, { owner }: Pick<GameObject, 'owner'>): boolean =>
  viewer !== null && viewer === owner;

/** What a kind shows of an object to a viewer, or `null` if the object is hidden. */
export const shownOf = (
  rules: Rulebook,
  game: Backdrop,
  viewer: Viewer,
  object: Pick<GameObject, 'kind' | 'owner' | 'props'>,
  owns = isOwner(viewer, object),
): unknown => {
  const kind = kindOf(rules, object);
  return kind.show === undefined ? {} : kind.show(object.props, onlookerOf(rules, game, viewer, owns));
};

/** What some components show of their data, or `undefined` if none shows anything. */
export const shownComponents = (
  components: ReadonlyArray<Component | GameComponent>,
  data: ByName<unknown>,
  onlooker: Onlooker,
): ByName<unknown> | undefined => {
  let shown: Record<string, unknown> | undefined;
  for (const component of components) {
    const props = named(data, component.name);
    const part = props === undefined ? null : (component.show?.(props, onlooker) ?? null);
    if (part !== null) (shown ??= {})[component.name] = part;
  }
  return shown;
};

type Shown = Pick<Seen, 'props' | 'components'>;

const show = (
  rules: Rulebook,
  state: AdventureState,
  viewer: Viewer,
  object: GameObject,
  owns: boolean,
): Shown => ({
  props: shownOf(rules, state, viewer, object, owns),
  components:
    object.components &&
    shownComponents(
      rules.components.get(object.kind) ?? [],
      object.components,
      onlookerOf(rules, state, viewer, owns),
    ),
});

/** A step looks at its mover several times and changes none of its data, so what its owner is shown is kept. */
const kept = new WeakMap<
  object,
  { readonly from: GameObject; readonly setting: Setting; readonly shown: Shown }
>();

const showMover = (rules: Rulebook, state: AdventureState, object: GameObject): Shown => {
  const { props, components, owner, kind } = object;
  const last = isRecord(props) ? kept.get(props) : undefined;
  if (
    last?.setting === state.setting &&
    last.from.components === components &&
    last.from.owner === owner &&
    last.from.kind === kind
  )
    return last.shown;

  const shown = show(rules, state, owner, object, true);
  if (isRecord(props)) kept.set(props, { from: object, setting: state.setting, shown });
  return shown;
};

const describeObject = (
  rules: Rulebook,
  state: AdventureState,
  viewer: Viewer,
  object: GameObject,
  owns: boolean,
): Seen => {
  const moves = owns && kindOf(rules, object).mobile === true;
  const { props, components } = moves
    ? showMover(rules, state, object)
    : show(rules, state, viewer, object, owns);

  const { id, kind, owner, at } = object;
  const seen: Mutable<Seen> = { id, kind, owner, at, props };
  if (moves) seen.movement = object.movement;
  if (components !== undefined) seen.components = components;
  if (object.footprint.length > 0) seen.footprint = object.footprint;
  if (object.closed.length > 0) seen.closed = object.closed;
  if (object.tags.length > 0) seen.tags = object.tags;
  if (object.picture !== null) seen.picture = object.picture;

  const { visitors: all } = object;
  const visitors = all.length > 0 ? all.filter(({ player }) => player === viewer) : all;
  if (visitors.length > 0) seen.visitors = visitors;
  return seen;
};

/** An object as its owner sees it. Of a neutral one, it is all that an owner would see. */
export const seeAsOwner = (world: World, object: GameObject): Seen =>
  describeObject(rulesOf(world), world, object.owner, object, true);

/** An object as a viewer knows it, built field by field, or `undefined` if the viewer does not know of it. */
export const see = (
  rules: Rulebook,
  state: AdventureState,
  viewer: Viewer,
  object: GameObject,
): Seen | undefined => {
  const { at, kind, erased } = object;
  const owns = isOwner(viewer, object);
  if (erased !== null || !(owns || (at === null ? kind === PLAYER : isExplored(state, viewer, at))))
    return undefined;

  const seen = describeObject(rules, state, viewer, object, owns);
  return seen.props === null ? undefined : seen;
};
