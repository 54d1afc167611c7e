#!/usr/bin/env node
import { createRequire } from 'node:module';
import { run } from './run';

const { stdout, stderr } = process;

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [stdout, stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.exitCode = 1;
    if (stream === stdout)
      stderr.write(`tilemarch: the output could not be written (${error.code ?? ''}).\n`);
  });

// `process.exit` would drop whatever a slow pipe has not yet taken.
process.exitCode = run(process.argv.slice(2), {
  out: (text) => stdout.write(text),
  err: (text) => stderr.write(text),
  colour: stdout.isTTY && stdout.hasColors(),
  live: stderr.isTTY,
  shipped: (path) => createRequire(import.meta.url).resolve(`tilemarch/${path}`),
});
