/** The packs of movement and adventure spells, in order. */
export const travelPacks: readonly [] = [];
