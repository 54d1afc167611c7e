import { codec as c, message } from '../../..';
import type { Troop } from '../../../battle';
import { classicPack, contentOf, entry, hero } from '../../../classic';
import {
  armyOf,
  defineEffect,
  definePrompt,
  type EffectType,
  enqueue,
  objectIn,
  type Prompt,
  setArmy,
  type World,
} from '../../../map';

const fields = { creature: c.reference('creature'), count: c.integer() };

const usual = classicPack.effects.find(({ type }) => type === 'creatures');

const hasRoom = (world: World, id: string, creature: string): boolean => {
  const leader = objectIn(world, id);
  return (
    !hero.is(leader) ||
    leader.props.army.length < contentOf(world).settings.armySlots ||
    leader.props.army.some((troop) => troop.creature === creature)
  );
};

/** Asks which troop a full army leaves behind. The last option is the newcomers. */
export const makeRoom: Prompt<Troop & { readonly hero: string }> = definePrompt({
  name: 'make-room',
  fields: { ...fields, hero: c.text },
  title: (_world, terms) => message('make-room', 'The army is full. Who stays behind?', terms),
  options: (world, { hero: id, ...newcomers }) => {
    const leader = objectIn(world, id);
    return (leader ? [...armyOf(world, leader), newcomers] : []).map(({ creature, count }) => {
      const { name = creature } = entry(contentOf(world).creatures, creature);
      return message('make-room.leave', `Leave ${count} × ${name}`, { creature, count });
    });
  },
  resolve: (world, { hero: id, ...newcomers }, option, player) => {
    const leader = objectIn(world, id);
    if (leader === undefined || option >= armyOf(world, leader).length) return world;

    const emptied = setArmy(world, leader, armyOf(world, leader).toSpliced(option, 1));
    return usual?.apply?.(emptied, newcomers, { player, object: id }) ?? world;
  },
});

/** The classic effect `creatures`, which asks a hero with no free slot what to leave behind. */
export const joining: EffectType<'creatures', Troop> = defineEffect({
  type: 'creatures',
  fields,
  changes: ({ creature, count }) => [[`army.${creature}`, count]],
  apply: (world, { creature, count }, target) =>
    count > 0 && !hasRoom(world, target.object, creature)
      ? enqueue(world, target.player, makeRoom, { creature, count, hero: target.object })
      : (usual?.apply?.(world, { creature, count }, target) ?? world),
});
