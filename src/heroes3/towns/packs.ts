/** The packs of towns, trade and the calendar, in order. */
export const townPacks: readonly [] = [];
