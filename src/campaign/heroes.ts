import { compareText, isRecord, named } from '../base/json';
import { orThrow } from '../base/problem';
import * as c from '../codec';
import type { GameObject } from '../conditions';
import type { AdventureRules, AdventureState, Kind, Preset, Seen } from '../map';
import { everyObject } from '../object/objects';
import { amountAt } from '../object/property';
import type { CarriedHero } from './campaign';

/** What any object may have, and a hero takes along. */
const COMMON = ['id', 'kind', 'tags', 'picture'];

const presetOf = (rules: AdventureRules, kind: string): Preset | undefined =>
  rules.presets?.findLast(({ name }) => name === kind);

/** The keys with which a scenario writes a kind. Any other prop, such as a passing bonus, ends with its map. */
const keysOf = (rules: AdventureRules, kind: Kind): ReadonlyArray<string> =>
  Object.keys((presetOf(rules, kind.name) ?? kind).props);

const heroKinds = (rules: AdventureRules): ReadonlyArray<Kind> => rules.kinds.filter(({ mobile }) => mobile);

/** Every key that a carried hero may have. */
export const heroKeys = (rules: AdventureRules): ReadonlyArray<string> => [
  ...COMMON,
  ...heroKinds(rules).flatMap((kind) => keysOf(rules, kind)),
  ...(rules.components ?? []).flatMap(({ name, on }) =>
    on !== 'game' && on.some((kind) => isHeroKind(rules, kind)) ? name : [],
  ),
];

/** Whether objects of a kind carry over: those that move do. */
export const isHeroKind = (rules: AdventureRules, kind: string): boolean =>
  heroKinds(rules).some(({ name }) => name === kind);

/** Level and primary skills together, then level, then experience. What a ruleset lacks counts as 0. */
const strengthOf = (shown: unknown): ReadonlyArray<number> => {
  const skills = isRecord(shown) ? named(shown, 'skills') : undefined;
  const level = amountAt(shown, 'level');
  const total = Object.keys(isRecord(skills) ? skills : {}).reduce(
    (sum, key) => sum + amountAt(skills, key),
    level,
  );
  return [total, level, amountAt(shown, 'experience')];
};

/** It is taken from the state, since a view adds what artifacts give to the skills, and they would count twice. */
const written = (rules: AdventureRules, hero: GameObject): CarriedHero => {
  const { id, kind, tags, picture, props, components } = hero;
  const keys = heroKinds(rules).flatMap((one) => (one.name === kind ? keysOf(rules, one) : []));
  const own = Object.entries(isRecord(props) ? props : {}).filter(([key]) => keys.includes(key));
  // Statuses are timed by the days of the map that is over.
  const passing = [
    'statuses',
    ...(rules.components ?? []).flatMap((one) =>
      one.on !== 'game' && one.carried === false ? one.name : [],
    ),
  ];
  const lasting = Object.entries(components ?? {}).filter(([name]) => !passing.includes(name));
  const whole = {
    id,
    kind,
    tags,
    ...(picture !== null && { picture }),
    ...Object.fromEntries(lasting),
    ...(presetOf(rules, kind)?.write?.(hero) ?? Object.fromEntries(own)),
  };
  return orThrow(c.decode(c.byName(c.json), JSON.parse(JSON.stringify(whole))));
};

/** A player's living heroes, strongest first. `seen` is that player's view of the objects. */
export const survivors = (
  rules: AdventureRules,
  state: AdventureState,
  player: string,
  seen: ReadonlyArray<Seen>,
): ReadonlyArray<CarriedHero> =>
  everyObject(state.objects)
    .filter(({ kind, owner, erased }) => owner === player && erased === null && isHeroKind(rules, kind))
    .map((hero) => ({ hero, strength: strengthOf(seen.find(({ id }) => id === hero.id)?.props) }))
    .sort(
      (a, b) =>
        b.strength.map((value, at) => value - (a.strength[at] ?? 0)).find((gap) => gap !== 0) ??
        compareText(a.hero.id, b.hero.id),
    )
    .map(({ hero }) => written(rules, hero));
