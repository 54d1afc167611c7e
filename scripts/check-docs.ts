// Compiles the TypeScript of the README and the guides against the built package, and runs it. The blocks of a page
// make one module. A block marked `ts no-run` is compiled with the rest of its page, but left out of the run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDER = 'temp/docs';
const BLOCK = /^```(tsx?)( no-run)?\n([\s\S]*?)^```$/gm;

const guides = readdirSync('docs').filter((file) => file.endsWith('.md'));
const pages = ['README.md', ...guides.map((file) => join('docs', file))].flatMap((page) => {
  const blocks = [...readFileSync(page, 'utf8').matchAll(BLOCK)];
  const extension = blocks.some(([, language]) => language === 'tsx') ? 'tsx' : 'ts';
  const source = (chosen: typeof blocks): string =>
    [...chosen.map((block) => block[3]), 'export {};'].join('\n');
  const file = (purpose: string): string => join(FOLDER, purpose, `${basename(page, '.md')}.${extension}`);
  const runnable = blocks.filter(([, , noRun]) => !noRun);
  return blocks.length === 0 ? [] : [{ page, file, whole: source(blocks), runnable: source(runnable) }];
});

rmSync(FOLDER, { recursive: true, force: true });
for (const purpose of ['compile', 'run']) mkdirSync(join(FOLDER, purpose), { recursive: true });
for (const { file, whole, runnable } of pages) {
  writeFileSync(file('compile'), whole);
  writeFileSync(file('run'), runnable);
}

// With no `paths`, 'tilemarch' is the package's own exports, as it is for a user.
const project = join(FOLDER, 'tsconfig.json');
const compilerOptions = {
  strict: true,
  target: 'ES2023',
  module: 'NodeNext',
  jsx: 'react-jsx',
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
};
writeFileSync(project, JSON.stringify({ compilerOptions, include: ['compile'] }));

const passes = (command: string, ...args: string[]): boolean => {
  try {
    execFileSync('npx', [command, ...args], {
      stdio: ['ignore', command === 'tsc' ? 'inherit' : 'ignore', 'inherit'],
    });
    return true;
  } catch {
    return false;
  }
};

const failures = [
  ...(passes('tsc', '-p', project) ? [] : ['the code does not compile']),
  ...pages
    .filter(({ file }) => !passes('tsx', '--tsconfig', project, file('run')))
    .map(({ page }) => `${page} does not run`),
];
console.log(failures.join('\n') || `The code of ${pages.length} pages compiles and runs.`);
process.exitCode = failures.length > 0 ? 1 : 0;
