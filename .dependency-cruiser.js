/** Each folder of `src` may import only from those before it. */
const layers = [
  'base',
  'codec',
  'grid',
  'tile',
  'object',
  'rules',
  'conditions',
  'table',
  'battle',
  'map',
  'classic',
  'heroes3',
  'text',
  'analysis',
  'bots',
  'campaign',
  'formats',
  'generate',
  'entries',
  'storage',
  'colyseus',
  'testing',
  'cli',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, at) =>
        forbid(
          `${layer}-direction`,
          { path: `^src/${layer}/` },
          { path: `^src/(${layers.slice(at + 1).join('|')})/` },
        ),
      ),
    forbid('no-cycles', {}, { circular: true }),
    forbid(
      'node-only-at-the-edges',
      { pathNot: '^src/(cli|storage|colyseus)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('grid-and-tile-without-codecs', { path: '^src/(base|grid|tile)/' }, { path: '^src/codec/|io-ts' }),
    forbid(
      'classic-uses-public-exports',
      { path: '^src/classic/' },
      { path: '^src/', pathNot: '^src/(classic/|((codec|grid|tile|conditions|battle|map)/)?index\\.ts$)' },
    ),
    forbid(
      'heroes3-uses-public-exports',
      { path: '^src/heroes3/' },
      { path: '^src/', pathNot: '^src/(heroes3/|((grid|tile|conditions|battle|map|classic)/)?index\\.ts$)' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
