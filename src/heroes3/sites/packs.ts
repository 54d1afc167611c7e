/** The packs of the objects of the map, in order. */
export const sitePacks: readonly [] = [];
