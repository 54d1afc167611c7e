// Bundles small programs against the built package, and checks that each leaves out what it does not use.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

/** Some text that is in one part of the package and no other. */
const MARKS = {
  codecs: 'Did you mean',
  engine: 'It is not your turn.',
  classic: 'bone-walker',
  packs: 'Compose all the packs at once.',
  heroes3: 'archangel',
};

/** Each program imports these names, and may hold only these parts. */
const PROGRAMS = [
  { from: { classic: 'experienceFor' }, holds: [] },
  { from: { index: 'createEngine' }, holds: ['codecs', 'engine'] },
  { from: { index: 'createEngine', classic: 'classic' }, holds: ['codecs', 'engine', 'classic'] },
  { from: { heroes3: 'heroes3' }, holds: Object.keys(MARKS) },
];

const root = resolve('temp/bundles');
const input = resolve(root, 'main.js');
mkdirSync(root, { recursive: true });

for (const { from, holds } of PROGRAMS) {
  const imports = Object.entries(from).map(
    ([entry, name]) => `import { ${name} } from '../../dist/${entry}.js'; console.log(${name});`,
  );
  writeFileSync(input, imports.join('\n'));
  const options = { write: false, rolldownOptions: { input } };
  const bundle = JSON.stringify(await build({ root, configFile: false, logLevel: 'error', build: options }));

  const found = Object.entries(MARKS).flatMap(([part, mark]) => (bundle.includes(mark) ? [part] : []));
  const program = Object.values(from).join(' with ');
  if (found.join() !== holds.join())
    throw new Error(`${program} holds [${found.join(', ')}], and should hold [${holds.join(', ')}].`);
  console.log(`${program} holds ${found.join(', ') || 'none of the large parts'}.`);
}
