import { filed } from '../../base/memo';
import type { Battle } from '../state/battle';
import type { Listener, Listeners } from './parts';

type Components = Battle['components'];
type Lookup = (components: Components) => Listeners;

/** Groups triggers by the moment that they answer: by priority, and equal ones as they are listed. */
const byMoment = (listeners: ReadonlyArray<Listener>): Listeners => {
  const index = new Map<string, Listener[]>();
  for (const listener of listeners.toSorted((a, b) => a.trigger.priority - b.trigger.priority))
    filed(index, listener.trigger.moment, () => []).push(listener);
  return index;
};

const has = (components: Components, name: string): boolean =>
  (components?.field?.[name] ?? components?.attacker?.[name] ?? components?.defender?.[name]) !== undefined;

/**
 * A tree that asks whether a battle has one needed component after another, with the triggers at its leaves. Every action
 * asks it, which is quicker than making a key. A branch is built when a battle first takes it.
 */
const branching = (listeners: ReadonlyArray<Listener>, [name, ...rest]: ReadonlyArray<string>): Lookup => {
  if (name === undefined) {
    const index = byMoment(listeners);
    return () => index;
  }
  const others = listeners.filter(({ trigger }) => trigger.needs !== name);
  let ifPresent: Lookup | undefined;
  let ifAbsent: Lookup | undefined;
  return (components) => {
    const branch = has(components, name)
      ? (ifPresent ??= branching(listeners, rest))
      : (ifAbsent ??= branching(others, rest));
    return branch(components);
  };
};

/** Gives the triggers that may run in a battle with some components. */
export const indexListeners = (all: ReadonlyArray<Listener>): Lookup =>
  branching(all, [...new Set(all.flatMap(({ trigger }) => trigger.needs ?? []))]);
