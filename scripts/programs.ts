// Compiles and runs programs against the built package, as its users would.
import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';

/** Texts by their paths. */
export type Files = ReadonlyArray<readonly [path: string, text: string]>;

const BLOCK = /^```(tsx?)( no-run)?\n([\s\S]*?)^```$/gm;
const LONGEST_RUN = 300_000;

/** Empties a folder and writes files into it. */
export const writeFolder = (folder: string, files: Files): void => {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
};

/** Runs Node, and gives a failure with all that it printed, or none. */
const attempt = (failure: string, ...args: string[]): Promise<string[]> =>
  new Promise((resolve) => {
    execFile(process.execPath, args, { timeout: LONGEST_RUN, maxBuffer: Infinity }, (error, out, errors) => {
      resolve(error ? [`${failure}:\n${out}${errors}`] : []);
    });
  });

/** Type-checks a project. */
export const compile = (failure: string, project: string): Promise<string[]> =>
  attempt(failure, 'node_modules/typescript/bin/tsc', '-p', project);

/** Does one job a processor at a time, and gives all their failures. */
export const inParallel = async (jobs: ReadonlyArray<() => Promise<string[]>>): Promise<string[]> => {
  const waiting = jobs.values();
  const failures: string[] = [];
  const work = async (): Promise<void> => {
    for (const job of waiting) failures.push(...(await job()));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failures;
};

/** With no `paths`, 'tilemarch' is the package's own exports, as it is for a user. */
const compilerOptions = {
  strict: true,
  target: 'ES2023',
  module: 'NodeNext',
  jsx: 'react-jsx',
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
};

/**
 * The jobs that compile the TypeScript of some Markdown pages and run it. The blocks of a page make one module. A block
 * marked `ts no-run` is compiled with the rest of its page, but left out of the run.
 */
export const pageJobs = (folder: string, pages: Files): Array<() => Promise<string[]>> => {
  const programs = pages.flatMap(([page, text]) => {
    const blocks = [...text.matchAll(BLOCK)];
    const extension = blocks.some(([, language]) => language === 'tsx') ? 'tsx' : 'ts';
    return blocks.length === 0 ? [] : [{ page, blocks, file: `${basename(page, '.md')}.${extension}` }];
  });
  const source = (blocks: RegExpExecArray[]): string =>
    [...blocks.map((block) => block[3]), 'export {};'].join('\n');

  writeFolder(folder, [
    ['tsconfig.json', JSON.stringify({ compilerOptions, include: ['compile'] })],
    ...programs.flatMap(({ file, blocks }): Files => [
      [`compile/${file}`, source(blocks)],
      [`run/${file}`, source(blocks.filter(([, , noRun]) => !noRun))],
    ]),
  ]);

  const project = join(folder, 'tsconfig.json');
  const tsx = ['node_modules/tsx/dist/cli.mjs', '--tsconfig', project];
  return [
    () => compile('The code of the pages does not compile', project),
    ...programs.map(
      ({ page, file }) =>
        () =>
          attempt(`${page} does not run`, ...tsx, join(folder, 'run', file)),
    ),
  ];
};

/** Prints the failures or else the good news, and sets the exit code. */
export const report = (failures: ReadonlyArray<string>, success: string): void => {
  console.log(failures.join('\n') || success);
  process.exitCode = failures.length > 0 ? 1 : 0;
};
