import { isRecord, named } from '../../base/json';
import { memo } from '../../base/memo';
import { advice } from '../../codec/spelling';
import type { GameObject } from '../../conditions';
import { explain, type Explanation } from '../../rules/explanation';
import type { Facets } from '../../rules/filter';
import { modified, type Modifier } from '../../rules/modifier';
import type { Seat } from '../../table/board';
import type { Source } from '../define/source';
import { type Rulebook, rulesOf } from '../rulebook';
import { objectIn, type World } from '../world/world';
import { surroundingsIn } from './nearby';
import type { Seen } from './object';
import { seeAsOwner } from './show';
import { NOTHING, type Surroundings } from './surroundings';

const unknownStat = ({ stats }: Rulebook, name: string): Error =>
  new Error(`No pack lists the stat "${name}".${advice(name, Object.keys(stats))}`);

const held = (
  map: Surroundings,
  holder: Seen,
  sources: ReadonlyArray<Source> = [],
): ReadonlyArray<Modifier> => {
  const rules = rulesOf(map);
  let all: ReadonlyArray<Modifier> = NOTHING;
  for (const source of sources) {
    const modifiers = source.modifiers(holder, map);
    if (modifiers.length > 0) all = all.length === 0 ? modifiers : all.concat(modifiers);
  }
  if (rules.packs)
    for (const { stat } of all) if (!Object.hasOwn(rules.stats, stat)) throw unknownStat(rules, stat);
  return all;
};

const isShared = ({ scope }: Modifier): boolean => scope === 'player';

const sharedIn = memo<Surroundings, Map<Seat, ReadonlyArray<Modifier>>>(() => new Map());

/** The modifiers that reach all of a player's objects. */
const sharedBy = (map: Surroundings, player: Seat): ReadonlyArray<Modifier> => {
  const { sources, sharingKinds } = rulesOf(map);
  const known = sharedIn(map);
  const shared =
    known.get(player) ??
    map
      .holdings(player, sharingKinds)
      .flatMap((holder) =>
        held(
          map,
          holder,
          sources.get(holder.kind)?.filter(({ reachesPlayer }) => reachesPlayer),
        ),
      )
      .filter(isShared);
  known.set(player, shared);
  return shared;
};

const gathered = (map: Surroundings, holder: Seen): ReadonlyArray<Modifier> => {
  const { sources, sharingKinds } = rulesOf(map);
  const own = held(map, holder, sources.get(holder.kind));
  return sharingKinds.length === 0 || holder.owner === null
    ? own
    : [...own.filter((modifier) => !isShared(modifier)), ...sharedBy(map, holder.owner)];
};

interface Kept extends Pick<Surroundings, 'epoch' | 'day'> {
  readonly holder: Seen;
  readonly modifiers: ReadonlyArray<Modifier>;
}

/** A mover's modifiers, by the props that its owner is shown, which a step leaves as they are. */
const kept = new WeakMap<object, Kept>();

/**
 * All the modifiers that an object holds, and those that reach it from its owner's other objects. Of another
 * player's object, it is those that the viewer can see.
 *
 * @category Modifiers
 */
export const modifiersOf = (map: Surroundings, holder: Seen): ReadonlyArray<Modifier> => {
  const { props, id, components, movement } = holder;
  if (movement === undefined || !rulesOf(map).isSteady || !isRecord(props)) return gathered(map, holder);

  const { epoch, day } = map;
  const last = kept.get(props);
  if (
    last?.epoch === epoch &&
    last.day === day &&
    last.holder.id === id &&
    last.holder.components === components
  )
    return last.modifiers;

  const modifiers = gathered(map, holder);
  kept.set(props, { epoch, day, holder, modifiers });
  return modifiers;
};

const inputsOf = (
  map: Surroundings,
  holder: Seen,
  name: string,
  facets: Facets,
): readonly [base: number, ReadonlyArray<Modifier>] => {
  const stat = named(rulesOf(map).stats, name);
  if (stat === undefined) throw unknownStat(rulesOf(map), name);

  const modifiers = modifiersOf(map, holder).filter(
    (modifier) => modifier.stat === name && modifier.scope !== 'enemies',
  );
  if (stat.limits) modifiers.push({ stat: name, source: 'limit', ...stat.limits(map.content) });
  return [stat.base?.(holder, map, facets) ?? 0, modifiers];
};

/**
 * One number of an object, with every pack's modifiers. It throws if no pack lists the stat.
 *
 * @example
 * ```ts
 * statOf(chart, hero, 'attack'); // 14
 * ```
 * @category Modifiers
 */
export const statOf = (map: Surroundings, holder: Seen, stat: string, facets: Facets = {}): number => {
  const [base, modifiers] = inputsOf(map, holder, stat, facets);
  return modified(base, stat, modifiers, facets);
};

/**
 * How {@link statOf} comes to its answer.
 *
 * @example
 * ```ts
 * showExplanation(explainStat(chart, hero, 'attack')); // 'attack 9 = 6 + 3 (axe)'
 * ```
 * @category Modifiers
 */
export const explainStat = (
  map: Surroundings,
  holder: Seen,
  stat: string,
  facets: Facets = {},
): Explanation => {
  const [base, modifiers] = inputsOf(map, holder, stat, facets);
  return explain(base, stat, modifiers, facets);
};

/**
 * An object of the world as it is now and as its owner sees it, with the owner's surroundings. They are what every
 * function of a chart's numbers takes, so one such function can serve a check and the change that follows it.
 *
 * @example
 * ```ts
 * explainStat(...ownerView(world, hero), 'attack');
 * ```
 * @category World
 */
export const ownerView = (world: World, object: GameObject): readonly [map: Surroundings, holder: Seen] => {
  const current = objectIn(world, object.id) ?? object;
  return [surroundingsIn(world, current.owner), seeAsOwner(world, current)];
};

/**
 * {@link modifiersOf} an object of the world.
 *
 * @category Modifiers
 */
export const modifiersIn = (world: World, object: GameObject): ReadonlyArray<Modifier> =>
  modifiersOf(...ownerView(world, object));

/**
 * {@link statOf} an object of the world.
 *
 * @category Modifiers
 */
export const statIn = (world: World, object: GameObject, stat: string, facets?: Facets): number =>
  statOf(...ownerView(world, object), stat, facets);
