import { defineConfig } from 'tsup';

const library = {
  index: 'src/index.ts',
  grid: 'src/grid/index.ts',
  tile: 'src/tile/index.ts',
  conditions: 'src/conditions/index.ts',
  battle: 'src/battle/index.ts',
  map: 'src/map/index.ts',
  classic: 'src/classic/index.ts',
  json: 'src/formats/json/index.ts',
  tiled: 'src/formats/tiled/index.ts',
  h3m: 'src/formats/h3m/index.ts',
  colyseus: 'src/colyseus/index.ts',
  testing: 'src/testing/index.ts',
};

export default defineConfig({
  entry: { ...library, cli: 'src/cli/main.ts' },
  format: ['esm', 'cjs'],
  target: 'es2023',
  tsconfig: 'tsconfig.src.json',
  splitting: true,
  clean: true,
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
});
