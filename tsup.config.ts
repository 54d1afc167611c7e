import { defineConfig } from 'tsup';

const library = {
  index: 'src/index.ts',
  grid: 'src/grid/index.ts',
  tile: 'src/tile/index.ts',
  conditions: 'src/conditions/index.ts',
  battle: 'src/battle/index.ts',
  map: 'src/map/index.ts',
  classic: 'src/entries/classic.ts',
  heroes3: 'src/entries/heroes3.ts',
  analysis: 'src/analysis/index.ts',
  generate: 'src/generate/index.ts',
  campaign: 'src/campaign/index.ts',
  json: 'src/formats/json/index.ts',
  tiled: 'src/formats/tiled/index.ts',
  h3m: 'src/formats/h3m/index.ts',
  colyseus: 'src/colyseus/index.ts',
  storage: 'src/storage/index.ts',
  testing: 'src/testing/index.ts',
};

// tsc writes the declarations first, and tsup only bundles them. Left to itself it compiles the source once for every
// entry point, which takes five times as long.
const declarations = Object.fromEntries(
  Object.entries(library).map(([name, file]) => [name, file.replace(/^src(.*)\.ts$/, 'temp/types$1.d.ts')]),
);

export default defineConfig({
  entry: library,
  // The command is an ES module alone, and shares its chunks with the library.
  esbuildOptions: (options, { format }) => {
    if (format === 'esm') options.entryPoints = { ...library, cli: 'src/cli/main.ts' };
  },
  format: ['esm', 'cjs'],
  target: 'es2023',
  tsconfig: 'tsconfig.src.json',
  splitting: true,
  clean: true,
  dts: { entry: declarations, compilerOptions: { ignoreDeprecations: '6.0' } },
});
