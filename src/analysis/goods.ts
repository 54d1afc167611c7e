// Goods are named as conditions name them: `artifacts.grail`, `keys.red`, `army.wolf`, `buildings.fort`.
import { named } from '../base/json';
import type { Army } from '../battle';
import { classic, type Content, contentOf, dwelling, hero, monster, player, town } from '../classic';
import type { GameObject } from '../conditions';
import { type Adventure, changesOf, type Effect, type MapContent, site } from '../map';

/** Stands for all goods. An object of a kind that is not known here may bring any. */
const ANYTHING = '*';

const under = (table: string, names: ReadonlyArray<string>): string[] =>
  names.map((name) => `${table}.${name}`);

/** The content of rules that are built on the classic ones, whose kinds can then be read. */
export const classicContentOf = (holder: { readonly content: MapContent }): Content | undefined =>
  'factions' in holder.content && 'buildings' in holder.content ? contentOf(holder) : undefined;

/** The troops of an object of any kind. */
export const troopsOf = ({ rules }: Adventure, { kind, props }: GameObject): Army =>
  rules.kinds.findLast(({ name }) => name === kind)?.troops?.of(props) ?? [];

/** Every effect that an object may have on a visitor. */
export const effectsOf = (object: GameObject): ReadonlyArray<Effect> => {
  // Other rules may have a monster of their own, with other props.
  if (monster.is(object)) return Object.hasOwn(object.props, 'gives') ? object.props.gives : [];
  if (!site.is(object)) return [];

  const { takes, gives, choose } = object.props;
  return [...takes, ...gives, ...choose.flatMap((option) => option.gives)];
};

/** The goods that some effects bring. One that does not say what it changes may bring any. */
export const goodsIn = (rules: Adventure, effects: ReadonlyArray<Effect>): ReadonlyArray<string> =>
  effects.flatMap((effect) => {
    const isMute = ({ type, changes }: { type: string; changes?: unknown }): boolean =>
      type === effect.type && !changes;
    if (rules.rules.effects?.some(isMute) && !classic.rules.effects?.some(isMute)) return [ANYTHING];
    return changesOf(rules, effect).flatMap(([property, amount]) => (amount > 0 ? [property] : []));
  });

/** The goods that could be had from an object: by visiting it, beating it or owning it. */
export const goodsOf = (
  rules: Adventure,
  content: Content | undefined,
  object: GameObject,
): ReadonlyArray<string> => {
  if (content === undefined || !classic.rules.kinds.some(({ name }) => name === object.kind))
    return [ANYTHING];

  const troops = object.owner === null ? [] : troopsOf(rules, object).map(({ creature }) => creature);
  const goods = [...goodsIn(rules, effectsOf(object)), ...under('army', troops)];
  if (player.is(object)) return under('keys', object.props.keys);
  if (hero.is(object)) return [...goods, ...under('artifacts', object.props.artifacts)];
  if (dwelling.is(object)) return [...goods, ...under('army', object.props.creatures)];
  if (!town.is(object)) return goods;

  const recruits = named(content.factions, object.props.faction)?.tiers.flat() ?? [];
  return [...goods, ...under('army', recruits), ...under('buildings', object.props.buildings)];
};

/** Whether some goods include those of a name. */
export const includes = (goods: ReadonlySet<string>, name: string): boolean =>
  goods.has(name) || goods.has(ANYTHING);
