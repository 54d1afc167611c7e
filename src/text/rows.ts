import { type ByName, isList, isRecord, type Json } from '../base/json';
import type { MapQuery } from '../map';
import { effectsOf } from './effects';
import { modifiersOf } from './modifiers';
import { fieldsOf, reference, type Said, said } from './said';
import { tableOf } from './scene';
import { areEffects, areModifiers } from './shapes';

/** Whether a field says anything. */
export const isGiven = (value: Json | undefined): boolean =>
  typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);

/** The sort of a word under some field: that of a table which has the word, or else the field's name in the singular. */
const sortOf = (chart: MapQuery, field: string, word: string): string => {
  const own = field.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
  const has = (sort: string): boolean => Object.hasOwn(tableOf(chart, sort) ?? {}, word);
  return [own, 'resource', 'building', 'artifact', 'creature'].find(has) ?? (/\s/.test(word) ? 'text' : own);
};

/** Any data as an argument, with its names, modifiers and effects picked out. */
const valueOf = (chart: MapQuery, field: string, value: Json): Json => {
  if (typeof value === 'string') return reference(sortOf(chart, field, value), value);
  if (areModifiers(value)) return modifiersOf(value);
  if (areEffects(value)) return effectsOf(chart, value);
  if (isList(value)) return value.map((item: Json) => valueOf(chart, field, item));
  if (!isRecord(value)) return value;

  const resources = tableOf(chart, 'resource') ?? {};
  const isPrice = Object.entries(value).every(
    ([name, amount]) => Object.hasOwn(resources, name) && typeof amount === 'number',
  );
  return isPrice ? value : fieldLines(chart, fieldsOf(value));
};

/** Describes fields that nothing is known of, by their names and shapes. A modifier is a line of its own. */
export const fieldLines = (chart: MapQuery, fields: ByName<Json>, faction = ''): Said[] =>
  Object.entries(fields).flatMap(([field, value]): Said[] => {
    if (!isGiven(value)) return [];
    if (field === 'description' && typeof value === 'string') return [said('text', { text: value })];
    if (field === 'modifiers' && areModifiers(value)) return modifiersOf(value);
    if (value === true) return [said('about.flag', { field })];

    const shown = valueOf(chart, field, value);
    return isGiven(shown) ? [said('about.field', { field, value: shown, faction })] : [];
  });
