import { isList, isRecord } from '../base/json';
import type { Condition } from '../conditions';
import type { Effect } from '../object/effect';
import type { Modifier } from '../rules/modifier';

// Arguments and rows are JSON that the rules' own codecs have read, so a glance tells what each is.

const isListOf = (value: unknown, key: string): boolean =>
  isList(value) && value.length > 0 && value.every((item) => isRecord(item) && typeof item[key] === 'string');

/** Whether the argument `condition` holds one. */
export const isCondition = (value: unknown): value is Condition => isRecord(value) && 'type' in value;

/** Whether some data is a list of modifiers. */
export const areModifiers = (value: unknown): value is ReadonlyArray<Modifier> =>
  isListOf(value, 'stat') && !isListOf(value, 'type');

/** Whether some data is a list of effects. */
export const areEffects = (value: unknown): value is ReadonlyArray<Effect> => isListOf(value, 'type');
