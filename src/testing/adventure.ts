import { type Roller, seedDice } from '../base/dice';
import { isEqual, isList, isRecord } from '../base/json';
import { isLeft } from '../base/problem';
import { configOf } from '../battle';
import { decode, type Fields, struct } from '../codec';
import { type GameObject, gameObject, setObject } from '../conditions';
import * as G from '../grid';
import { type AdventureGame, type AdventureRules, type AdventureState, site, siteOf } from '../map';
import { kindOf, type Rulebook, rulebookOf } from '../map/rulebook';
import { withEffects } from '../map/scenario/codec';
import { knownId } from '../map/view/aliases';
import { isExplored } from '../map/view/fog';
import { onlookerOf, see, shownComponents } from '../map/view/show';
import { everyObject, forgetObject } from '../object/objects';
import { PLAYER } from '../object/player';
import type { Viewer } from '../table/board';
import { seatsOf } from '../battle/config';
import type { Id } from '../tile';
import type { Disguise } from './leaks';

/** One viewer, and the dice with which what it does not know is changed. */
interface Disguising {
  readonly rules: Rulebook;
  readonly viewer: Viewer;
  readonly roll: Roller;
}

/** Data with one number or flag changed, or one word left out of a list. */
const nudged = (value: unknown, roll: Roller): unknown => {
  if (typeof value === 'number') return Math.max(Math.sign(value), value + roll.between(-3, 3));
  if (typeof value === 'boolean') return !value;
  if (isList(value)) {
    const at = roll.between(0, value.length - 1);
    if (value.length === 0) return value;
    return typeof value[at] === 'string' ? value.toSpliced(at, 1) : value.with(at, nudged(value[at], roll));
  }
  const key = isRecord(value) ? roll.pick(Object.keys(value)) : undefined;
  return isRecord(value) && key !== undefined ? { ...value, [key]: nudged(value[key], roll) } : value;
};

const TRIES = 8;

/** Changes some data again and again, and keeps each change that leaves it well formed and looking the same. */
const varied = (
  { rules, roll }: Disguising,
  fields: Fields,
  start: unknown,
  look: (data: unknown) => unknown,
): unknown => {
  const codec = withEffects(rules, struct(fields));
  const looks = look(start);
  let data = start;
  for (let tries = 0; tries < TRIES; tries++) {
    const next = nudged(data, roll);
    if (!isLeft(decode(codec, next)) && isEqual(look(next), looks)) data = next;
  }
  return data;
};

/** Another's object with other values in all that its kind and its components do not show. */
const withOtherSecrets = (context: Disguising, state: AdventureState, object: GameObject): GameObject => {
  const { rules, viewer, roll } = context;
  const look = (changed: GameObject): unknown => see(rules, state, viewer, changed);
  const props = varied(context, kindOf(rules, object).props, object.props, (data) =>
    look({ ...object, props: data }),
  );
  return (rules.components.get(object.kind) ?? []).reduce<GameObject>(
    (current, component) => {
      const data = component.get(current);
      const having = (other: unknown): GameObject => ({
        ...current,
        components: { ...current.components, [component.name]: other },
      });
      return data === undefined
        ? current
        : having(varied(context, component.props, data, (other) => look(having(other))));
    },
    { ...object, props, movement: roll.between(0, object.movement) },
  );
};

const restacked = (
  state: AdventureState,
  at: G.Position | null,
  change: (ids: ReadonlyArray<Id>) => ReadonlyArray<Id>,
): AdventureState => {
  const tile = at && G.get(state.tiles, at);
  return at && tile
    ? { ...state, tiles: G.set(state.tiles, at, { ...tile, occupants: change(tile.occupants) }) }
    : state;
};

