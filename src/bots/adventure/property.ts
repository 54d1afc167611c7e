/** Splits a property such as `resources.gold`. The name may have dots of its own. */
export const partsOf = (property: string): readonly [table: string, name: string] => {
  const [table = '', ...name] = property.split('.');
  return [table, name.join('.')];
};
