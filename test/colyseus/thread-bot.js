// A bot of the race for the tests of threads. The goal tells it how to behave.
import process from 'node:process';
import { register } from 'tsx/esm/api';

register();
const { serveBot } = await import('../../src/colyseus/bot-threads.ts');

const FAULTS = {
  1: () => {
    throw new Error('Stuck.');
  },
  2: () => process.exit(),
  3: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};

serveBot((view, { dice, notes = 0 }) => {
  FAULTS[view.goal]?.();
  const action = notes % 2 === 0 ? { type: 'memo', value: view.memo + 1 } : { type: 'roll' };
  return { action, memory: { dice, notes: notes + 1 } };
});
