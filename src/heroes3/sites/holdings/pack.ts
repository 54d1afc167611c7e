import { definePack, type PackWith } from '../../../map';
import { abandoned, abandonedMine, reopenMine } from './abandoned-mine';
import { antiMagic, antiMagicGarrison, antiMagicSource } from './anti-magic';
import { dwellingPresets, guardedDwelling, watch } from './dwellings';
import { entrance, recruitAtEntrance } from './entrance';
import { hireRefugees, refugeeCamp, writtenCamp } from './refugee-camp';

/**
 * The pack `heroes3-holdings`: dwellings whose guards come back, refugee camps, abandoned mines and anti-magic
 * garrisons.
 *
 * @category Packs
 */
export const holdingsPack: PackWith<{
  presets:
    (typeof dwellingPresets)[number] | typeof abandonedMine | typeof antiMagicGarrison | typeof writtenCamp;
  kinds: typeof guardedDwelling | typeof refugeeCamp;
  components: typeof watch | typeof abandoned | typeof antiMagic;
  orders: typeof hireRefugees;
}> = definePack({
  name: 'heroes3-holdings',
  version: 1,
  requires: ['heroes3', 'heroes3-monsters'],
  replaces: ['kind:dwelling'],
  kinds: [guardedDwelling, refugeeCamp],
  presets: [...dwellingPresets, abandonedMine, antiMagicGarrison, writtenCamp],
  components: [watch, abandoned, antiMagic],
  orders: [hireRefugees],
  sources: [antiMagicSource],
  triggers: [reopenMine],
  placeables: [
    { role: 'treasure', name: 'refugee-camp', value: 5000, frequency: 20, object: { kind: 'refugee-camp' } },
  ],
});

/**
 * The pack `heroes3-entrances`: dwellings with more than one entrance.
 *
 * @category Packs
 */
export const entrancesPack: PackWith<{ kinds: typeof entrance }> = definePack({
  name: 'heroes3-entrances',
  version: 1,
  requires: ['heroes3-towns', 'heroes3-holdings'],
  replaces: ['order:recruit'],
  kinds: [entrance],
  orders: [recruitAtEntrance],
});
