#!/usr/bin/env node
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isatty } from 'node:tty';
import { isRecord } from '../base/json';
import { OutputClosed } from './io';
import { run } from './run';

const [STDOUT, STDERR] = [1, 2];
const require = createRequire(import.meta.url);

/**
 * A command never yields, so a stream's errors would arrive only when it is over. This writes at once, and throws.
 * Writing nothing is how a socket is asked whether it is still read.
 */
const write = (descriptor: number, text: string): void => {
  let bytes = Buffer.from(text);
  do
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const code = isRecord(error) ? String(error.code) : '';
      if (code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF') throw new OutputClosed();
      if (code !== 'EAGAIN') throw new Error(`the output could not be written (${code}).`, { cause: error });
      // The pipe is full, and its reader needs a moment.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  while (bytes.length > 0);
};

process.exitCode = run(process.argv.slice(2), {
  out: (text) => {
    if (!isatty(STDOUT)) write(STDOUT, text);
    else if (text !== '') process.stdout.write(text);
  },
  err: (text) => {
    try {
      if (isatty(STDERR)) process.stderr.write(text);
      else write(STDERR, text);
    } catch {
      // There is nowhere left to say so, and the result may still be wanted.
    }
  },
  colour: isatty(STDOUT) && process.stdout.hasColors(),
  live: isatty(STDERR),
  shipped: (path) => require.resolve(`tilemarch/${path}`),
  load: (path): unknown => require(path),
});
