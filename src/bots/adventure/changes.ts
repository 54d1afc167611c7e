import type { Effect } from '../../map';

/** The properties that an effect changes, named as a condition would name them, each with how much. */
export const changesOf = (effect: Effect): ReadonlyArray<readonly [property: string, amount: number]> => {
  const fields = new Map<string, unknown>(Object.entries(effect));
  const text = (key: string): string => String(fields.get(key));
  const number = (key: string): number => Number(fields.get(key) ?? 1);
  switch (effect.type) {
    case 'resources':
      return Object.entries(fields.get('amounts') ?? {}).map(([name, n]) => [`resources.${name}`, Number(n)]);
    case 'key':
      return [[`keys.${text('colour')}`, 1]];
    case 'creatures':
      return [[`army.${text('creature')}`, number('count')]];
    case 'artifact':
      return [[`artifacts.${text('artifact')}`, number('count')]];
    case 'skill':
      return [[`skills.${text('skill')}`, number('amount')]];
    case 'experience':
      return [['experience', number('amount')]];
    case 'building':
      return [[`buildings.${text('building')}`, 1]];
    case 'remove':
      return [[`removed.${text('object')}`, 1]];
    default:
      return [[effect.type, 1]];
  }
};

/** Splits a property such as `resources.gold`. The name may have dots of its own. */
export const partsOf = (property: string): readonly [table: string, name: string] => {
  const [table = '', ...name] = property.split('.');
  return [table, name.join('.')];
};
