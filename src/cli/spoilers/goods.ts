import { named } from '../../base/json';
import { type Content, dwelling, hero, monster, player, town } from '../../classic';
import type { GameObject } from '../../conditions';
import { type Effect, site } from '../../map';
import { troopsOf } from '../deeds';

// Goods are named as conditions name them: `artifacts.grail`, `keys.red`, `army.wolf`, `buildings.fort`.

/** For each effect that brings goods, their table and the key that names them. */
const BRINGS = {
  artifact: ['artifacts', 'artifact'],
  key: ['keys', 'colour'],
  creatures: ['army', 'creature'],
  building: ['buildings', 'building'],
} as const;

const under = (table: string, names: ReadonlyArray<string>): string[] =>
  names.map((name) => `${table}.${name}`);

/** Every effect that an object may have on a visitor. */
export const effectsOf = (object: GameObject): ReadonlyArray<Effect> => {
  if (monster.is(object)) return object.props.gives;
  if (!site.is(object)) return [];

  const { takes, gives, choose } = object.props;
  return [...takes, ...gives, ...choose.flatMap((option) => option.gives)];
};

/** The goods that some effects bring. */
export const goodsIn = (effects: ReadonlyArray<Effect>): ReadonlyArray<string> =>
  effects.flatMap((effect) => {
    const [table, key] = named(BRINGS, effect.type) ?? [];
    const name = key && effect[key];
    return table && typeof name === 'string' && Number(effect.count ?? 1) > 0 ? under(table, [name]) : [];
  });

/** The goods that could be had from an object: by visiting it, beating it or owning it. */
export const goodsOf = (content: Content, object: GameObject): ReadonlyArray<string> => {
  const troops = object.owner === null ? [] : troopsOf(object).map(({ creature }) => creature);
  const goods = [...goodsIn(effectsOf(object)), ...under('army', troops)];
  if (player.is(object)) return under('keys', object.props.keys);
  if (hero.is(object)) return [...goods, ...under('artifacts', object.props.artifacts)];
  if (dwelling.is(object)) return [...goods, ...under('army', object.props.creatures)];
  if (!town.is(object)) return goods;

  const recruits = named(content.factions, object.props.faction)?.tiers.flat() ?? [];
  return [...goods, ...under('army', recruits), ...under('buildings', object.props.buildings)];
};
