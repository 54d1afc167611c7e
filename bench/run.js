// Measures the built package: npm run bench -- [WORD...] runs the measures whose names hold one of the words.
// Each *.bench.js here exports `measures`: functions by name, which give a Finding. DIST names another build.
import { spawnSync } from 'node:child_process';
import console from 'node:console';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';

// Peers skip their development checks, as they would in a shipped game.
process.env.NODE_ENV = 'production';

const words = process.argv.slice(2);
const isChosen = (name) => words.length === 0 || words.some((word) => name.includes(word));
const suites = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.bench.js'));

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
let ran = 0;
for (const file of suites.sort()) {
  const { measures } = await import(`./${file}`);
  for (const title of Object.keys(measures)) {
    const name = `${file.replace('.bench.js', '')}: ${title}`;
    if (!isChosen(name)) continue;

    // Each has a process of its own, since what the compiler learns from one measure changes the next one's times.
    const script = join(import.meta.dirname, 'measure.js');
    const { status } = spawnSync(process.execPath, [script, file, title, name], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
    ran++;
  }
}

if (ran === 0) {
  console.error(`No measure's name holds ${words.map((word) => `"${word}"`).join(' or ')}.`);
  process.exitCode = 2;
}
