// Measures the built package: npm run bench -- [WORD...] runs the measures whose names hold one of the words.
// Each *.bench.js here exports `measures`: functions by name, which give a Finding. DIST names another build.
import console from 'node:console';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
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
  for (const [title, measure] of Object.entries(measures)) {
    const name = `${file.replace('.bench.js', '')}: ${title}`;
    if (!isChosen(name)) continue;

    // A measure that throws is a miss, and the rest still run.
    const { figure, target, met } = await Promise.resolve()
      .then(measure)
      .catch((error) => ({ figure: error.stack.slice(0, 2000), target: 'no error', met: false }));
    console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${figure}; ${target}`);
    if (!met) process.exitCode = 1;
    ran++;
  }
}

if (ran === 0) {
  console.error(`No measure's name holds ${words.map((word) => `"${word}"`).join(' or ')}.`);
  process.exitCode = 2;
}
