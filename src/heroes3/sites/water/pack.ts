import { definePack, type PackWith } from '../../../map';
import { buildBoat, harbourSettings, harbourSources, lighthouse, shipyard } from './harbours';
import { whirlpool } from './whirlpool';

/**
 * The pack `heroes3-water`: shipyards, lighthouses and whirlpools. It needs only the classic rules, though their
 * own prices of moving ignore a lighthouse.
 *
 * @category Packs
 */
export const waterPack: PackWith<{
  tables: typeof harbourSettings;
  kinds: typeof lighthouse | typeof shipyard | typeof whirlpool;
  orders: typeof buildBoat;
}> = definePack({
  name: 'heroes3-water',
  version: 1,
  requires: ['classic'],
  tables: [harbourSettings],
  kinds: [lighthouse, shipyard, whirlpool],
  orders: [buildBoat],
  stats: { shipyard: {}, 'sea-movement': {}, 'whirlpool-safe': {} },
  sources: harbourSources,
});
