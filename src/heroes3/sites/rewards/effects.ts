import { capped, codec as c } from '../../..';
import { contentOf, entry } from '../../../classic';
import { areAllies } from '../../../conditions';
import {
  armyOf,
  cellsIn,
  conceal,
  defineEffect,
  type EffectType,
  give,
  groundAt,
  mediumOf,
  objectIn,
  objectsIn,
  reveal,
  revealCells,
  setArmy,
  site,
} from '../../../map';
import { experience } from '../rows/effects';

/**
 * Any type of effect that only sites have needed so far.
 *
 * @category Sites
 */
export type SiteEffectType =
  | EffectType<'sacrifice', { readonly percent: number }>
  | EffectType<'promote', { readonly from: string; readonly to: string }>
  | EffectType<'reveal-map', { readonly part: 'water' | 'surface' | 'underground' }>
  | EffectType<'reveal-sites', { readonly look: string; readonly radius: number }>
  | EffectType<'darkness', { readonly radius: number }>;

const radius = c.integer(1, 100);

/** The effects of sirens, stables, cartographers, huts of the magi and covers of darkness. */
export const siteEffects: ReadonlyArray<SiteEffectType> = [
  defineEffect({
    type: 'sacrifice',
    fields: { percent: c.integer(1, 100) },
    changes: ({ percent }) => [['army-percent', -percent]],
    apply: (world, { percent }, target) => {
      const leader = objectIn(world, target.object);
      if (leader === undefined) return world;

      const army = armyOf(world, leader);
      const lossOf = (count: number): number => Math.min(count - 1, Math.ceil((count * percent) / 100));
      const health = army.reduce(
        (total, { creature, count }) =>
          total + lossOf(count) * entry(contentOf(world).creatures, creature).health,
        0,
      );
      const left = army.map(({ creature, count }) => ({ creature, count: count - lossOf(count) }));
      return give(setArmy(world, leader, left), [experience(capped(health))], target);
    },
  }),
  defineEffect({
    type: 'promote',
    fields: { from: c.reference('creature'), to: c.reference('creature') },
    changes: ({ from }) => [[`promoted.${from}`, 1]],
    apply: (world, { from, to }, target) => {
      const leader = objectIn(world, target.object);
      const army = leader ? armyOf(world, leader) : [];
      if (leader === undefined || !army.some(({ creature }) => creature === from)) return world;

      return setArmy(
        world,
        leader,
        army.map((troop) => (troop.creature === from ? { ...troop, creature: to } : troop)),
      );
    },
  }),
  defineEffect({
    type: 'reveal-map',
    fields: { part: c.oneOf('water', 'surface', 'underground') },
    changes: () => [['reveal', 1]],
    apply: (world, { part }, { player }) => {
      const cells = cellsIn(world).filter((at) => {
        const isWater = mediumOf(world.content, groundAt(world, at)) === 'water';
        return part === (isWater ? 'water' : at.z === 0 ? 'surface' : 'underground');
      });
      return revealCells(world, player, cells);
    },
  }),
  defineEffect({
    type: 'reveal-sites',
    fields: { look: c.text, radius },
    changes: () => [['reveal', 1]],
    apply: (start, { look, radius }, { player }) =>
      objectsIn(start, { kind: site.name }).reduce(
        (world, eye) =>
          site.is(eye) && eye.props.look === look && eye.at ? reveal(world, player, eye.at, radius) : world,
        start,
      ),
  }),
  defineEffect({
    type: 'darkness',
    fields: { radius },
    changes: ({ radius }) => [['darkness', radius]],
    apply: (start, { radius }, target) => {
      const at = objectIn(start, target.object)?.at;
      const enemies = start.players.filter(({ name }) => !areAllies(start.players, name, target.player));
      return at ? enemies.reduce((world, { name }) => conceal(world, name, at, radius), start) : start;
    },
  }),
];
