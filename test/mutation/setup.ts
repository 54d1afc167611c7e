import type fc from 'fast-check';
import { vi } from 'vitest';

// The tests run once for each of some thousands of mutants. So a property tries only its first cases, which can
// lower a score but never raise it, and a failure is not shrunk. `RUNS=1000 npm run mutation` tries them all.
vi.mock('fast-check', async (original) => {
  const { default: real } = await original<{ default: typeof fc }>();
  const most = Number(process.env.RUNS ?? 20);
  const assert = (property: fc.IProperty<unknown>, options: fc.Parameters<unknown> = {}): void => {
    real.assert(property, {
      ...options,
      numRuns: Math.min(options.numRuns ?? 100, most),
      endOnFailure: true,
    });
  };
  return { ...real, assert, default: { ...real, assert } };
});
