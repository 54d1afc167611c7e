/**
 * Remembers what a pure function of an immutable value gave, for as long as that value lives.
 *
 * @category Data
 */
export const memo = <K extends object, V>(compute: (key: K) => V): ((key: K) => V) => {
  const known = new WeakMap<K, V>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;

    const value = compute(key);
    known.set(key, value);
    return value;
  };
};

/** What a map has under a key, which is made and put there if it has nothing. */
export const filed = <K, V>(map: Map<K, V>, key: K, make: () => V): V => {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
};
