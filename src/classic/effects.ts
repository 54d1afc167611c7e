import { capped, message } from '..';
import * as c from '../codec';
import type { Troop } from '../battle';
import type { GameObject } from '../conditions';
import {
  armyOf,
  captureEffect,
  defineEffect,
  type EffectType,
  erase,
  objectIn,
  report,
  reveal,
  setArmy,
  setMovement,
  spawnEffect,
  type Target,
  tell,
  update,
  type World,
} from '../map';
import { enlisted, headcount, without } from './army';
import { equip, learn, train } from './career';
import { contentOf } from './content/content';
import type { Resources } from './content/settings';
import { baseGrowth } from './growth';
import { hero, type HeroProps, townOf } from './kinds/hero';
import { earn, player, type PlayerProps } from './kinds/player';
import { raise, type TownProps } from './kinds/town';
import { SKILLS, type Skills } from './skills';

/** Applies an effect to its target's object, unless that has left the game. */
const onObject =
  <E>(apply: (world: World, effect: E, object: GameObject) => World) =>
  (world: World, effect: E, target: Target): World => {
    const object = objectIn(world, target.object);
    return object === undefined ? world : apply(world, effect, object);
  };

/** Applies an effect to the town that its target is, or stands in. */
const onTown = <E>(
  apply: (world: World, effect: E, post: GameObject<TownProps>) => World,
): ((world: World, effect: E, target: Target) => World) =>
  onObject((world, effect: E, object) => {
    const post = townOf(world, object);
    return post === undefined ? world : apply(world, effect, post);
  });

const changeArmy = (world: World, { creature, count }: Troop, object: GameObject): World => {
  const army = armyOf(world, object);
  if (count <= 0) {
    const spare = headcount(army) - Number(hero.is(object));
    return setArmy(world, object, without(army, { creature, count: Math.max(0, Math.min(-count, spare)) }));
  }
  const joined = enlisted(contentOf(world), army, { creature, count });
  return joined
    ? setArmy(world, object, joined)
    : tell(
        world,
        object.owner,
        message('no-room', `There is no room for ${count} ${creature}.`, { count, creature }),
      );
};

const MOST_ARTIFACTS = 1000;

/**
 * Any type of effect of the classic rules.
 *
 * @category Ruleset
 */
export type ClassicEffectType =
  | EffectType<'resources', { readonly amounts: Resources }>
  | EffectType<'key', { readonly colour: string }>
  | EffectType<'creatures', Troop>
  | EffectType<'artifact', { readonly artifact: string; readonly count: number }>
  | EffectType<'experience' | 'movement', { readonly amount: number }>
  | EffectType<'skill', { readonly skill: keyof Skills; readonly amount: number }>
  | EffectType<
      'bonus',
      { readonly stat: string; readonly add: number; readonly percent: number; readonly group?: string }
    >
  | EffectType<'building', { readonly building: string }>
  | EffectType<'recruits', { readonly tier: number; readonly count: number }>
  | EffectType<'reveal', { readonly radius: number }>
  | EffectType<'remove', { readonly object: string }>
  | EffectType<'message', { readonly text: string }>
  | typeof spawnEffect
  | typeof captureEffect;

