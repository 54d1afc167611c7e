import { isList, isRecord } from '../base/json';
import { show } from '../codec/codec';
import type { Seat } from '../table/board';
import { explain } from '../table/save/guarded';

/**
 * What the engine counts on in a ruleset.
 *
 * | Law | Holds if |
 * | --- | --- |
 * | `determinism` | The same seed and actions give the same state and events. |
 * | `purity` | No function changes what it is given, even when it refuses. |
 * | `plain-json` | Configuration, state, actions, events, notices and views survive `JSON.stringify`. |
 * | `legal-actions` | A seat has an action just when it is to act, listed ones are taken, and junk is refused. |
 * | `ending` | Somebody is to act until there is an outcome, and nobody afterwards. |
 * | `save-and-load` | A save loads as an equal table, which plays on alike. |
 * | `secrecy` | What a viewer may not know changes neither its view nor the answers that it gets. |
 * | `no-throw` | No function throws, and the scenario is accepted. |
 *
 * @category Rulesets
 */
export type Law =
  | 'determinism'
  | 'purity'
  | 'plain-json'
  | 'legal-actions'
  | 'ending'
  | 'save-and-load'
  | 'secrecy'
  | 'no-throw';

/** Any value, tried as a seat's action or, where the seat is `null`, as a table action. */
export interface Probe {
  readonly seat: Seat | null;
  readonly action: unknown;
}

/** A broken law. It is thrown, so that a check reads as a list of demands. */
export class Breach extends Error {
  /** The action that was being tried, if one was. */
  probe: Probe | undefined;

  constructor(
    readonly law: Law,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** How JavaScript engines word a write to a frozen object. */
const FROZEN = /read.?only|not extensible|(cannot|unable to) delete|non-configurable/i;

/** Whatever was thrown, as the breach of a law. */
export const breachOf = (thrown: unknown): Breach => {
  if (thrown instanceof Breach) return thrown;
  return thrown instanceof TypeError && FROZEN.test(thrown.message)
    ? new Breach('purity', `A function changed what it was given: ${explain(thrown)}`, thrown)
    : new Breach('no-throw', `A function threw: ${explain(thrown)}`, thrown);
};

/** Runs checks of one action, and names it in any breach. */
export const trying = <A>(probe: Probe, check: () => A): A => {
  try {
    return check();
  } catch (thrown) {
    const breach = breachOf(thrown);
    breach.probe ??= probe;
    throw breach;
  }
};

const difference = (a: unknown, b: unknown): string | null => {
  if (Object.is(a, b)) return null;
  if (!(isList(a) && isList(b)) && !(isRecord(a) && isRecord(b))) return `: ${show(a)} against ${show(b)}`;

  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    const found = difference(left.get(key), right.get(key));
    if (found !== null) return (isList(a) ? `[${key}]` : `.${key}`) + found;
  }
  return null;
};

/** Demands that two JSON values be equal, and otherwise says where they first differ. */
export const demandEqual = (law: Law, complaint: string, name: string, a: unknown, b: unknown): void => {
  const found = difference(a, b);
  if (found !== null) throw new Breach(law, `${complaint}, at ${name}${found}.`);
};
