import { definePack, type PackWith } from '../../../map';
import { joining, makeRoom } from './joining';
import { upgradeOneStack, wanderingMonster } from './monster';
import { monsterSettings, temper, writtenMonster } from './temper';

/**
 * The pack `heroes3-monsters`: wandering monsters that join, flee, grow and split as in the original. It needs only
 * the classic rules.
 *
 * @category Packs
 */
export const monstersPack: PackWith<{
  presets: typeof writtenMonster;
  components: typeof temper;
  tables: typeof monsterSettings;
}> = definePack({
  name: 'heroes3-monsters',
  version: 1,
  requires: ['classic'],
  replaces: ['kind:monster', 'preset:monster', 'effect:creatures'],
  tables: [monsterSettings],
  // Necromancy rounds each stack down, and its yields on the original's test maps are those of the usual number of stacks.
  content: { settings: { splitChance: 0 } },
  kinds: [wanderingMonster],
  presets: [writtenMonster],
  components: [temper],
  effects: [joining],
  prompts: [makeRoom],
  stats: { diplomacy: {} },
  hooks: [upgradeOneStack],
});
