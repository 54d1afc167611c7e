// The pack `sorcery`: heroes have mana and spells on the map, and take them into battle.
import { codec, named } from 'tilemarch';
import { type BattleConfig, battleOf, type Side, SIDES } from 'tilemarch/battle';
import { contentOf } from 'tilemarch/classic';
import type { GameObject } from 'tilemarch/conditions';
import {
  arrangeBattleHook,
  defineComponent,
  definePack,
  objectsIn,
  on,
  settleBattleHook,
  type World,
} from 'tilemarch/map';
import { cast, caster } from './cast';
import { spells } from './spells';

const FULL_MANA = 10;

export const spellbook = defineComponent({
  name: 'spellbook',
  on: 'hero',
  props: { mana: codec.withDefault(codec.amount, FULL_MANA), spells: codec.list(codec.reference('spell')) },
  initial: (_hero, context) => ({ spells: Object.keys(spells.of(context)) }),
  show: (props, { owns }) => (owns ? props : null),
});

const summonOf = (world: World, creature: string) => {
  const row = named(contentOf(world).creatures, creature);
  if (row === undefined) return {};

  const { attack, defence, minDamage, maxDamage, health, speed, shots, abilities } = row;
  return {
    summon: { creature, kind: { attack, defence, minDamage, maxDamage, health, speed, shots, abilities } },
  };
};

const withCaster = (config: BattleConfig, world: World, side: Side, leader: GameObject): BattleConfig => {
  const known = spellbook.get(leader);
  if (known === undefined) return config;

  const book = Object.entries(spells.of(world))
    .filter(([name]) => known.spells.includes(name))
    .map(
      ([name, { summons, ...spell }]) =>
        [name, { ...spell, ...(summons && summonOf(world, summons)) }] as const,
    );
  return caster.give(config, side, { mana: known.mana, castInRound: 0, book: Object.fromEntries(book) });
};

export const sorcery = definePack({
  name: 'sorcery',
  version: 1,
  requires: ['classic'],
  tables: [spells],
  components: [spellbook],
  hooks: [
    arrangeBattleHook.handle((config, fight) =>
      SIDES.reduce((next, side) => withCaster(next, fight.world, side, fight[side]), config),
    ),
    settleBattleHook.handle((world, fight) =>
      SIDES.reduce((next, side) => {
        const left = caster.get(battleOf(fight.state), side);
        return left ? spellbook.update(next, fight[side], { mana: left.mana }) : next;
      }, world),
    ),
  ],
  triggers: [
    on('day-started', (world) =>
      objectsIn(world, { kind: 'hero' }).reduce((next, hero) => {
        const mana = spellbook.get(hero)?.mana ?? FULL_MANA;
        return mana < FULL_MANA ? spellbook.update(next, hero, { mana: mana + 1 }) : next;
      }, world),
    ),
  ],
  battle: {
    actions: [cast],
    components: [caster],
    statuses: { bloodlust: { polarity: 'helpful', modifiers: [{ stat: 'attack', add: 5 }] } },
    secretStats: ['spell-power'],
  },
});
