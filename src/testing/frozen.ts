import { isList } from '../base/json';
import { Breach } from './law';

/** What has been checked and frozen needs no second look, so a step costs only as much as it changed. */
const settled = new WeakSet<object>();

const faultInScalar = (value: unknown): string | null => {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value !== 'number') return value === undefined ? 'undefined' : `a ${typeof value}`;
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? null : String(value);
};

const settle = (value: unknown, path: string, above: ReadonlyArray<object>): void => {
  const fail = (what: string): Breach =>
    new Breach('plain-json', `${path} is ${what}, which JSON cannot hold.`);
  if (typeof value !== 'object' || value === null) {
    const fault = faultInScalar(value);
    if (fault !== null) throw fail(fault);
    return;
  }
  if (settled.has(value)) return;
  if (above.includes(value)) throw fail('inside itself');
  if (Object.getPrototypeOf(value) !== (isList(value) ? Array.prototype : Object.prototype))
    throw fail('not a plain object or array');

  const around = [...above, value];
  if (isList(value)) for (const [at, inner] of value.entries()) settle(inner, `${path}[${at}]`, around);
  else for (const [key, inner] of Object.entries(value)) settle(inner, `${path}.${key}`, around);
  settled.add(Object.freeze(value));
};

/** Demands that a value be plain JSON, and freezes it deeply so that a later change to it throws. */
export const frozen = <A>(name: string, value: A): A => {
  settle(value, name, []);
  return value;
};
