/** A value that changes, and those who listen to it. */
export interface Feed<A> {
  readonly latest: () => A;
  readonly publish: (value: A) => void;
  readonly subscribe: (listener: (value: A) => void) => () => void;
}

/** Every listener hears every value in order, even if another listener throws or publishes. */
export const createFeed = <A>(first: A, report: (error: unknown) => void): Feed<A> => {
  const subscriptions = new Set<{ readonly listener: (value: A) => void }>();
  const queue: A[] = [];
  let latest = first;

  const tell = (value: A): void => {
    for (const subscription of [...subscriptions]) {
      try {
        if (subscriptions.has(subscription)) subscription.listener(value);
      } catch (error) {
        report(error);
      }
    }
  };

  return {
    latest: () => latest,
    publish: (value) => {
      latest = value;
      if (queue.push(value) > 1) return;
      try {
        for (const queued of queue) tell(queued);
      } finally {
        queue.length = 0;
      }
    },
    subscribe: (listener) => {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
  };
};
