/** The packs of creatures, factions and ground, in order. */
export const contentPacks: readonly [] = [];
