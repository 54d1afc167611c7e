import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/**/*.test.ts', 'examples/{addon,skirmish}/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    // No test measures time. This only ends one that hangs.
    testTimeout: 120_000,
    isolate: false,
  },
});
