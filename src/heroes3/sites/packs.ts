import { grailPack } from './grail/pack';
import { entrancesPack, holdingsPack } from './holdings/pack';
import { monstersPack } from './monsters/pack';
import { sitesPack } from './rewards/pack';
import { waterPack } from './water/pack';

/** The packs of what stands on the map, in order. */
export const sitePacks: readonly [
  typeof monstersPack,
  typeof waterPack,
  typeof holdingsPack,
  typeof entrancesPack,
  typeof grailPack,
  typeof sitesPack,
] = [monstersPack, waterPack, holdingsPack, entrancesPack, grailPack, sitesPack];