/** Removes an object that the viewer does not know of, or else changes its secrets and the real id behind its alias. */
const disguiseObject = (
  context: Disguising,
  state: AdventureState,
  object: GameObject,
  isMentioned: boolean,
): AdventureState => {
  const { rules, viewer, roll } = context;
  const { id, at } = object;
  const without = forgetObject(state.objects, id);
  const isUnknown =
    at !== null && object.footprint.length === 0 && see(rules, state, viewer, object) === undefined;
  if (isUnknown && !isMentioned && roll.chance(1, 2))
    return restacked({ ...state, objects: without }, at, (ids) => ids.filter((other) => other !== id));

  const changed = withOtherSecrets(context, state, object);
  const alias = knownId(state, viewer, id);
  if (alias === id || isMentioned) return { ...state, objects: setObject(state.objects, changed) };

  const renamed = `${id}+`;
  const aliases = Object.entries(state.setting.aliases).map(
    ([real, known]) => [real === id ? renamed : real, known] as const,
  );
  const setting = { ...state.setting, aliases: Object.fromEntries(aliases) };
  return restacked(
    { ...state, setting, objects: setObject(without, { ...changed, id: renamed }) },
    at,
    (ids) => ids.map((other) => (other === id ? renamed : other)),
  );
};

/** Blocks the cells that the viewer has not explored, and lays hidden sites on some that it has. */
const disguiseGround = ({ rules, viewer, roll }: Disguising, start: AdventureState): AdventureState =>
  G.entries(start.tiles).reduce((state, [at, tile]) => {
    if (!isExplored(state, viewer, at))
      return {
        ...state,
        tiles: G.set(state.tiles, at, {
          ...tile,
          obstacle: true,
          properties: { ...tile.properties, obstacle: true },
        }),
      };
    if (rules.kinds.get(site.name) !== site || !roll.chance(1, 8)) return state;

    const trap = gameObject({ id: `trap ${at.x} ${at.y} ${at.z}`, at, ...siteOf({ hidden: true }) });
    return restacked({ ...state, objects: setObject(state.objects, trap) }, at, (ids) => [trap.id, ...ids]);
  }, start);

/** Other dice, a battle that only looks the same, and other values in what the game's components do not show. */
const disguiseGame = (context: Disguising, state: AdventureState): AdventureState => {
  const { rules, viewer, roll } = context;
  const dice = seedDice(roll.between(0, 999), 'disguise');
  const { pending } = state;
  const isFighting =
    pending?.type === 'battle' && viewer !== null && seatsOf(configOf(pending.battle)).includes(viewer);
  const battle = isFighting
    ? rules.battles.sample?.(rules.battles.view(pending.battle, viewer), dice)
    : undefined;

  const onlooker = onlookerOf(rules, state, viewer, false);
  const components = rules.gameComponents.map((component) => {
    const look = (data: unknown): unknown =>
      shownComponents([component], { [component.name]: data }, onlooker);
    return [component.name, varied(context, component.props, component.get(state), look)] as const;
  });
  return {
    ...state,
    dice,
    pending: isFighting && battle ? { ...pending, battle } : pending,
    components: Object.fromEntries(components),
  };
};

/**
 * The {@link Disguise} of any adventure, which {@link checkRuleset} uses unless it is given another. It changes the dice,
 * unexplored ground, unseen objects, the starting cells in others' ids, the other side's secrets in battle, and whatever
 * the `show` of a kind or a component holds back. So it proves that no other way leads to what `show` hides; what `show`
 * gives out is taken to be public.
 *
 * @category Rulesets
 */
export const disguiseAdventure = (adventure: { readonly rules: AdventureRules }): Disguise<AdventureGame> => {
  const rules = rulebookOf(adventure.rules);
  return (start, viewer, roll) => {
    const context = { rules, viewer, roll };
    const objects = everyObject(start.objects);
    const text = JSON.stringify([
      start.pending,
      start.prompts,
      start.components,
      objects.map(({ props, components, visitors }) => [props, components, visitors]),
    ]);
    // What a visit waits on has decided its battle or its options already, so it stays as it is.
    const waiting = JSON.stringify([start.pending, start.prompts]);
    const isIn = (json: string, { id }: GameObject): boolean => json.includes(JSON.stringify(id));
    const others = objects.filter(
      (object) =>
        object.erased === null &&
        (viewer === null || object.owner !== viewer) &&
        (object.kind === PLAYER || !isIn(waiting, object)),
    );

    const state = others.reduce(
      (next, object) => disguiseObject(context, next, object, isIn(text, object)),
      start,
    );
    return disguiseGame(context, disguiseGround(context, state));
  };
};
