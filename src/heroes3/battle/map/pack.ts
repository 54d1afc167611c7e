import type { Pack } from '../../../map';
import { arrangeOnMap } from './arrange';
import { settleOnMap } from './settle';

/**
 * The pack `heroes3-battles`, by which the map's battles are the original's. It takes heroes' magic and machines, walls
 * and ground into them, and brings back mana, losses, the price of a surrender, necromancy and eagle eye.
 *
 * @category Packs
 */
export const battlesPack: Pack = {
  name: 'heroes3-battles',
  version: 1,
  requires: ['heroes3-heroes', 'heroes3-abilities', 'heroes3-tactics', 'heroes3-surrender'],
  hooks: [arrangeOnMap(), ...settleOnMap()],
};
