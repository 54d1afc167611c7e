import { defineConfig } from 'vitest/config';

/** What `npm run mutation` runs against each mutant: the tests of the three folders, and no others. */
export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/{grid,tile,conditions}/*.test.ts'],
    setupFiles: ['test/setup.ts', 'test/mutation/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
  },
});
