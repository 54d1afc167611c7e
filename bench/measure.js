// Takes one measure for run.js and prints its row: measure.js FILE TITLE NAME.
import console from 'node:console';
import process from 'node:process';

const [file, title, name] = process.argv.slice(2);
const { measures } = await import(`./${file}`);

// A measure that throws is a miss.
const { figure, target, met } = await Promise.resolve()
  .then(measures[title])
  .catch((error) => ({ figure: error.stack.slice(0, 2000), target: 'no error', met: false }));
console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${figure}; ${target}`);
process.exitCode = met ? 0 : 1;
