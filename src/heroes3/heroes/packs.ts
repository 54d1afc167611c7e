/** The packs of heroes, skills and artifacts, in order. */
export const heroPacks: readonly [] = [];