/** What sites and timed events can do. */
export const effects: ReadonlyArray<ClassicEffectType> = [
  defineEffect({
    type: 'resources',
    fields: { amounts: c.byName(c.integer(), c.reference('resource')) },
    changes: ({ amounts }) => Object.entries(amounts).map(([name, amount]) => [`resources.${name}`, amount]),
    apply: (world, { amounts }, target) => earn(world, target.player, amounts),
  }),
  defineEffect({
    type: 'key',
    fields: { colour: c.text },
    changes: ({ colour }) => [[`keys.${colour}`, 1]],
    apply: (world, { colour }, target) => {
      const holder = objectIn(world, target.player);
      if (!player.is(holder) || holder.props.keys.includes(colour)) return world;
      return report(
        update<PlayerProps>(world, holder, { keys: [...holder.props.keys, colour] }),
        holder,
        `keys.${colour}`,
        1,
      );
    },
  }),
  defineEffect({
    type: 'creatures',
    fields: { creature: c.reference('creature'), count: c.integer() },
    changes: ({ creature, count }) => [[`army.${creature}`, count]],
    apply: onObject(changeArmy),
  }),
  defineEffect({
    type: 'artifact',
    fields: {
      artifact: c.reference('artifact'),
      count: c.withDefault(c.integer(-MOST_ARTIFACTS, MOST_ARTIFACTS), 1),
    },
    changes: ({ artifact, count }) => [[`artifacts.${artifact}`, count]],
    apply: (world, { artifact, count }, { object }) =>
      Array.from({ length: Math.abs(count) }).reduce<World>(
        (next) => equip(next, object, artifact, count > 0 ? 1 : -1),
        world,
      ),
  }),
  defineEffect({
    type: 'experience',
    fields: { amount: c.amount },
    changes: ({ amount }) => [['experience', amount]],
    apply: (world, { amount }, { object }) => learn(world, object, amount),
  }),
  defineEffect({
    type: 'skill',
    fields: { skill: c.oneOf(...SKILLS), amount: c.integer() },
    changes: ({ skill, amount }) => [[`skills.${skill}`, amount]],
    apply: (world, { skill, amount }, { object }) => train(world, object, skill, amount),
  }),
  defineEffect({
    type: 'movement',
    fields: { amount: c.integer() },
    apply: onObject((world, { amount }, object) =>
      hero.is(object) ? setMovement(world, object, object.movement + amount) : world,
    ),
  }),
  defineEffect({
    type: 'bonus',
    fields: {
      stat: c.reference('stat'),
      add: c.withDefault(c.integer(-10_000, 10_000), 0),
      percent: c.withDefault(c.integer(-100, 10_000), 0),
      group: c.optional(c.text),
    },
    // The same bonus, or one of the same group, does not pile up, so a shrine that always gives can be visited for ever at no gain.
    apply: onObject((world, { stat, add, percent, group }, object) => {
      if (!hero.is(object)) return world;

      const others = object.props.bonuses.filter(
        (old) =>
          old.stat !== stat ||
          old.group !== group ||
          (group === undefined && (old.add !== add || old.percent !== percent)),
      );
      return update<HeroProps>(world, object, {
        bonuses: [...others, { stat, add, percent, ...(group !== undefined && { group }) }],
      });
    }),
  }),
  defineEffect({
    type: 'building',
    fields: { building: c.reference('building') },
    changes: ({ building }) => [[`buildings.${building}`, 1]],
    apply: onTown((world, { building }, post) => raise(world, post, building)),
  }),
  defineEffect({
    type: 'recruits',
    fields: { tier: c.integer(1), count: c.integer() },
    apply: onTown((world, { tier, count }, post) => {
      const waiting = post.props.stock[tier - 1];
      if (waiting === undefined || baseGrowth(contentOf(world), post.props, tier) === 0) return world;
      return update(world, post, { stock: post.props.stock.with(tier - 1, capped(waiting + count)) });
    }),
  }),
  defineEffect({
    type: 'reveal',
    fields: { radius: c.integer(1, 100) },
    apply: onObject((world, { radius }, { owner, at }) =>
      owner && at ? reveal(world, owner, at, radius) : world,
    ),
  }),
  defineEffect({
    type: 'remove',
    fields: { object: c.reference('object') },
    changes: ({ object }) => [[`removed.${object}`, 1]],
    apply: (world, { object }, target) => {
      const doomed = objectIn(world, object);
      return doomed === undefined || player.is(doomed) ? world : erase(world, doomed, target.player);
    },
  }),
  defineEffect({
    type: 'message',
    fields: { text: c.text },
    apply: (world, { text }, target) => tell(world, target.player, text),
  }),
  spawnEffect,
  captureEffect,
];
