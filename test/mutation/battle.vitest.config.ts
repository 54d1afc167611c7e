import { build } from 'tsup';
import { defineConfig } from 'vitest/config';
import heart from './vitest.config';

// Each mutant's run imports everything again. A few bundled files load many times sooner than the source's hundreds.
const BUNDLED = {
  tilemarch: 'src/index.ts',
  'tilemarch/battle': 'src/battle/index.ts',
  'tilemarch/classic': 'src/entries/classic.ts',
  'tilemarch/conditions': 'src/conditions/index.ts',
  'tilemarch/grid': 'src/grid/index.ts',
  'tilemarch/map': 'src/map/index.ts',
  'tilemarch/testing': 'src/testing/index.ts',
};
const outDir = 'temp/mutation';
await build({ config: false, entry: BUNDLED, outDir, format: 'esm', target: 'es2023', silent: true });

/** What runs against each mutant of the modifiers and the battle: the engine's own tests, with none of `heroes3`. */
export default defineConfig({
  resolve: { alias: [{ find: /^(tilemarch.*)$/, replacement: `/${outDir}/$1.js` }] },
  test: { ...heart.test, include: ['test/{rules,battle}/*.test.ts'], env: { RUNS: process.env.RUNS ?? '2' } },
});
