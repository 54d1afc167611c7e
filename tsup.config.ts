import { defineConfig } from 'tsup';
import { writeDeclarations } from './scripts/declarations';
import { pureConstants, pureNamespaces } from './scripts/pure-constants';

const library = {
  index: 'src/index.ts',
  grid: 'src/grid/index.ts',
  tile: 'src/tile/index.ts',
  conditions: 'src/conditions/index.ts',
  battle: 'src/battle/index.ts',
  map: 'src/map/index.ts',
  classic: 'src/entries/classic.ts',
  heroes3: 'src/entries/heroes3.ts',
  text: 'src/text/index.ts',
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

export default defineConfig(({ dts = true }) => ({
  entry: library,
  // The command is an ES module alone, and shares its chunks with the library.
  esbuildOptions: (options, { format }) => {
    if (format === 'esm') options.entryPoints = { ...library, cli: 'src/cli/main.ts' };
  },
  esbuildPlugins: [pureConstants],
  plugins: [pureNamespaces],
  format: ['esm', 'cjs'],
  target: 'es2023',
  tsconfig: 'tsconfig.src.json',
  splitting: true,
  clean: true,
  onSuccess: () => Promise.resolve(dts ? writeDeclarations(library) : undefined),
}));
