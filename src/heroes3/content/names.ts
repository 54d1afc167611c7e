/** The key of a row with some name: `Ogre's Club of Havoc` is `ogres-club-of-havoc`. */
export const keyOf = (name: string): string => name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
