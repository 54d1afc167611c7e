import { defineConfig } from 'vitest/config';

export default defineConfig({
  // In this repository 'tilemarch' is its sources. An application of your own needs no such line.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  test: {
    globalSetup: 'test/serve.ts',
    fileParallelism: false,
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
  worker: { format: 'es' },
});
