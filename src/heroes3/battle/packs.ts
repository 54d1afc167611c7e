import { battlesPack } from './map/pack';
import { heroes3BattlePacks } from './rules';

/** The packs of the battle, and then the one that joins it to the map. */
export const battlePacks = [...heroes3BattlePacks, battlesPack] as const;
