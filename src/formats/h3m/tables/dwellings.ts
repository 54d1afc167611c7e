/** The creature of a dwelling of class 17, by subclass. */
const SINGLE = [
  106, 96, 74, 66, 68, 10, 14, 112, 12, 94, 54, 104, 16, 113, 52, 18, 114, 30, 36, 86, 98, 84, 44, 102, 26, 4,
  72, 46, 110, 42, 100, 34, 80, 76, 78, 8, 38, 48, 90, 88, 50, 82, 92, 28, 40, 22, 70, 115, 60, 108, 20, 24,
  64, 62, 56, 58, 0, 2, 6, 118, 120, 130, 132, 133, 134, 135, 136, 137, 24, 112, 113, 114, 115, 138, 139, 140,
  141, 142, 143, 144,
];

/** The creatures of a dwelling of class 20, by subclass. */
const SHARED = [
  [112, 115, 114, 113],
  [32, 33, 116, 117],
];

/** The ids of the creatures that a dwelling offers. None if it is not known. */
export const residents = (objectClass: number, subclass: number): ReadonlyArray<number> => {
  if (objectClass === 17) return SINGLE.slice(subclass, subclass + 1);

  return objectClass === 20 ? (SHARED[subclass] ?? []) : [];
};
