/** Items with the same key, in the order in which the keys first come. */
export const groupBy = <A>(items: ReadonlyArray<A>, keyOf: (item: A) => unknown): Array<[A, ...A[]]> => {
  const groups = new Map<unknown, [A, ...A[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
};
