import { type ByName, isList, isRecord, named } from '../base/json';
import { splitProperty } from '../object/property';
import type { CampaignScenario } from './campaign';

type Written = ByName<unknown>;

/** The value under a dotted key. */
export const valueAt = (value: unknown, key: string): unknown => {
  const [head, rest] = splitProperty(key);
  const inner = isRecord(value) ? named(value, head) : undefined;
  return rest === undefined ? inner : valueAt(inner, rest);
};

/** A copy with another value under a dotted key, or with `undefined` none. */
export const withValue = (object: Written, key: string, value: unknown): Written => {
  const [head, rest] = splitProperty(key);
  const old = named(object, head);
  if (rest !== undefined && value === undefined && !isRecord(old)) return object;

  const inner = rest === undefined ? value : withValue(isRecord(old) ? old : {}, rest, value);
  const entries = Object.entries({ ...object, [head]: inner });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
};

/** The items of a list that are, or hold, one of some names: an artifact, a troop. Of a record, those keys. */
const only = (value: unknown, names: ReadonlyArray<unknown>): unknown => {
  const isNamed = (item: unknown): boolean =>
    (isRecord(item) ? Object.values(item) : [item]).some((word) => names.includes(word));
  if (isList(value)) return value.filter(isNamed);

  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).filter(([key]) => isNamed(key)))
    : undefined;
};

/** A hero with no more than a scenario lets it bring. */
export const limited = (hero: Written, keep: CampaignScenario['keep'] = {}): Written =>
  Object.entries(keep).reduce((next, [key, rule]) => {
    if (rule === true) return next;

    return withValue(next, key, rule === false ? undefined : only(valueAt(next, key), rule));
  }, hero);

/** A hero with the items that some others hand over. */
export const inheriting = (
  heir: Written,
  others: ReadonlyArray<Written>,
  handOver: CampaignScenario['handOver'] = {},
): Written =>
  Object.entries(handOver).reduce((next, [key, names]) => {
    const items = others.flatMap((other) => only(valueAt(other, key), names) ?? []);
    return items.length === 0 ? next : withValue(next, key, [valueAt(next, key) ?? [], items].flat());
  }, heir);
