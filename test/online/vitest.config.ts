import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/online/*.online.ts'],
    fileParallelism: false,
    // No test measures time. These only end one that hangs.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
